# yaml-language-server: $schema=../schemas/settings.schema.json
# The audit of our own MCP mode. It is not at the root, where it would also apply to the demo.

dir: ..
stdio: node dist/cli.js mcp
snapshot-file: mcp-steward.snapshot.json
fail-on: warning

contract:
  - name: a broken schema fails
    tool: audit_tools
    arguments:
      tools:
        - name: get_tip
          description: Returns a tip for the day.
          inputSchema: { type: array }
    contains: [FAIL, schema/input-root]
