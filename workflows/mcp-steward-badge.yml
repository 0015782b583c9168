# Audits the default branch, and commits the badge. No other workflow writes it.
name: MCP badge

on:
  push:
    branches:
      - main
  workflow_dispatch: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}
  cancel-in-progress: false

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/badge.yml@v1
    permissions:
      contents: write
    with:
      node-version: '24'
      setup: |-
        npm ci
        npm run build
    secrets:
      server-env: ${{ secrets.MCP_SERVER_ENV }}
