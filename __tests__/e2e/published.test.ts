// Audits the official servers as users get them, with the committed bundle. It needs the npm registry.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { folder, probeIn, serious, steward } from '../support/run';

const VERSION = '2026.8.31';
const SERVERS = ['memory', 'everything'].map((name) => `@modelcontextprotocol/server-${name}@${VERSION}`);
const entry = (name: string) => `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`;
let cwd: string;

beforeAll(() => {
  // One tool fetches a URL, and the other sleeps for ten seconds.
  cwd = folder({
    'package.json': {},
    'mcp-steward.yml': 'tools: { skip: [gzip-file-as-resource, trigger-long-running-operation] }',
  });
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', ...SERVERS], { cwd, stdio: 'ignore' });
}, 300_000);
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test.each(['memory', 'everything'])('the %s server passes over stdio', async (name) => {
  const { report } = await steward(['--', 'node', entry(name)], { cwd });
  expect([report.verdict, serious(report), probeIn(report, 'calls').status]).toEqual(['PASS', [], 'clean']);
});

test('the everything server boots over Streamable HTTP and HTTP+SSE', async () => {
  const over = (transport: string, mode: string, path: string) => ({
    transport,
    command: ['node', entry('everything'), mode],
    env: { PORT: '{port}' },
    url: `http://127.0.0.1:{port}/${path}`,
  });
  const config = join(
    folder({ 'boot.yml': { calls: 'none', boot: [over('http', 'streamableHttp', 'mcp'), over('sse', 'sse', 'sse')] } }),
    'boot.yml',
  );
  const { report } = await steward(['--config', config, '--dir', cwd]);
  expect([report.verdict, report.server?.transport]).toEqual(['WARN', 'http']);
  expect(serious(report).map(({ rule, subject }) => `${rule} ${subject}`)).toEqual([
    'transport/rebinding server',
    'transport/rebinding boot over sse',
  ]);
});
