# Repairs stale versions and pins when a person asks, and opens one pull request.
name: MCP fix

on:
  workflow_dispatch:
    inputs:
      fingerprint:
        description: 'One finding. Default: all that have a repair.'
        type: string
        required: false

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ inputs.fingerprint }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/fix.yml@v1
    permissions:
      contents: write
      pull-requests: write
      checks: read
      statuses: read
      actions: read
    with:
      node-version: '24'
      setup: |-
        npm ci
        npm run build
      fingerprint: ${{ inputs.fingerprint }}
      app-client-id: ${{ vars.MCP_FIX_APP_CLIENT_ID }}
    secrets:
      server-env: ${{ secrets.MCP_SERVER_ENV }}
      app-private-key: ${{ secrets.MCP_FIX_APP_KEY }}
      token: ${{ secrets.MCP_FIX_TOKEN }}
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ANNOUNCE_TO: ${{ secrets.TELEGRAM_ANNOUNCE_TO }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
