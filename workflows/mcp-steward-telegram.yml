# Answers Telegram. Each poll costs a private repository a minute; with the relay, remove the schedule.
name: MCP telegram

run-name: ${{ inputs.update-id && format('Telegram update {0}', inputs.update-id) || github.workflow }}

on:
  schedule:
    - cron: 2-59/15 * * * *
  workflow_dispatch:
    inputs:
      update-id:
        description: Set by the relay.
        type: string
        required: false
      message:
        description: Likewise.
        type: string
        required: false

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ inputs.update-id }}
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
      fix: mcp-steward-fix.yml
    secrets:
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      TELEGRAM_ALLOW_FROM: ${{ secrets.TELEGRAM_ALLOW_FROM }}
