import { expect, test } from '@jest/globals';
import { RULES } from '../../src/rules';
import { cli, fixture, steward } from '../support/run';

test.each([
  ['--min-scor 3', /no option --min-scor.*"--min-score"/],
  ['--timeout soon', /--timeout must be a whole number/],
  ['--now 2026-02-30', /--now must be a date/],
  ['--spec-version 2025-01-01', /no revision of MCP/],
  ['--only nothing', /"nothing" is no rule/],
  ['--dir nowhere', /is not a folder/],
  ['--http books.example', /must be a URL/],
  ['--http http://127.0.0.1:1 --header hush-hush', /^mcp-steward: --header must be "Name: value".\n$/],
  ['--http http://127.0.0.1:1 --header A:${UNSET_ONE}', /UNSET_ONE.*not set/],
  ['--allowed-origins example.com', /is no origin/],
  ['--header A:b -- node', /goes with a server at a URL/],
  ['--stdio x --http http://127.0.0.1:1', /Name one server/],
  ['--env UNSET_ONE -- node', /UNSET_ONE, which is not set/],
  ['explain', /needs a rule/],
  ['explain array-without-items', /"compat\/array-without-items"/],
  ['htp://ann:hush-hush@127.0.0.1/?key=hush', /^(?!.*hush).*no command/],
  ['adit', /"audit"/],
])('%s gets one line and exit 2, and JSON on stdout', async (line, cause) => {
  const { code, stderr, report } = await steward(line.split(' '));
  expect([code, stderr.split('\n').length, Object.keys(report)]).toEqual([2, 2, ['error']]);
  expect(stderr).toMatch(cause);
});

test.each([[['--stdio', `node "${fixture('demo.mjs')}"`]], [['audit', 'node', fixture('demo.mjs'), '--its-own-flag']]])(
  '%j names a server',
  async (args) => {
    expect((await steward(args)).report.server?.name).toBe('demo-library');
  },
);

test('rules lists every rule, or those of a probe', async () => {
  expect(JSON.parse((await cli(['rules', '--json'])).stdout).rules.map(({ id }: { id: string }) => id)).toEqual(
    RULES.map(({ id }) => id),
  );
  const { stdout } = await cli(['rules', 'spec']);
  expect(stdout).toMatch(/spec\/drift +warning .*\[SPEC_DRIFT\]/);
  expect(stdout).not.toContain('schema/');
});

test('explain gives the reason, the sources and both examples, and takes an old code', async () => {
  expect((await cli(['explain', 'compat/root-combinator'])).stdout).toMatch(
    /Why: [^]*Fix: [^]*Anthropic API: request fails\. BUG: [^]*Bad\n[^]*anyOf[^]*Good\n/,
  );
  expect((await cli(['explain', 'sec-02'])).stdout).toMatch(/^security\/hidden-characters[^]*Finds\\u\{200b\} books/);
});
