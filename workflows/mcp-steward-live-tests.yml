# Runs the tests that reach the real data source each Tuesday, and keeps an issue while they fail.
name: MCP live tests

on:
  schedule:
    - cron: 17 5 * * 2
  workflow_dispatch: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/live-tests.yml@v1
    permissions:
      contents: read
      issues: write
    with:
      node-version: '24'
      setup: |-
        npm ci
        npm run build
      live-command: npm run test:live
    secrets:
      server-env: ${{ secrets.MCP_SERVER_ENV }}
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ANNOUNCE_TO: ${{ secrets.TELEGRAM_ANNOUNCE_TO }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
