# Checks the pinned tags each Wednesday, and builds nothing. The canary does this too.
name: MCP pin drift

on:
  schedule:
    - cron: 17 5 * * 3
  workflow_dispatch: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/pin-drift.yml@v1
    permissions:
      contents: read
      issues: write
    secrets:
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ANNOUNCE_TO: ${{ secrets.TELEGRAM_ANNOUNCE_TO }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
