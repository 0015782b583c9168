import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { project, standings, swept } from '../support/portfolio';
import { cli, folder } from '../support/run';

const cwd = folder({
  ...project('a/'),
  ...project('b/', '0.9.0'),
  ...project('c/'),
  't.yaml': 'targets: [{ path: a }, { path: b }, { path: c }]',
});
const SWEEP = ['portfolio', 't.yaml', '--fail-on', 'warning'];
const codes: unknown[] = [];

beforeAll(async () => {
  for (const [file, ...args] of [
    ['shards/1.json', '--shard', '1/2'],
    ['shards/2.json', '--shard', '2/2'],
    ['foreign.json', '--shard', '2/2', '--only', 'identity'],
    ['whole.json'],
  ])
    codes.push((await cli([...SWEEP, ...args, '--json', '--output', file], { cwd })).code);
  writeFileSync(join(cwd, 'cut.json'), '{"schemaVersion": 1, "targ');
});

test("a shard's exit code covers its own targets, and merged they are the whole", async () => {
  const [joined, whole] = [await swept(['merge', 'shards'], { cwd }), await swept(['report', 'whole.json'], { cwd })];
  expect([codes.slice(0, 2), joined.code, standings(joined.report)]).toEqual([
    [0, 1],
    1,
    ['a PASS', 'b FAIL', 'c PASS'],
  ]);
  expect(joined.report).toEqual(whole.report);
});

test.each([[[]], [['cut.json']]])('a shard that is lost leaves its targets missing, beside %j', async (more) => {
  const { code, report } = await swept(['merge', 'shards/1.json', ...more], { cwd });
  expect([code, report.coverage.missing]).toEqual([3, [{ name: 'b', reason: 'Its shard, 2 of 2, is lost.' }]]);
});

test.each([
  ['shards/1.json', /repeats shard 1 of 2/],
  ['foreign.json', /shard of another run/],
  ['whole.json', /is no shard/],
])('%s does not go with the first shard', async (file, cause) => {
  const { code, stderr } = await cli(['merge', 'shards/1.json', file], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test('--plan lists the shards', async () =>
  expect((await cli([...SWEEP, '--plan', '2'], { cwd })).stdout).toBe('1/2\n2/2\n'));
