import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { cli, folder, gapsIn, probeIn, steward } from '../support/run';
import { auditFiles, dataset, dataSource, type Reply } from '../support/upstream';

const { serve, requestsTo } = dataSource();
const elsewhere = dataSource();
const [TOML, JSON_FILE] = ['schema_fields.toml', 'live_probe.manifest.json'];
const NOWHERE = 'http://example.invalid/';
const CODE = 'def read(rows):\n    return [(int(r["n"]), r["gone"]) for r in rows]\n';

test.each([
  [TOML, '\n[[dataset]\n', ':2 does not parse as TOML'],
  [TOML, '# nothing', ': the manifest declares no [[dataset]]'],
  [TOML, '[dataset]\nid = "a"', ': the manifest needs [[dataset]] tables'],
  [TOML, dataset(NOWHERE, { format: 'xml' }), ':1: this [[dataset]] needs "csv" or "json" for "format"'],
  [TOML, dataset('file:///etc/hosts'), ':1: this [[dataset]] needs a "url" that starts with http'],
  [
    TOML,
    dataset(NOWHERE, { more: 'encoding = "klingon"' }),
    ':1: this [[dataset]] has an "encoding" that is not known',
  ],
  [TOML, dataset(NOWHERE) + dataset(NOWHERE), ':10: this [[dataset]] has the same "id"'],
  [TOML, dataset(NOWHERE) + dataset(NOWHERE, { id: 'b', symbol: '' }), ':15: this [[dataset.site]] has no "symbol"'],
  [JSON_FILE, '[\n{"name" "a"}]', ':2 does not parse as JSON'],
  [JSON_FILE, '{"probes": []}', ':1: the manifest needs a list of "probes"'],
  [JSON_FILE, `[\n\n{"name": "a", "url": "${NOWHERE}"}]`, ':3: this probe has no "fixture"'],
  [
    JSON_FILE,
    `[{"name": "a", "url": "${NOWHERE}", "fixture": "a", "min_count": -1}]`,
    ':1: this probe needs a whole number',
  ],
])('a wrong %s is a usage error: %j', async (file, content, message) => {
  const { code, stderr } = await cli(['--dir', folder({ [file]: content }), '--only', 'upstream']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(file + message)]);
});

test('a probe does not mind the manifest of another, and is skipped without its own', async () => {
  const report = await auditFiles({ [JSON_FILE]: '{' }, 'schema-field');
  expect(probeIn(report, 'schema-field')).toMatchObject({ status: 'skipped', reason: `There is no ${TOML}.` });
});

test('the starter manifests work once they name a source', async () => {
  const starter = (file: string, reply: Reply) =>
    readFileSync(`templates/${file}`, 'utf8').replaceAll('https://data.example.com', serve(reply));
  const books = { results: [{ id: 1 }] };
  const report = await auditFiles(
    {
      [TOML]: starter(TOML, 'year,pupils\n2025,7\n'),
      [JSON_FILE]: starter(JSON_FILE, books),
      'src/server.py': 'def count_pupils(rows):\n    return sum(int(r["pupils"]) for r in rows)\n',
      'tests/fixtures/search.json': books,
    },
    'upstream',
  );
  expect(['live-drift', 'schema-field', 'value-domain'].map((id) => probeIn(report, id).status)).toEqual([
    'clean',
    'clean',
    'clean',
  ]);
});

describe('secrets', () => {
  const KEY = 'Zq7/k+Lm&9 xW"p2Vt';
  const env = { SOURCE_KEY: KEY };
  const base64 = (value: string) => Buffer.from(value).toString('base64');
  const endpoint = (more: object) => ({ 'f.json': { a: 1 }, [JSON_FILE]: [{ name: 'e', fixture: 'f.json', ...more }] });

  test('reach the source in a query, a header, a login and a body', async () => {
    let seen: unknown[] = [];
    const url = serve(async (response, request) => {
      const { authorization, 'x-key': key } = request.headers;
      seen = [
        new URL(request.url!, NOWHERE).searchParams.get('k'),
        key,
        authorization,
        JSON.parse(await text(request)),
      ];
      response.end('{"a": 1}');
    });
    const secret = '${SOURCE_KEY}';
    const files = endpoint({
      url: `${url.replace('//', `//me:${secret}@`)}?k=${secret}`,
      method: 'POST',
      headers: { 'X-Key': secret },
      body: [secret],
    });
    await steward(['--dir', folder(files), '--only', 'live-drift'], { env });
    expect(seen).toEqual([KEY, KEY, `Basic ${base64(`me:${KEY}`)}`, [KEY]]);
  });

  test.each(['json', 'text', 'markdown'])('reach no %s report, however the source echoes them', async (format) => {
    const spellings = [
      KEY,
      KEY.toLowerCase(),
      encodeURIComponent(KEY),
      base64(KEY),
      base64(`a:${KEY}`),
      Buffer.from(KEY).toString('hex'),
    ];
    const record = Object.fromEntries(spellings.map((spelling) => [spelling, 1]));
    const loop: Reply = (response, request) => response.writeHead(302, { location: request.url }).end();
    const url = `${serve([...spellings, `${'x'.repeat(50)} ${KEY}`].reverse().map((n) => ({ ...record, n })))}?k=\${SOURCE_KEY}`;
    const files = {
      'a.py': CODE,
      'f.json': [{ n: 1 }],
      [TOML]: dataset(url, { format: 'json' }) + dataset(`${serve(loop)}/\${SOURCE_KEY}`, { id: 'loop' }),
      [JSON_FILE]: [{ name: 'e', url, fixture: 'f.json' }],
    };
    const { stdout, stderr } = await cli(['--dir', folder(files), '--only', 'upstream', '--format', format], { env });
    expect(stdout).toMatch(/masked SOURCE\\?_KEY/);
    expect(stdout).toContain('redirect loop');
    expect(stdout + stderr).not.toMatch(/Zq7|p2Vt|WnE3L2sr|cTcvaytM|5a71372f/i);
  });

  test('follow no redirect to another origin', async () => {
    const seen: unknown[] = [];
    const target = elsewhere.serve((response, { headers }) =>
      response.end(JSON.stringify({ a: seen.push(headers['x-key']) })),
    );
    const url = serve((response) => response.writeHead(307, { location: target }).end());
    await steward(['--dir', folder(endpoint({ url, headers: { 'x-key': '${SOURCE_KEY}' } })), '--only', 'live-drift'], {
      env,
    });
    const { report } = await steward(
      ['--dir', folder(endpoint({ url, method: 'POST', body: ['${SOURCE_KEY}'] })), '--only', 'live-drift'],
      { env },
    );
    expect([seen, gapsIn(report)]).toEqual([[undefined], expect.stringContaining('not followed')]);
  });

  test.each([
    ['UNSET_KEY', 'which is not set'],
    ['GITHUB_TOKEN', 'belongs to the job'],
  ])('${%s} is a gap, and nothing is sent', async (name, gap) => {
    const url = serve({ a: 1 });
    const dir = folder(endpoint({ url, headers: { authorization: `Bearer \${${name}}` } }));
    const { report, code } = await steward(['--dir', dir, '--only', 'live-drift'], {
      env: { GITHUB_TOKEN: 'made-up-value' },
    });
    expect([code, gapsIn(report), requestsTo(url)]).toEqual([3, expect.stringContaining(gap), 0]);
  });
});
