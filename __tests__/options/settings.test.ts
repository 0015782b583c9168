import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { brief, cli, fixture, folder, serious, steward } from '../support/run';
import { tool } from '../support/saved';
import { scripted, served } from '../support/scripted';

const DEMO = `stdio: [node, ${JSON.stringify(fixture('demo.mjs'))}]\n`;
const withSettings = (content: string | Buffer, ...args: string[]) =>
  steward(args, { cwd: folder({ 'mcp-steward.yml': content }) });

test('any option may stand there, and a flag wins', async () => {
  expect((await withSettings(`${DEMO}min-score: 90`)).report.verdict).toBe('FAIL');
  expect((await withSettings(`${DEMO}min-score: 90`, '--min-score', '50')).report.verdict).toBe('WARN');
});

test("a rule's severity beats its probe's", async () => {
  const { report } = await withSettings(
    `${DEMO}rules:\n  conf-03: error\n  quality: off\n  compat: off\n  security: info`,
  );
  expect(brief(serious(report))).toEqual(['error quality/undescribed-parameter get_author']);
});

test('a suppression is listed, holds through its last day, and is named when idle', async () => {
  const settings = `${DEMO}suppress:
  - { rule: sec-04, subject: "delete_*", reason: Goes away., expires: 2027-01-31 }
  - { rule: schema, reason: Just in case. }`;
  const { report } = await withSettings(settings, '--now', '2027-01-31');
  expect(report.suppressed).toMatchObject([{ rule: 'security/unannotated-write', reason: 'Goes away.' }]);
  expect([report.score, report.idleSuppressions.map(({ state }) => state)]).toEqual([90, ['unused']]);

  const later = (await withSettings(settings, '--now', '2027-02-01')).report;
  expect([later.score, later.suppressed, later.idleSuppressions[0].state]).toEqual([85, [], 'expired']);
});

test('own arguments are used, own patterns match, and a skipped tool is not called', async () => {
  const settings =
    'tools: { skip: [skipped], arguments: { find_books: { author: Eliot } } }\npatterns: { injection: [{ name: brand, pattern: newest first }] }';
  const { report } = await withSettings(
    settings,
    ...scripted({
      tools: [tool(), tool({ name: 'skipped', description: 'Counts loans.' })],
      on: { 'tools/call': { exit: 1 } },
    }),
  );
  const said = JSON.stringify(serious(report));
  expect(said).toMatch(/The call with \{\\"author\\":\\"Eliot\\"\}/);
  expect(said).toMatch(/pattern \\"brand\\"/);
  expect(said).not.toContain('skipped');
});

test("the settings' headers go to the settings' server alone", async () => {
  const [own, other] = [await served({ tools: [tool()] }), await served({ tools: [tool()] })];
  const settings = `http: ${own.url}\nheader: { X-Api-Key: tk-7f3Kq9Zx2Lm8 }\nonly: schema`;
  await withSettings(settings);
  await withSettings(settings, other.url);
  expect([own, other].map(({ requests }) => requests()[0].headers['x-api-key'])).toEqual([
    'tk-7f3Kq9Zx2Lm8',
    undefined,
  ]);
});

describe('a file as people save it reads like a clean one', () => {
  const clean = `${DEMO}# Für später\nmin-score: 90\nsuppress:\n`;
  test.each<[string, string | Buffer]>([
    ['a BOM and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
  ])('%s', async (_, content) => {
    expect((await withSettings(content)).report).toMatchObject({ verdict: 'FAIL', score: 85 });
  });
});

test('the template is valid with every comment taken out', async () => {
  const template = readFileSync('templates/mcp-steward.yml', 'utf8').replace(/^# (?=[a-z-]+:(?! \$)| )/gm, '');
  const { code, stderr } = await cli(['tools', '-'], {
    cwd: folder({ 'mcp-steward.yml': template }),
    input: JSON.stringify([tool()]),
  });
  expect([template.includes('\nboot:'), code, stderr]).toEqual([true, 0, '']);
});

test.each([
  ['minScore: 3', /:1: "minScore" is no key.*"min-score"/],
  ['calls: some', /:1: calls must be none, read-only or all/],
  ['suppress:\n  - rule: schema', /:2: .*needs a "reason"/],
  ['suppress:\n  - { rule: schema, reason: x, expires: 2027-02-30 }', /:2: there is no such date/],
  ['rules:\n  schema/invalide: off', /:2: .*"schema\/invalid"/],
  ['clients: [vscod]', /no known client.*"vscode"/],
  ['patterns: { secret: [{ name: a, pattern: "(" }] }', /:1: Invalid regular expression/],
  ['boot:\n  - { transport: http, command: x }', /:2: boot.0 needs a "url"/],
  ['boot:\n  - { transport: http, command: x, url: "http://books.invalid/" }', /must be on this machine/],
  ['stdio: x\nhttp: http://books.invalid/', /Name one server/],
  ['only: [a\n', /mcp-steward.yml:\d/],
])('%j is refused in one line', async (content, cause) => {
  const { code, stderr } = await withSettings(content);
  expect([code, stderr.trim().split('\n').length]).toEqual([2, 1]);
  expect(stderr).toMatch(cause);
});
