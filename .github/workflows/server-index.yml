# Audits the official reference servers each week, and puts the result on GitHub Pages.
name: Server index

on:
  schedule:
    - cron: '23 4 * * 1'
  workflow_dispatch: {}

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  audit:
    uses: ./.github/workflows/portfolio.yml
    permissions:
      contents: read
    with:
      manifest: index/targets.yaml
      shard-size: 1
      node-version: '24'
      python-version: '3.13'

  deploy:
    needs: audit
    # A bad verdict belongs on the page too.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: mcp-steward-portfolio-
          path: site
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
