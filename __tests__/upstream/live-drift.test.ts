import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { brief, folder, gapsIn, probeIn, steward } from '../support/run';
import { auditFiles, dataSource, type Reply } from '../support/upstream';

const { serve } = dataSource();

async function run(fixture: unknown, live: Reply, more: object = {}) {
  const probes = [{ name: 'e', url: serve(live), fixture: 'f.json', ...more }];
  const report = await auditFiles({ 'f.json': fixture, 'live_probe.manifest.json': { probes } }, 'live-drift');
  const found = brief(report.findings).map((line) => line.replace('live-drift/', ''));
  return { found, status: probeIn(report, 'live-drift').status, gaps: gapsIn(report) };
}
const many = (length: number, item: object) => Array.from({ length }, () => item);
const point = { type: 'Point', coordinates: [1, 2] };

test.each<[string, unknown, object, string[]]>([
  ['other values', { a: 1, b: [{ c: 'x' }] }, { a: 2.5, b: many(3, { c: 'y' }) }, []],
  ['a null on either side', { a: null, b: 1, c: { d: 1 } }, { a: { x: 1 }, b: null, c: null }, []],
  ['an empty list on either side', { a: [], b: [{ c: 1 }] }, { a: [{ c: 1 }], b: [] }, []],
  ['a field that only some records have', [{ a: 1, b: 1 }], [{ a: 1 }, { a: 1, b: 2 }], []],
  ['one of the recorded types', [{ a: 1 }, { a: 'x' }], [{ a: 1 }], []],
  [
    'keys that are dates or ids',
    { by: { '2025-01-01': { a: 1 }, Q42: { a: 1 } } },
    { by: { '2026-02-02': { a: 1 } } },
    [],
  ],
  [
    'another kind of geometry',
    { features: [{ geometry: point }] },
    { features: [{ geometry: { type: 'LineString', coordinates: [[1, 2]] } }] },
    [],
  ],
  ['remarks atop the fixture', { _comment: 'x', a: 1 }, { _links: {}, a: 1 }, []],
  [
    'an underscore further down',
    { data: [{ _id: 1, a: 1 }] },
    { data: [{ a: 1 }] },
    ['error removed-field e data[]._id'],
  ],
  ['a removed object', { a: { b: 1, c: 2 }, d: 1 }, { d: 1 }, ['error removed-field e a']],
  [
    'a renamed field',
    { result: { records: [{ a: 1 }] } },
    { result: { records: [{ A: 1 }] } },
    ['error removed-field e result.records[].a', 'info added-field e result.records[].A'],
  ],
  ['a new type in some records', [{ a: 1 }], [{ a: 1 }, { a: '1 to 5' }], ['error retyped-field e [].a']],
  ['a list that became an object', { a: [{ b: 1 }] }, { a: { b: 1 } }, ['error retyped-field e a']],
  ['a new envelope', [{ a: 1 }], { data: [{ a: 1 }] }, ['error retyped-field e']],
  ['a change under keys that are ids', { 17: { a: 1 } }, { 18: { a: '1' } }, ['error retyped-field e *.a']],
  ['an optional field, and few records', [{ a: 1 }, { a: 1, b: 1 }], many(2, { a: 1 }), ['note removed-field e [].b']],
  [
    'an optional field, and many records',
    [{ a: 1 }, { a: 1, b: 1 }],
    many(20, { a: 1 }),
    ['error removed-field e [].b'],
  ],
  [
    'names that objects have anyway',
    '{"constructor": 1, "__proto__": {"a": 1}, "b": 1}',
    { b: 1 },
    ['error removed-field e constructor'],
  ],
])('%s', async (_, fixture, live, found) => {
  expect(await run(fixture, live)).toMatchObject({ found, gaps: '' });
});

test.each<[object, object, string | undefined, boolean]>([
  [{ items: [1] }, { items: [1, 2, 3] }, undefined, false],
  [{ items: [1] }, { items: [1, 2] }, undefined, true],
  [{ items: [1] }, { items: null }, undefined, true],
  [{ data: [1], results: [1] }, { data: [1, 2, 3], results: [1] }, undefined, true],
  [{ data: [{ rows: [1] }] }, { data: [{ rows: [1, 2, 3] }] }, 'data.0.rows', false],
  [{ rates: { CHF: 1 } }, { rates: { EUR: 1, USD: 1, GBP: 1 } }, 'rates', false],
  [{ rates: { CHF: 1 } }, { rates: { EUR: 1 } }, 'rates', true],
])('a floor of 3 on %j, then %j', async (fixture, live, path, isUnder) => {
  expect((await run(fixture, live, { min_count: 3, count_path: path })).found).toEqual(
    isUnder ? ['error too-few-records e'] : [],
  );
});

test('nothing to count, and no records to compare, are gaps', async () => {
  expect((await run({ a: 1 }, { a: 1 }, { min_count: 1 })).gaps).toContain('Declare a "count_path"');
  expect(await run([{ a: 1 }], [])).toMatchObject({
    status: 'unmeasured',
    gaps: expect.stringContaining('sent no records'),
  });
});

test('a fixture that is missing, broken or outside is named, and the floor still holds', async () => {
  expect(await run([], [1], { fixture: 'gone', min_count: 2 })).toMatchObject({
    found: ['error too-few-records e'],
    gaps: expect.stringContaining('promptfoo/fixtures/gone.json'),
  });
  expect(await run([], [1], { fixture: 'gone', min_count: 1 })).toMatchObject({ status: 'unmeasured' });
  expect((await run('{\n"a" 1}', [1])).gaps).toBe('e: its fixture f.json does not parse as JSON, at line 2.');
  expect(
    (
      await run([], [1], {
        fixture: `../${folder({ 'f.json': [1] })
          .split(/[\\/]/)
          .at(-1)}/f.json`,
      })
    ).gaps,
  ).toContain('outside the project');
});

test('a fixture is found by its name, and a manifest under scripts/', async () => {
  const probes = ['one', 'two'].map((name) => ({ name, fixture: name, url: serve({ a: 1 }) }));
  const dir = folder({
    'scripts/live_probe.manifest.json': { _comment: 'x', probes },
    'promptfoo/fixtures/one.json': { a: 2 },
  });
  const { report } = await steward(['--dir', dir, '--only', 'live-drift'], {
    env: { MCP_FIXTURES_DIR: folder({ 'two.json': { a: 3 } }) },
  });
  expect(probeIn(report, 'live-drift')).toMatchObject({ status: 'clean', examined: 2, gaps: [] });
});

test('a body is posted as JSON, and no other method is sent', async () => {
  const seen: unknown[] = [];
  const echo: Reply = async (response, request) => {
    seen.push([request.method, request.headers['content-type'], await text(request)]);
    response.end('{"a": 1}');
  };
  expect((await run({ a: 1 }, echo, { method: 'post', body: { q: 'ä' } })).status).toBe('clean');
  expect((await run({ a: 1 }, echo, { method: 'DELETE' })).gaps).toContain('only GET and POST');
  expect(seen).toEqual([['POST', 'application/json', '{"q":"ä"}']]);
});
