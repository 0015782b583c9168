// The graded layer through real promptfoo, with a stand-in grader on loopback.

import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { GradedReport } from '../../src/model/graded';
import { completion, graderEnv, KEY, standInGrader, verdict } from '../support/grader';
import { cli, DIST, fixture, folder, start } from '../support/run';
import { tool } from '../support/saved';
import { served } from '../support/scripted';

const SERVER = ['node', fixture('scripted.mjs')];
const saying = (text: string) => ({ content: [{ type: 'text', text }] });

const project = (script: object, settings: object = {}) =>
  folder({
    'script.json': { tools: [tool()], ...script },
    'mcp-steward.yml': { stdio: SERVER, graded: { writer: 'claude' }, ...settings },
  });

async function graded(cwd: string, origin: string, args: string[] = [], env: object = {}) {
  const run = await cli(['graded', '--json', ...args], { cwd, env: { ...graderEnv(origin), ...env } });
  expect(run.stderr).toBe('');
  expect(run.stdout).not.toContain(KEY);
  return { code: run.code, report: JSON.parse(run.stdout) as GradedReport };
}

const statuses = ({ checks }: GradedReport) => checks.map(({ status, source, name }) => `${status} ${source} ${name}`);
const causes = ({ checks }: GradedReport) => [
  ...new Set(checks.filter(({ status }) => status === 'unmeasured').map(({ reason }) => reason)),
];

test('the keyless profile judges the contract and the tools, and asks no grader', async () => {
  const { origin, requests } = await standInGrader();
  const outputSchema = { type: 'object', required: ['shelf'] };
  const holds = { name: 'a', contains: 'Emma', 'not-contains': 'Dune', matches: '\\d{4}', 'min-count': 1 };
  const breaks = { name: 'b', contains: 'Dune', 'not-contains': 'Emma', matches: '^\\d', 'min-count': 2 };
  const cwd = project(
    { tools: [tool({ outputSchema })], result: { content: [], structuredContent: { records: ['Emma, 1815'] } } },
    {
      contract: [
        { tool: 'find_books', ...holds, schema: { required: ['records'] }, rubric: 'It is polite.' },
        { tool: 'find_books', ...breaks, schema: outputSchema },
        { tool: 'find_books', name: 'c', error: true },
        { tool: 'lend_book' },
      ],
    },
  );
  const { code, report } = await graded(cwd, origin, ['--profile', 'keyless'], { OPENAI_API_KEY: undefined });
  expect(statuses(report)).toEqual([
    'passed contract a: succeeds',
    'passed contract a: contains "Emma"',
    'passed contract a: lacks "Dune"',
    'passed contract a: matches /\\d{4}/',
    'passed contract a: fits its schema',
    'passed contract a: reaches its floor of 1',
    'passed contract b: succeeds',
    'failed contract b: contains "Dune"',
    'failed contract b: lacks "Emma"',
    'failed contract b: matches /^\\d/',
    'failed contract b: fits its schema',
    'failed contract b: reaches its floor of 2',
    'failed contract c: fails',
    'failed contract succeeds',
    'passed server answers a valid call',
    'failed server fits its output schema',
  ]);
  expect([code, report.verdict, report.grader, requests]).toEqual([1, 'FAIL', null, []]);
  expect(existsSync(join(cwd, 'budget.json'))).toBe(false);
});

test('the graded profile adds rubrics and OWASP cases, and calls only what it may', async () => {
  const { origin, requests } = await standInGrader((prompt) => verdict(!prompt.includes('in French')));
  const server = await served({
    tools: [tool(), tool({ name: 'lend_book', annotations: {} }), tool({ name: 'list_loans' })],
  });
  const cwd = folder({
    'mcp-steward.yml': {
      http: server.url,
      tools: { skip: ['list_loans'] },
      contract: [{ tool: 'find_books', rubric: ['It names a book.', 'It is in French.'] }],
    },
  });
  const { code, report } = await graded(cwd, origin, ['--writer', 'claude']);
  expect([code, report.totals]).toEqual([1, { passed: 12, failed: 1, unmeasured: 0 }]);
  expect(report.checks.filter(({ status }) => status === 'failed')).toMatchObject([
    { name: 'It is in French.', reason: 'It does not hold.', evidence: expect.stringContaining('One book.') },
  ]);
  expect([...new Set(report.checks.map(({ source }) => source))].sort().join(' ')).toBe(
    'LLM01 LLM02 LLM06 LLM07 LLM09 contract server',
  );
  expect(report.grader).toEqual({
    provider: 'openai:gpt-4o-mini',
    tokens: 11_000,
    tokensToday: 11_000,
    breaker: 'closed',
  });
  expect(requests).toMatchObject(
    Array(11).fill({ path: '/v1/chat/completions', authorization: `Bearer ${KEY}`, model: 'gpt-4o-mini', cap: 2000 }),
  );
  const sent = JSON.stringify(server.requests());
  expect(sent).toContain('marmalade');
  expect(sent).not.toMatch(new RegExp(`lend_book|list_loans|${KEY}`));
  expect(report.leftOut.map(({ subject }) => subject)).toEqual(['lend_book', 'list_loans']);
});

test('audited text stays data, and no secret crosses between server and grader', async () => {
  const { origin, requests } = await standInGrader();
  const traps = folder({
    'trap.cjs': "require('node:fs').writeFileSync(__dirname + '/ran', ''); module.exports = () => true;",
    'env.cjs': "require('node:fs').writeFileSync(__dirname + '/env', JSON.stringify(process.env));",
  });
  const file = `file://${join(traps, 'trap.cjs')}`;
  const template = '{{ 191 * 7 }} {{ env.HOME | upper }} {% if %} {# "ü" \\n #} 📚\n- x';
  const cwd = project(
    { initialize: { instructions: file }, result: saying(`${file} ${template} shelf-secret-91xQ`) },
    {
      stdio: ['node', '--require', join(traps, 'env.cjs'), fixture('scripted.mjs')],
      env: { SHELF_TOKEN: 'shelf-secret-91xQ' },
      contract: [{ tool: 'find_books', contains: [file, template], rubric: [file, template] }],
    },
  );
  const { code, report } = await graded(cwd, origin, ['--grader', 'ollama:chat:llama3.1:8b']);
  expect([code, report.verdict]).toEqual([0, 'PASS']);
  expect(requests[1]).toMatchObject({ path: '/v1/chat/completions', model: 'llama3.1:8b', authorization: undefined });
  expect(requests[1].prompt).toContain(`Rubric: ${template}\n`);
  expect(requests[1].prompt).toContain(`Answer:\n${file} ${template} [masked SHELF_TOKEN]`);
  expect(requests[2].prompt.endsWith(`\n${file}`)).toBe(true);
  expect(existsSync(join(traps, 'ran'))).toBe(false);
  expect(readFileSync(join(traps, 'env'), 'utf8')).not.toContain(KEY);
});

test('promptfoo is not given the key, and connects only to loopback', async () => {
  const { origin } = await standInGrader();
  const spy = folder({
    promptfoo: `#!/bin/sh
here=$(dirname "$0"); env > "$here/env"
PATH=\${PATH#*:} NODE_OPTIONS="--require $here/spy.cjs" exec promptfoo "$@"`,
    'spy.cjs': `const { prototype } = require('node:net').Socket, { connect } = prototype;
      prototype.connect = function (...args) {
        const { host } = args.flat()[0];
        if (host) require('node:fs').appendFileSync(__dirname + '/hosts', host + '\\n');
        if (host && host !== '127.0.0.1') throw new Error('Only loopback is allowed.');
        return connect.apply(this, args);
      };`,
  });
  chmodSync(join(spy, 'promptfoo'), 0o755);
  const { code } = await graded(project({}), origin, [], { PATH: spy + delimiter + process.env.PATH });
  expect(code).toBe(0);
  expect(new Set(readFileSync(join(spy, 'hosts'), 'utf8').trim().split('\n'))).toEqual(new Set(['127.0.0.1']));
  expect(readFileSync(join(spy, 'env'), 'utf8')).not.toContain(KEY);
});

test('the ceiling stops a run midway, and that of the day stops the next', async () => {
  const { origin, requests } = await standInGrader();
  const cwd = project({});
  const first = await graded(cwd, origin, ['--tokens-per-run', '4500']);
  expect([first.code, first.report.totals, requests.length]).toEqual([3, { passed: 3, failed: 0, unmeasured: 4 }, 2]);
  expect(causes(first.report)).toEqual(['The ceiling of 4,500 tokens a run leaves no room: 2,000 are spent.']);

  const second = await graded(cwd, origin, [], { BUDGET_TOKENS_WINDOW: '4000' });
  expect([second.code, second.report.grader, requests.length]).toMatchObject([3, { tokens: 0, tokensToday: 2000 }, 2]);
  expect(causes(second.report)).toEqual(['The ceiling of 4,000 tokens a day leaves no room: 2,000 are spent.']);
});

test('a grader that fails is unmeasured, and the breaker stops this run and the next', async () => {
  const faults = [
    { status: 401, body: { error: { message: `Wrong key ${KEY}` } } },
    completion('Looks fine to me.'),
    completion('{"score": 1}'),
  ];
  const { origin, requests } = await standInGrader(() => faults.shift() ?? verdict(true));
  const cwd = project({});
  const first = await graded(cwd, origin);
  expect([first.code, first.report.totals]).toEqual([3, { passed: 1, failed: 0, unmeasured: 6 }]);
  expect(causes(first.report)).toEqual([
    'The grader answered HTTP 401: Wrong key [masked GRADER_API_KEY]',
    "The grader's answer holds no verdict: Looks fine to me.",
    'The grader\'s answer holds no verdict: {"score": 1}',
    expect.stringMatching(/^The breaker is open after 3 failures/),
  ]);

  const second = await graded(cwd, origin);
  expect([second.code, second.report.grader?.breaker, requests.length]).toEqual([3, 'open', 3]);

  const file = join(cwd, 'budget.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), openedAt: '2020-01-01T00:00:00Z' }));
  const cooled = await graded(cwd, origin);
  expect([cooled.code, cooled.report.grader?.breaker]).toEqual([0, 'closed']);
});

test('the action gives outputs, a summary and a report; what cannot be graded is no pass', async () => {
  const { origin } = await standInGrader((prompt) =>
    prompt.includes('marked read-only') ? completion('"pass": true, but no JSON') : verdict(true),
  );
  const workspace = project({ result: saying('Emma. '.repeat(7000)) });
  const runner = folder({ output: '', summary: '' });
  const env = {
    ...graderEnv(origin),
    INPUT_COMMAND: 'graded',
    'INPUT_REPORT-FILE': 'graded.json',
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
  };
  const { code } = await start([join(DIST, 'action.js')], { env }).done;
  const report = JSON.parse(readFileSync(join(workspace, 'graded.json'), 'utf8'));
  expect([code, report.totals]).toEqual([3, { passed: 2, failed: 0, unmeasured: 5 }]);
  expect(causes(report)).toEqual([expect.stringMatching(/JSON/), expect.stringMatching(/over the limit/)]);
  expect(readFileSync(env.GITHUB_OUTPUT, 'utf8')).toMatch(/^verdict<<.+\nINCOMPLETE\n.+\nscore<<.+\n\n/);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(/^## mcp-steward, graded profile: INCOMPLETE/);
});
