import { spawnSync } from 'node:child_process';
import { existsSync, openSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CLI, cli, folder, start } from '../support/run';
import { tool } from '../support/saved';

const saved = () => folder({ 'tools.json': [tool()] });
const withFullDisk = existsSync('/dev/full') ? test : test.skip;

withFullDisk('a full disk behind stdout is told', () => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'tools', 'tools.json'], {
    cwd: saved(),
    encoding: 'utf8',
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/the disk is full.\n$/)]);
});

withFullDisk('a file that cannot be written loses no report', async () => {
  const { code, stdout, stderr } = await cli(['tools', 'tools.json', '--badge', '/dev/full'], { cwd: saved() });
  expect([code, stdout, stderr]).toEqual([
    2,
    expect.stringMatching(/^PASS/),
    expect.stringContaining('the disk is full'),
  ]);
});

test('a place that cannot hold a file is refused, and nothing is left there', async () => {
  const cwd = saved();
  const { code, stderr } = await cli(['tools', 'tools.json', '--output', 'tools.json/report'], { cwd });
  expect([code, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining('cannot be written'), ['tools.json']]);
});

test('a reader that has left changes nothing', async () => {
  const { child, done } = start([CLI, 'tools', 'tools.json'], { cwd: saved() });
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, stderr: '' });
});
