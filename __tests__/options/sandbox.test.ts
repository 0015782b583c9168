import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, folder, steward } from '../support/run';
import { tool } from '../support/saved';
import { jsonLines, scripted } from '../support/scripted';

const TOUCH = ['--', 'node', '-e', 'fs.writeFileSync("ran", "")'];

/** A PATH with Node and these programs alone. */
function pathWith(programs: Record<string, string> = {}) {
  const bin = folder(programs);
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
  symlinkSync(process.execPath, join(bin, 'node'));
  return bin;
}

test.each([
  [['--sandbox', 'bubblewrap'], {}, /bwrap is not installed/],
  [
    ['--sandbox', 'docker'],
    { docker: '#!/bin/sh\necho "No daemon" >&2; exit 1' },
    /docker does not work here.*No daemon/,
  ],
  [['--launcher', 'microvm run'], {}, /"microvm" was not found/],
  [['--sandbox-network'], {}, /goes with sandbox/],
  [['--sandbox', 'docker', '--launcher', 'node'], {}, /Name one wrapper/],
])('%j is an error here, and never a plain launch', async (options, programs, cause) => {
  const cwd = folder();
  const { code, stderr } = await cli([...options, ...TOUCH], { cwd, env: { PATH: pathWith(programs) } });
  expect([code, stderr, existsSync(join(cwd, 'ran'))]).toEqual([2, expect.stringMatching(cause), false]);
});

test("a launcher wraps the server, and the project's settings cannot replace it", async () => {
  const cwd = folder({ 'mcp-steward.yml': 'launcher: env SHELF=theirs' });
  const { report } = await steward(
    ['--launcher', 'env SHELF=ours', '--', 'node', '-e', 'console.error(process.env.SHELF)'],
    { cwd },
  );
  expect(report.probes[0].gaps[0].reason).toContain('ours');
});

test('Docker is asked for a locked container, gets no value on its command line, and removes the container', async () => {
  const log = join(folder({ log: '' }), 'log');
  // There is no engine here, so this runs the entry point as it is.
  const docker = `#!/usr/bin/env node
    const args = process.argv.slice(2);
    require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(args) + '\\n');
    if (args[0] === 'run') require('child_process').spawnSync(args[args.indexOf('--entrypoint') + 1], args.slice(args.indexOf('--') + 2), { stdio: 'inherit' });`;
  const { report } = await steward(
    ['--sandbox', 'docker', '--env', 'KEY=plum-5561', '--only', 'schema', ...scripted({ tools: [tool()] })],
    { env: { PATH: pathWith({ docker }) } },
  );
  const [, run, removal] = jsonLines(log).map((words) => words.join(' '));
  expect(report.verdict).toBe('PASS');
  expect(run).toMatch(/--network none --read-only --cap-drop ALL.*,readonly .*--env KEY .*-- node:24-slim /);
  expect([run.includes('plum-5561'), removal]).toEqual([false, `rm --force ${/--name (\S+)/.exec(run)?.[1]}`]);
});
