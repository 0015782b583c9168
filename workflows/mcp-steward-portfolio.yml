# Audits every target of a manifest each Thursday.
name: MCP portfolio

on:
  schedule:
    - cron: 17 5 * * 4
  workflow_dispatch: {}

permissions: {}

jobs:
  mcp-steward:
    uses: OWNER/mcp-steward/.github/workflows/portfolio.yml@v1
    permissions:
      contents: read
    with:
      manifest: targets.yaml
