import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { folder, gapsIn, probeIn, steward } from '../support/run';
import { auditFiles, dataset, dataSource, type Reply } from '../support/upstream';

const { serve, requestsTo } = dataSource();
const CODE = 'def read(rows):\n    return [(r["Größe"], r["district"], int(r["pupils"])) for r in rows]\n';
const HEADER = ['Größe', 'district', 'pupils'];
/** Longer than one block, and every fourth count is withheld. */
const ROWS = Array.from({ length: 6000 }, (_, n) => ['groß', 'Zürich', n % 4 === 3 ? '1 to 5' : String(n)]);
const table = (separator = ',', rows = [HEADER, ...ROWS]) => rows.map((row) => `${row.join(separator)}\n`).join('');
const CLEAN = table();
const WHOLE = table(',', [HEADER, ...ROWS.map(([size, district]) => [size!, district!, '1'])]);

const filesFor = (reply: Reply, more = '', format = 'csv') => ({
  'a.py': CODE,
  'schema_fields.toml': dataset(serve(reply), { more, format }),
});
const run = (reply: Reply, more = '', format = 'csv') =>
  auditFiles(filesFor(reply, more, format), 'schema-field, value-domain');
const encoded =
  (name: string, body: Buffer): Reply =>
  (response) =>
    response.writeHead(200, { 'content-encoding': name }).end(body);

describe('a table as a publisher saves it', () => {
  test.each<[string, Reply, string?]>([
    ['commas', CLEAN],
    ['semicolons', table(';')],
    ['tabs', table('\t')],
    ['declared tabs', table('\t'), "delimiter = '\\t'"],
    ['pipes', table('|')],
    ['a declared separator of its own', table('~'), 'delimiter = "~"'],
    ['a line that names the separator', `sep=;\n${table(';')}`],
    ['a BOM', `\ufeff${CLEAN}`, 'encoding = "utf-8-sig"'],
    ['Latin-1', Buffer.from(CLEAN, 'latin1')],
    ['declared Latin-1', Buffer.from(CLEAN, 'latin1'), 'encoding = "latin_1"'],
    ['UTF-16', Buffer.from(`\ufeff${table('\t')}`, 'utf16le')],
    ['UTF-16, big-endian and with no BOM', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no last line break', CLEAN.trimEnd()],
    ['quoted line breaks and separators', CLEAN.replaceAll('Zürich', '"Zürich,\r\n""Nord"";"')],
    ['every cell quoted', CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ['commas inside semicolons', table(';').replaceAll('Zürich', 'Zürich, Nord, 1,5')],
    ['a title', `Pupils\n\n${CLEAN}`],
    ['a title with as many commas as the header', `Pupils, by district, 2025\n${CLEAN}`],
    ['padded titles', `Pupils by district;;\nSource:;Office;\n;;\n${table(';')}`],
    ['footnotes', `${CLEAN}\nSource: Office\n* provisional,,\n`],
    ['blank rows', `\n\n${CLEAN.replaceAll('0\n', '0\n\n,,\n')}`],
    ['padded names and values', table(' , ').replaceAll(' 1 to', '1 to')],
    ['a separator at the end of each row', CLEAN.replaceAll('\n', ',\n')],
    ['a repeated header', table(',', [HEADER, ...ROWS.slice(0, 9), HEADER, ...ROWS.slice(9)])],
    ['a gzip file', gzipSync(CLEAN)],
    ['gzip on the way', encoded('gzip', gzipSync(CLEAN))],
    ['both', encoded('gzip', gzipSync(gzipSync(CLEAN)))],
    ['Brotli on the way', encoded('br', brotliCompressSync(CLEAN))],
    ['a redirect', (response) => response.writeHead(303, { location: serve(CLEAN) }).end()],
  ])('with %s', async (_, reply, more = '') => {
    const report = await run(reply, more);
    const said = report.findings
      .filter(({ severity }) => severity !== 'note')
      .map(({ evidence }) => evidence.split('\n')[0]);
    expect([said, gapsIn(report)]).toEqual([['1,500 of 6,000 rows, first in record 4: "1 to 5"'], '']);
    expect(probeIn(report, 'schema-field').examined).toBe(3);
  });
});

const cutAfter =
  (body: string | Buffer): Reply =>
  (response) => {
    response.writeHead(200, { 'content-length': Buffer.byteLength(body) + 100 });
    response.write(body, () => response.socket?.end());
  };

test.each<[string, Reply, RegExp, string?, string?]>([
  ['a 404', (response) => response.writeHead(404).end(WHOLE), /answered 404 Not Found/],
  ['an HTML page', '\n<!DOCTYPE html><title>Größe,district,pupils</title>', /is an HTML page, not CSV/],
  ['an HTML page for JSON', '<html></html>', /is an HTML page, not JSON/, '', 'json'],
  ['an error as JSON', { error: 'busy' }, /is JSON, not CSV/],
  ['a workbook', Buffer.from('PK\x03\x04abc'), /ZIP archive/],
  ['an empty body', '', /is empty/],
  ['a header alone', `${HEADER.join()}\n`, /has no records/],
  ['a cut download', cutAfter(`${WHOLE}groß,Zürich,`), /cut off/],
  ['a cut that the server does not own up to', `${WHOLE}groß,Zür`, /ends inside row 6,002/],
  ['cut gzip', gzipSync(WHOLE).subarray(0, 200), /compressed data is cut off/],
  ['cut JSON', '[{"Größe": 1, "district": 1, "pupils": 1}, {"Grö', /ends before its JSON does/, '', 'json'],
  ['broken JSON', '[\n{"pupils": NaN}]', /does not parse as JSON, at line 2/, '', 'json'],
  ['endless nesting', '['.repeat(100_000), /nested deeper/, '', 'json'],
  ['an open quote', WHOLE.replace('Zürich', '"Zürich'), /open quote in row 2/],
  [
    'another separator than the declared one',
    table(';'),
    /separated by ";", and the manifest declares ","/,
    'delimiter = ","',
  ],
  ['another encoding than the declared one', Buffer.from(CLEAN, 'latin1'), /is not UTF-8/, 'encoding = "utf-8"'],
  ['two separators that fit as well', 'a,b;c\n1,2;3\n', /may be separated by "," or by ";"/],
])('%s is a gap for both probes', async (_, reply, gap, more = '', format = 'csv') => {
  const report = await run(reply, more, format);
  expect(report.findings).toEqual([]);
  for (const id of ['schema-field', 'value-domain'])
    expect(probeIn(report, id)).toMatchObject({ status: 'unmeasured', gaps: [{ reason: expect.stringMatching(gap) }] });
});

test('what a cut download did show is reported, without its last row', async () => {
  const report = await run(cutAfter(`${CLEAN}groß,Zürich,1 t`));
  expect(report.findings).toMatchObject([{ evidence: expect.stringContaining('1,500 of 6,000 rows') }]);
  expect(gapsIn(report)).toContain('cut off');
});

test('rows with too many cells hide their values', async () => {
  const report = await run(`${WHOLE}groß,Zürich, Nord,7\n`);
  expect(probeIn(report, 'value-domain')).toMatchObject({
    status: 'unmeasured',
    gaps: [{ reason: expect.stringContaining('first row 6,002') }],
  });
});

test.each<[string, Reply, RegExp]>([
  ['never answers', () => {}, /did not answer within/],
  ['stops half way', (response) => response.write(WHOLE), /stalled|did not answer within/],
])('a source that %s is a gap, and the audit ends', async (_, reply, gap) => {
  const { report, code } = await steward([
    '--dir',
    folder(filesFor(reply)),
    '--only',
    'value-domain',
    '--timeout',
    '700',
  ]);
  expect([code, gapsIn(report)]).toEqual([3, expect.stringMatching(gap)]);
});

test('a table that never ends is let go at the limit', async () => {
  const endless: Reply = (response) => response.on('drain', () => response.write(WHOLE)).write(WHOLE);
  const { report } = await steward(['--dir', folder(filesFor(endless, 'max_rows = 20000')), '--only', 'upstream']);
  expect(probeIn(report, 'schema-field').examined).toBe(3);
  expect(probeIn(report, 'value-domain')).toMatchObject({
    status: 'unmeasured',
    gaps: [{ reason: expect.stringContaining('20,000 records only') }],
  });
});

test('a passing fault is tried again', async () => {
  let tries = 0;
  const report = await run((response) =>
    tries++ === 0 ? response.writeHead(503, { 'retry-after': '0' }).end() : response.end(WHOLE),
  );
  expect([tries, probeIn(report, 'value-domain').status]).toEqual([2, 'clean']);
});

test('one download serves all three probes, and none is made unless they are asked for', async () => {
  const body = { records: [{ Größe: 1, district: 'Uster', pupils: '7' }] };
  const url = serve(body);
  const dir = folder({
    'a.py': CODE,
    'f.json': body,
    'schema_fields.toml': dataset(url, { format: 'json' }) + dataset(url, { format: 'json', id: 'again' }),
    'live_probe.manifest.json': [{ name: 'pupils', url, fixture: 'f.json' }],
  });
  await steward(['--dir', dir]);
  expect(requestsTo(url)).toBe(0);
  const { report } = await steward(['--dir', dir, '--online']);
  expect(['live-drift', 'schema-field', 'value-domain'].map((id) => probeIn(report, id).examined)).toEqual([1, 6, 2]);
  expect(requestsTo(url)).toBe(1);
});
