import { describe, expect, test } from '@jest/globals';
import { CLIENTS, EFFECTS } from '../../src/model/clients';
import { CLIENT_LIMITS } from '../../src/parse/client-limits';
import { RULES } from '../../src/rules';
import { auditSaved, tool } from '../support/saved';

const taking = (property: unknown, more: object = {}) =>
  tool({ inputSchema: { type: 'object', properties: { shelf: property }, ...more } });
const audit = (tools: object[], clients: string[] = [], serverKey?: string) =>
  auditSaved(
    { tools, initialize: { protocolVersion: '2025-11-25', serverInfo: { name: 'library-catalogue' } } },
    (options) => Object.assign(options.tuning, { clients, serverKey }),
  );
const severityOf = async (rule: string, ...args: Parameters<typeof audit>) =>
  (await audit(...args)).findings.find((finding) => finding.rule === rule)?.severity;

test('every limit belongs to a rule and a client, and has an effect, a source and a date', () => {
  for (const [rule, limits] of Object.entries(CLIENT_LIMITS)) {
    expect(RULES.map(({ id }) => id)).toContain(rule);
    for (const { client, effect, evidence, source, read, takes } of limits) {
      expect(CLIENTS.map(({ id }) => id)).toContain(client);
      expect(Object.keys(EFFECTS)).toContain(effect);
      expect(`${evidence} ${read} ${source}`).toMatch(/^(?:DOC|COPY|BUG|2ND) \d{4}-\d\d-\d\d \S/);
      expect(new RegExp(takes ?? '').test('find_books')).toBe(true);
    }
  }
});

describe("a warning is the author's choice, and a note a generator's", () => {
  test.each<[string, object, string]>([
    ['compat/pattern-lookaround', taking({ type: 'string', pattern: '^(?!0)\\d+$' }), 'warning'],
    ['compat/pattern-lookaround', taking({ type: 'string', format: 'email', pattern: '^(?!\\.)\\S+@\\S+$' }), 'note'],
    ['compat/missing-type', taking({ enum: ['a'] }), 'warning'],
    ['compat/missing-type', taking({ title: 'Shelf', enum: ['a', 1] }), 'note'],
    ['compat/enum-values', taking({ type: 'string', enum: [''] }), 'warning'],
    ['compat/enum-values', taking({ type: 'integer', enum: [1] }), 'note'],
    ['compat/boolean-schema', taking(true), 'warning'],
    ['compat/boolean-schema', taking({ type: 'object', properties: { any: true } }), 'note'],
    ['compat/keyword', taking({ type: 'string' }, { additionalProperties: false }), 'note'],
    ['schema/default-mismatch', taking({ type: 'string', default: null }), 'note'],
  ])('%s: %j is a %s', async (rule, definition, severity) => {
    expect(await severityOf(rule, [definition])).toBe(severity);
  });
});

test('a listed client, or its family, raises its own limits and no others', async () => {
  const nullable = [taking({ type: ['string', 'null'] })];
  expect([
    await severityOf('compat/type-union', nullable, ['gemini']),
    await severityOf('compat/type-union', nullable, ['cursor']),
  ]).toEqual(['error', 'note']);
  const repaired = [tool({ inputSchema: { type: 'object' } })];
  expect(await severityOf('compat/object-without-properties', repaired, ['vscode'])).toBe('note');
});

test("a name that is too long behind the server's is a note until the key is known", async () => {
  const tools = [tool({ name: 'f'.repeat(45) })];
  const rule = 'compat/tool-name-length';
  expect([
    await severityOf(rule, tools),
    await severityOf(rule, tools, [], 'library-catalogue'),
    await severityOf(rule, tools, [], 'lib'),
  ]).toEqual(['note', 'warning', undefined]);
});

test('an unused definition breaks no client', async () => {
  expect(
    await severityOf('compat/array-without-items', [
      taking({ type: 'string' }, { $defs: { List: { type: 'array' } } }),
    ]),
  ).toBeUndefined();
});

describe('the client table', () => {
  const statuses = async (...args: Parameters<typeof audit>) =>
    Object.fromEntries((await audit(...args)).clients!.map(({ id, status }) => [id, status]));

  test('tells failing, mangling and fitting clients apart', async () => {
    const table = await statuses([taking({ type: ['string', 'null'] }, { anyOf: [{ required: ['shelf'] }] })]);
    expect(table).toMatchObject({
      anthropic: 'fails',
      openai: 'fails',
      'gemini-api': 'may-fail',
      'claude-code': 'altered',
      cursor: 'fits',
    });
    expect(table).not.toHaveProperty('openai-strict');
  });

  test('has a strict mode only once it is listed', async () => {
    expect(await statuses([tool()], ['openai-strict'])).toMatchObject({ 'openai-strict': 'fails', openai: 'fits' });
  });

  test('says "unknown", not "fits", of an invalid definition or a rule that did not run', async () => {
    expect(Object.values(await statuses([tool(), tool({ name: 'broken', inputSchema: undefined })]))).not.toContain(
      'fits',
    );
    const { clients } = await auditSaved({ tools: [tool()] }, (options) =>
      options.skip.push({ name: 'compat/array-without-items', origin: 'test' }),
    );
    expect(clients!.filter(({ status }) => status === 'unknown').map(({ id }) => id)).toEqual(['vscode']);
  });
});
