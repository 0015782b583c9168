import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CLI, fixture, folder, gapsIn, isRunning, serious, start, steward, until } from '../support/run';
import { jsonLines } from '../support/scripted';

const SERVER = ['--', 'node', fixture('unruly-server.mjs')];
const INJECTION = 'security/prompt-injection';

// The mode, its verdict, every rule that is at least a warning, and what the report must say.
test.concurrent.each<[string, string, string[], RegExp?]>([
  ['clean', 'PASS', []],
  ['prompts-only', 'PASS', []],
  ['crlf', 'PASS', []],
  ['split-utf8', 'PASS', []],
  ['stderr-flood', 'PASS', []],
  ['prints-env', 'PASS', []],
  ['leaves-grandchild', 'PASS', []],
  ['ignores-sigterm', 'WARN', ['protocol/stdin-exit']],
  ['paged', 'FAIL', [INJECTION]],
  ['repeated-cursor', 'FAIL', ['protocol/paging']],
  ['exit-at-start', 'UNREACHABLE', [], /code 78[^]*NOTES_DIR/],
  ['exits-on-unknown-method', 'WARN', ['protocol/unknown-method']],
  ['crash-after-list', 'FAIL', ['protocol/crash'], /lost the database connection/],
  ['crash-on-bad-args', 'FAIL', ['calls/invalid-arguments'], /id\.trim/],
  ['stdout-banner', 'FAIL', ['protocol/stdout-noise']],
  ['stdout-flood-no-newline', 'INCOMPLETE', [], /size limit/],
  ['deep-schema', 'FAIL', ['schema/too-deep']],
  ['one-bad-tool', 'FAIL', ['schema/input-root', INJECTION]],
  ['null-tools', 'FAIL', ['protocol/list-shape']],
  ['duplicate-name', 'FAIL', ['schema/duplicate-name']],
  ['double-reply', 'FAIL', ['protocol/repeated-reply']],
  ['output-schema-violation', 'FAIL', ['calls/structured-content']],
  ['server-requests', 'WARN', ['protocol/unoffered-request']],
])('%s is %s', async (mode, verdict, rules, cause = /./) => {
  const log = join(folder({ log: '' }), 'log');
  const { report, stdout, stderr } = await steward(['--env', `UNRULY_LOG=${log}`, ...SERVER, mode], {
    env: { GITHUB_TOKEN: 'job-token-1234' },
  });

  expect([report.verdict, [...new Set(serious(report).map(({ rule }) => rule))]]).toEqual([verdict, rules]);
  expect(JSON.stringify(serious(report)) + gapsIn(report)).toMatch(cause);
  expect([stderr, stdout.includes('job-token-1234')]).toEqual(['', false]);
  const events = jsonLines(log);
  expect(events.filter(({ tool }) => tool === 'delete_note')).toEqual([]);
  await until(() => !events.some(({ pid, childPid }) => isRunning(childPid ?? pid)));
});

test.concurrent.each([
  ['silent', 'UNREACHABLE', /no answer within/],
  ['hang-on-list', 'INCOMPLETE', /tools\/list got no answer/],
])('%s ends as %s, with no score', async (mode, verdict, cause) => {
  const startup = mode === 'silent' ? '1000' : '60000';
  const { report } = await steward(['--timeout', '2000', '--startup-timeout', startup, ...SERVER, mode]);
  expect([report.verdict, report.score, report.server?.counts.tools]).toEqual([verdict, null, null]);
  expect(gapsIn(report)).toMatch(cause);
});

test('--calls none calls nothing, and --calls all also calls what writes', async () => {
  const called = async (policy: string) => {
    const log = join(folder({ log: '' }), 'log');
    await steward(['--calls', policy, '--env', `UNRULY_LOG=${log}`, ...SERVER, 'clean']);
    return jsonLines(log).flatMap(({ tool }) => tool ?? []);
  };
  expect(await called('none')).toEqual([]);
  expect(await called('all')).toEqual(expect.arrayContaining(['get_note', 'delete_note']));
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
] as const)('%s leaves no process behind', async (signal, exitCode) => {
  const log = join(folder({ log: '' }), 'log');
  const { child, done } = start([CLI, '--json', '--env', `UNRULY_LOG=${log}`, ...SERVER, 'silent']);
  await until(() => jsonLines(log).length > 0);
  child.kill(signal);
  const { code, stdout } = await done;
  expect([code, JSON.parse(stdout)]).toEqual([exitCode, { error: 'Interrupted.' }]);
  expect(isRunning(jsonLines(log)[0].pid)).toBe(false);
});

test('a command that does not exist is named', async () => {
  const { report, code } = await steward(['--', 'no-such-program-here']);
  expect([code, report.verdict]).toEqual([1, 'UNREACHABLE']);
  expect(gapsIn(report)).toMatch(/"no-such-program-here" was not found/);
});
