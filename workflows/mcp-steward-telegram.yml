# Answers /audit, /status and /help. Each poll costs a private repository a minute of its allowance.
name: MCP telegram

on:
  schedule:
    - cron: 2-59/15 * * * *
  workflow_dispatch: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/telegram.yml@v1
    permissions:
      contents: read
      issues: read
      actions: write
    with:
      canary: mcp-steward-canary.yml
    secrets:
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
