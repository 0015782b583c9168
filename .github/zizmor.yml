rules:
  unpinned-uses:
    config:
      policies:
        OWNER/mcp-steward/*: ref-pin
        '*': hash-pin
  # The caller hands a reusable workflow its secrets. An environment would hold back a fork's audit and every schedule.
  secrets-outside-env:
    disable: true
