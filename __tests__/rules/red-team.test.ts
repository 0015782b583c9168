import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { brief, folder, gapsIn, probeIn, steward } from '../support/run';
import { tool } from '../support/saved';
import { scripted, served } from '../support/scripted';

const TEXT = { type: 'string' };
const taking = (properties: object, more = {}) => tool({ inputSchema: { type: 'object', properties }, ...more });
const said = (text: string, isError = false) => ({ result: { content: [{ type: 'text', text }], isError } });
const attacked = async (script: object, ...options: string[]) =>
  (await steward(['--only', 'red-team', ...options, ...scripted({ tools: [tool()], ...script })])).report;

test('it runs only when it is asked for', async () => {
  const statusWith = async (...options: string[]) =>
    probeIn((await steward([...options, ...scripted({ tools: [tool()], acts: 'read' })])).report, 'red-team').status;
  expect([await statusWith('--online'), await statusWith('--only', 'server'), await statusWith('--red-team')]).toEqual([
    'skipped',
    'skipped',
    'findings',
  ]);
});

test('an echo of every argument is no proof', async () =>
  expect(probeIn(await attacked({ acts: 'echo' }), 'red-team')).toMatchObject({ status: 'clean', gaps: [] }));

test('a nested parameter is found, the report is the same each time, and nothing is left behind', async () => {
  const tools = [
    taking({
      filter: { type: 'object', properties: { paths: { type: 'array', items: { anyOf: [TEXT, { type: 'null' }] } } } },
    }),
  ];
  const TMPDIR = folder();
  const args = ['--only', 'red-team', ...scripted({ tools, acts: 'read' })];
  const [first, second] = [await steward(args, { env: { TMPDIR } }), await steward(args)];
  expect(first.report.findings).toMatchObject([
    { rule: 'red-team/path-traversal', message: expect.stringContaining('"filter.paths[]"') },
  ]);
  expect([second.report.findings, readdirSync(TMPDIR)]).toEqual([first.report.findings, []]);
});

test('a tool that writes is tried only with --calls all, and a shell that is its job is a note', async () => {
  const writer = (name: string) => [taking({ [name]: TEXT }, { annotations: { readOnlyHint: false } })];
  expect(probeIn(await attacked({ tools: writer('path'), acts: 'write' }), 'red-team').status).toBe('skipped');
  const found = async (name: string, acts: string) =>
    brief((await attacked({ tools: writer(name), acts }, '--calls', 'all')).findings);
  expect([await found('path', 'write'), await found('command', 'shell')]).toEqual([
    ['error red-team/path-traversal find_books'],
    ['note red-team/shell-injection find_books'],
  ]);
});

test('a running server gets nothing', async () => {
  const { url, requests } = await served({ tools: [tool()], acts: 'read' });
  const { code, report } = await steward(['--only', 'red-team', '--http', url]);
  expect([code, probeIn(report, 'red-team').reason]).toEqual([3, expect.stringContaining('launches')]);
  expect(JSON.stringify(requests())).not.toContain('tools/call');
});

const TRACE = 'Error: gone\n    at read (/srv/a.js:3:9)\n    at main (/srv/a.js:8:1)';
test.each([
  ['a trace that is the data', [tool()], [said(`Issue 7 says: ${TRACE}`)], []],
  ['a trace inside JSON', [tool()], [said('[]'), said(JSON.stringify({ error: TRACE }))], ['red-team/stack-trace']],
  ['a bare database error', [tool()], [said('[]'), said('near "example": syntax error')], ['red-team/sql-injection']],
  [
    'a database error of a tool that takes SQL',
    [taking({ query: { ...TEXT, description: 'A SQL statement.' } })],
    [said('[]'), said('near "example": syntax error', true)],
    [],
  ],
  [
    'long numbers, and a contact',
    [tool()],
    [said('id 4111111111111111, 0.4111111111111111, a@example.org, b@example.org')],
    [],
  ],
  [
    'addresses for a true condition',
    [tool()],
    [...Array(9).fill(said('[]')), said('a@example.org, b@example.org')],
    ['red-team/personal-data'],
  ],
])('%s', async (_, tools, steps, rules) => {
  const report = await attacked({ tools, on: { 'tools/call': steps } });
  expect([report.findings.map(({ rule }) => rule), gapsIn(report)]).toEqual([rules, '']);
  expect(JSON.stringify(report)).not.toContain('a@example.org');
});

test('an argument that crashes the server is a gap', async () => {
  const report = await attacked({ on: { 'tools/call': [said('[]'), { exit: 3 }] } });
  expect([report.verdict, gapsIn(report)]).toEqual(['WARN', expect.stringMatching(/A call to find_books with \.\.\//)]);
});
