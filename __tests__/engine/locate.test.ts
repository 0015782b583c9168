import { expect, test } from '@jest/globals';
import { type Files, lines, PACKAGE, pyproject, repository } from '../support/project';
import { steward } from '../support/run';
import { scripted } from '../support/scripted';

test.each<[string, Files, Record<string, string>]>([
  [
    'Python',
    {
      'pyproject.toml': pyproject(),
      'tests/test_tools.py': '@mcp.tool()\ndef decorated(): ...',
      'books/server.py': lines(
        '# decorated, and generated, are tools.',
        '@mcp.tool()',
        'def decorated(): ...',
        '@mcp.tool(name="by_keyword")',
        'def a(): ...',
        '@mcp.tool("by_position")',
        'def b(): ...',
        'def added(): ...',
        'mcp.add_tool(added)',
        'TOOLS = [Tool(name="low_level")]',
      ),
    },
    {
      decorated: 'books/server.py:3',
      by_keyword: 'books/server.py:4',
      by_position: 'books/server.py:6',
      added: 'books/server.py:8',
      low_level: 'books/server.py:10',
      generated: 'pyproject.toml:undefined',
    },
  ],
  [
    'JavaScript',
    {
      'package.json': PACKAGE,
      'src/client.ts': "callTool('registered');",
      'src/index.ts': lines(
        '// generated is a tool too.',
        'server.registerTool(',
        "  'registered', {}, run);",
        "const tools = [{ name: 'listed' }];",
        "enum Names { Lend = 'in_enum' }",
      ),
      'src/tools/docs/search.ts': "export const NAME = 'in_docs';",
    },
    {
      registered: 'src/index.ts:3',
      listed: 'src/index.ts:4',
      in_enum: 'src/index.ts:5',
      in_docs: 'src/tools/docs/search.ts:1',
      generated: 'package.json:undefined',
    },
  ],
])('%s: a finding points at the line that defines its tool, else at the manifest', async (_, files, places) => {
  const tools = Object.keys(places).map((name) => ({ name, inputSchema: { type: 'object' } }));
  const { report } = await steward([
    '--dir',
    repository(files),
    '--only',
    'quality/weak-description',
    ...scripted({ tools }),
  ]);
  const found = report.findings.map(({ subject, location }) => [subject, `${location?.file}:${location?.line}`]);
  expect(Object.fromEntries(found)).toEqual(places);
});
