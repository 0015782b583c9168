# Audits each Monday, online too, and keeps an issue for each probe. For every day: "17 5 * * *".
name: MCP canary

run-name: '${{ github.workflow }}: ${{ inputs.ref || github.ref_name }}'

on:
  schedule:
    - cron: 17 5 * * 1
  workflow_dispatch:
    inputs:
      ref:
        description: A branch, tag or commit. Its result is only announced.
        type: string
        required: false

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ inputs.ref }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/canary.yml@v1
    permissions:
      contents: read
      issues: write
      pull-requests: read
      checks: read
      statuses: read
      actions: read
    with:
      node-version: '24'
      setup: |-
        npm ci
        npm run build
      ref: ${{ inputs.ref }}
    secrets:
      server-env: ${{ secrets.MCP_SERVER_ENV }}
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ANNOUNCE_TO: ${{ secrets.TELEGRAM_ANNOUNCE_TO }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
