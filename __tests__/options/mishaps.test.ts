import { expect, test } from '@jest/globals';
import { cli, folder } from '../support/run';

const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\`\n`;

test.each([
  ['--config', 'mcp-steward.yml', fenced('only: [schema]'), 'a Markdown code fence'],
  ['--config', 'mcp-steward.yml', 'calls:\u00a0none\nonly: [schema]\n', 'a no-break space'],
  ['--config', 'mcp.json', '\n', 'is empty'],
  ['--config', 'mcp.json', fenced('{"mcpServers": {}}'), 'a Markdown code fence'],
  ['--config', 'config.toml', '[mcp_servers.books]\ncommand = “node”\n', 'typographic quotes'],
  ['portfolio', 'portfolio.json', '// Ours\n{\n"servers": []\n}', 'a comment'],
  ['tools', 'tools.json', '{\n"tools": [],\n}', 'a trailing comma'],
  ['report', 'report.json', '{\n<<<<<<< HEAD\n}', 'a merge conflict'],
])('%s %s names what happened to the file: %#', async (word, file, text, cause) => {
  const { code, stderr } = await cli([word, file], { cwd: folder({ [file]: text }) });
  expect([code, stderr]).toEqual([2, expect.stringMatching(`^mcp-steward: ${file}.*${cause}\\.\n$`)]);
});
