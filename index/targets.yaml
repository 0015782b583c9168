# The official reference servers, at their newest releases. `npm run index` audits them into index/site.
schema: 1
expect_targets: 7
targets:
  - { name: everything, package: 'npm:@modelcontextprotocol/server-everything' }
  - { name: filesystem, package: 'npm:@modelcontextprotocol/server-filesystem', args: . }
  - { name: memory, package: 'npm:@modelcontextprotocol/server-memory' }
  - { name: sequential-thinking, package: 'npm:@modelcontextprotocol/server-sequential-thinking' }
  - { name: fetch, package: 'pypi:mcp-server-fetch' }
  - { name: git, package: 'pypi:mcp-server-git' }
  - { name: time, package: 'pypi:mcp-server-time' }
