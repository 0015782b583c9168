// From a command on Telegram to one pull request, through the workflows as act runs them.

import { expect, test } from '@jest/globals';
import { TOKEN } from '../support/github';
import { steward } from '../support/run';
import { tool } from '../support/saved';
import { git } from '../support/watching';
import { act, BUILD, change, expectRun, heard, manifest, project, remoteOf, world } from './act';

const listing = (version: string) => `{\r\n\t"name": "io.example/books",\r\n\t"version": "${version}"\r\n}`;
const onRemote = (...args: string[]) => git(remoteOf('example/books'), ...args);

test('/fix through the relay opens one pull request, with nothing in it that the build wrote', async () => {
  change({
    'package.json': manifest(`${BUILD} && echo "// built" >> live.js`),
    'script.json': { tools: [tool()] },
    'server.json': listing('0.9.0'),
  });
  const main = onRemote('rev-parse', 'main');
  const [{ fingerprint }] = (await steward(['--only', 'identity'], { cwd: project })).report.findings;
  const message = JSON.stringify({ from: { id: 41 }, chat: { id: 41 }, text: `/fix ${fingerprint}` });
  world.pages['/repos/example/books/actions/runs'] = { workflow_runs: [] };
  expectRun(await act('telegram', 'workflow_dispatch', { inputs: { 'update-id': '7', message } }), true);
  expect(world.dispatches).toMatchObject([{ route: expect.stringContaining('mcp-steward-fix.yml'), ref: 'main' }]);
  expect(world.requests.join()).not.toContain('getUpdates');
  const { inputs } = world.dispatches[0] as { inputs: object };

  // The stand-in takes a write only with TOKEN, so each run shows which token was used.
  const asApp = {
    vars: { MCP_FIX_APP_CLIENT_ID: 'app' },
    secrets: { GITHUB_TOKEN: 'read-only', MCP_FIX_APP_KEY: TOKEN },
  };
  expectRun(await act('fix', 'workflow_dispatch', { inputs }, asApp), true);
  const branch = `fix/mcp-steward-${fingerprint}`;
  expect(world.pulls).toMatchObject([
    { base: 'main', head: { ref: branch }, body: expect.stringMatching(/Before[^]*is 0\.9\.0[^]*After[^]*it is gone/) },
  ]);
  expect([onRemote('diff', '--name-only', 'main', branch), onRemote('show', `${branch}:server.json`)]).toEqual([
    'server.json',
    listing('1.0.0'),
  ]);
  expect([onRemote('rev-parse', 'main'), heard()]).toEqual([main, expect.stringContaining('Opened pull request 1')]);

  change({ 'README.md': 'Books.' });
  const asPerson = { secrets: { GITHUB_TOKEN: 'read-only', MCP_FIX_TOKEN: TOKEN } };
  expectRun(await act('fix', 'workflow_dispatch', { inputs }, asPerson), true);
  expect([world.pulls.length, heard()]).toEqual([1, expect.stringContaining('Updated pull request 1')]);
}, 900_000);

test('a repair that breaks the build opens none, and says so', async () => {
  change({ 'package.json': manifest(`${BUILD} && grep -q 0.9.0 server.json`), 'server.json': listing('0.9.0') });
  const before = [world.pulls.length, onRemote('branch')];
  expectRun(await act('fix', 'workflow_dispatch'), false);
  expect([world.pulls.length, onRemote('branch')]).toEqual(before);
  expect(heard()).toContain('after the repair left no valid report');
}, 600_000);
