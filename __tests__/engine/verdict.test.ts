import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { brief, cli, fixture, folder, probeIn, steward } from '../support/run';
import { auditSaved, tool } from '../support/saved';
import { scripted } from '../support/scripted';

const DEMO = ['--', 'node', fixture('demo.mjs')];
const broken = tool({ name: 'get_broken', inputSchema: undefined });
const vague = (n: number) => tool({ name: `find_${n}`, description: undefined });

test.each<[string[], string, number]>([
  [[], 'WARN', 0],
  [['--fail-on', 'warning'], 'FAIL', 1],
  [['--min-score', '85'], 'WARN', 0],
  [['--min-score', '86', '--fail-on', 'never'], 'FAIL', 1],
  [['--skip', 'compat,sec-04,quality/undescribed-parameter'], 'PASS', 0],
  [['--only', 'calls', '--calls', 'none'], 'INCOMPLETE', 3],
])('the demo with %j is %s', async (options, verdict, exitCode) => {
  const { report, code } = await steward([...options, ...DEMO]);
  expect([report.verdict, code]).toEqual([verdict, exitCode]);
});

test.each<[string, object[], number, string]>([
  ['one warning', [vague(1)], 95, 'A'],
  ['one rule, at most twice its weight', [1, 2, 3, 4].map(vague), 90, 'A'],
  ['an error, at most 69', [broken], 69, 'D'],
])('the score of %s', async (_, tools, score, grade) => {
  expect(await auditSaved({ tools })).toMatchObject({ score, grade });
});

test('a report lists 100 findings a rule, and counts the rest', async () => {
  const report = await auditSaved({ tools: Array.from({ length: 130 }, (_, n) => vague(n)) });
  expect([report.totals.warning, report.omitted]).toEqual([130, { 'quality/weak-description': 30 }]);
});

test('an old code selects its rule, and the other probes are skipped', async () => {
  const { report } = await steward(['--only', 'CONF-03', ...DEMO]);
  expect(brief(report.findings)).toEqual(['warning quality/undescribed-parameter get_author']);
  expect(probeIn(report, 'security').status).toBe('skipped');
});

test('two runs give the same findings', async () => {
  const [first, second] = await Promise.all([steward(DEMO), steward(DEMO)]);
  expect(first.report.findings).toEqual(second.report.findings);
});

test('a list that fails is not an empty one', async () => {
  const { report, code } = await steward([
    '--fail-on',
    'never',
    ...scripted({ on: { 'tools/list': { error: { code: -32603, message: 'Down' } } } }),
  ]);
  expect([code, report.verdict, report.score, report.server?.counts.tools]).toEqual([3, 'INCOMPLETE', null, null]);
  expect([probeIn(report, 'schema').status, report.clients]).toEqual(['unmeasured', undefined]);
});

test('with no server named, nothing is clean', async () => {
  expect(await cli([])).toMatchObject({ code: 3, stdout: expect.stringMatching(/^INCOMPLETE[^]*No server was named/) });
});

describe('provenance', () => {
  test('names the commit, and says when the tree is dirty or no repository', async () => {
    const dir = folder({ 'package.json': {} });
    const provenance = async () => (await steward(['--dir', dir, '--only', 'schema', ...DEMO])).report.provenance;
    expect(await provenance()).toMatchObject({ status: 'UNPINNED', commit: null });

    const git = (...args: string[]) =>
      execFileSync(
        'git',
        ['-c', 'user.name=t', '-c', 'user.email=t@example.invalid', '-c', 'commit.gpgsign=false', ...args],
        { cwd: dir, encoding: 'utf8' },
      );
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');
    expect(await provenance()).toEqual({ status: 'PINNED', commit: git('rev-parse', 'HEAD').trim() });
    writeFileSync(join(dir, 'package.json'), '{ }');
    expect((await provenance()).status).toBe('PINNED_DIRTY');
  });
});
