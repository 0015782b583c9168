# Audits each pull request, and keeps one comment on it up to date.
name: MCP pull request

on:
  pull_request: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/pull-request.yml@v1
    permissions:
      contents: read
      pull-requests: write
    with:
      node-version: '24'
      setup: |-
        npm ci
        npm run build
    secrets:
      server-env: ${{ secrets.MCP_SERVER_ENV }}
