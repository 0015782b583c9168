# Moves the major tag, such as v1, to each release that is published.
name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Check that the bundle is of this version
        run: test "v$(node dist/cli.js --version)" = "$TAG"
      - name: Move the tag, unless this is a fix to an older line
        run: |
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" --sort=-version:refname | grep -v -e - | head -n 1)
          if [ "$newest" != "$TAG" ]; then
            echo "$major stays at $newest."
          elif git rev-parse --quiet --verify "refs/tags/$major"; then
            gh api --method PATCH "repos/{owner}/{repo}/git/refs/tags/$major" -f sha="$(git rev-parse HEAD)" -F force=true
          else
            gh api "repos/{owner}/{repo}/git/refs" -f ref="refs/tags/$major" -f sha="$(git rev-parse HEAD)"
          fi
