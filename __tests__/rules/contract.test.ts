import { expect, test } from '@jest/globals';
import { auditScript } from '../../src/tooling/scripted';
import { folder, probeIn, steward } from '../support/run';
import { tool } from '../support/saved';
import { scripted } from '../support/scripted';

const said = (text: string, more = {}) => ({ result: { content: [{ type: 'text', text }], ...more } });
const failed = (text: string) => said(text, { isError: true });
const BOOKS = { type: 'object', required: ['books'], properties: { books: { type: 'array' } } };

test.each([
  ['a schema, on text', { schema: BOOKS }, said('{"books": []}'), 'clean'],
  [
    'a schema, on structured content',
    { schema: BOOKS },
    said('Two.', { structuredContent: { books: 2 } }),
    /does not fit/,
  ],
  ['a schema, on prose', { schema: BOOKS }, said('Two books.'), /does not fit/],
  ['texts', { contains: ['Emma', 1815], 'not-contains': 'Traceback', matches: '\\d{4}' }, said('Emma, 1815'), 'clean'],
  ['a forbidden text', { 'not-contains': 'Traceback' }, said('Traceback (most recent'), /with "Traceback"/],
  ['a pattern', { matches: '^\\d+$' }, said('none'), /does not match/],
  [
    'an expected error',
    { error: true, contains: 'author' },
    { error: { code: -32602, message: 'No author' } },
    'clean',
  ],
  ['an error that does not come', { error: true }, said('Emma'), /should fail/],
  ['an unexpected error', {}, failed('No shelf'), /" fails/],
  ['a crash', { live: true }, { exit: 3 }, /crashes the server/],
  [
    'a floor at a path',
    { 'min-count': 2, 'count-path': 'by.year' },
    said('{"by": {"year": {"1815": 1, "1817": 2}}}'),
    'clean',
  ],
  ['a floor on a wrapped list', { 'min-count': 2 }, said('Emma', { structuredContent: { result: [1, 2] } }), 'clean'],
  ['a floor with no records', { 'min-count': 1, 'count-path': 'hits' }, said('{"records": [1]}'), /no records at hits/],
  ['a source that is down', { 'min-count': 1 }, failed('fetch failed: ECONNREFUSED'), 'unmeasured'],
  [
    'a source that is down, told in plain words',
    { 'min-count': 1 },
    said('Error: the API answered HTTP 503'),
    'unmeasured',
  ],
  [
    'a live call that fails for no given reason',
    { live: true },
    failed('Error executing tool find_books'),
    'unmeasured',
  ],
  ["a live call that fails by the server's fault", { live: true }, failed("KeyError: 'Total'"), /" fails/],
  ['a fault that names a timeout', { live: true }, failed("TypeError: unexpected argument 'timeout'"), /" fails/],
  ["Node's word for a source that is down", {}, failed('TypeError: fetch failed'), 'unmeasured'],
  ['a flag beside a network fault', { live: true }, said('{"error": true, "detail": "ECONNRESET"}'), 'unmeasured'],
  ['a retired endpoint, told in plain words', { live: true }, said('Error: HTTP 410'), /" fails/],
  ['letters that are composed otherwise', { contains: 'Z\u00fcrich' }, said('Zu\u0308rich'), 'clean'],
  ['a live call that hangs', { live: true }, { silent: true }, 'unmeasured'],
])('%s', async (_, declared, step, expected) => {
  const settings = { contract: [{ tool: 'find_books', ...declared }], timeout: 'silent' in step ? 1500 : 10_000 };
  const report = await auditScript({ tools: [tool({ annotations: {} })], on: { 'tools/call': step }, settings }, [
    'contract',
  ]);
  if (typeof expected === 'string')
    expect([probeIn(report, 'contract').status, report.findings]).toEqual([expected, []]);
  else
    expect(report.findings).toMatchObject([
      { severity: 'error', subject: 'find_books', message: expect.stringMatching(expected) },
    ]);
});

test('live cases and canaries run only online, and nothing with --calls none', async () => {
  const cwd = folder({
    'mcp-steward.yml': 'contract: [{ tool: find_books }, { name: live, tool: find_books, live: true }]',
    'scripts/recall_canary.manifest.json': `\ufeff${JSON.stringify([{ _why: 'A remark.', name: 'austen', tool: 'find_books', min_count: 1 }])}`,
  });
  const examined = async (...args: string[]) =>
    probeIn(
      (await steward(['--dir', '.', ...args, ...scripted({ tools: [tool()], ...said('[1]') })], { cwd })).report,
      'contract',
    ).examined;
  expect([await examined(), await examined('--online'), await examined('--online', '--calls', 'none')]).toEqual([
    1, 3, 0,
  ]);
});

test.each([
  [{ 'mcp-steward.yml': 'contract:\n  - tool: a\n    matches: "("' }, /mcp-steward.yml:3: contract.0.matches is wrong/],
  [{ 'mcp-steward.yml': 'contract:\n  - tool: a\n  - tool: a' }, /mcp-steward.yml:3: .*must differ/],
  [{ 'mcp-steward.yml': 'contract: [{ tool: a, min_count: 3 }]' }, /Did you mean "?min-count/],
  [{ 'mcp-steward.yml': 'contract: [{ tool: a, schema: gone.json }]' }, /gone.json cannot be read/],
  [
    { 'recall_canary.manifest.json': { canaries: [{ name: 'a', tool: 'b' }] } },
    /canary a needs a number as its "min_count"/,
  ],
])('%j is a settings error', async (files, cause) => {
  const { code, stderr } = await steward(['--dir', '.', ...scripted({ tools: [tool()] })], { cwd: folder(files) });
  expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test('declared calls with no server to make them on are a gap', async () => {
  const { report } = await steward([], {
    cwd: folder({ 'mcp-steward.yml': 'contract: [{ tool: a }]', 'package.json': { name: 'books', version: '1.0.0' } }),
  });
  expect([report.verdict, probeIn(report, 'contract').status]).toEqual(['WARN', 'unmeasured']);
});
