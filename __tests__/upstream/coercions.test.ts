import { describe, expect, test } from '@jest/globals';
import { kindOf } from '../../src/parse/upstream/values';
import { gapsIn, probeIn } from '../support/run';
import { auditFiles, codeFile, dataset, dataSource } from '../support/upstream';

const { serve } = dataSource();
const tableOf = (...values: string[]) =>
  `state;n\n${values.map((value) => `${/^\d+$/.test(value) ? 'ok' : 'held'};${value}\n`).join('')}`;
/** One in ten is a range, two are blank. */
const WITHHELD = tableOf('1', '2', '3', '4', '5', '6', '7', '1 to 5', '', '');

async function run(language: 'py' | 'ts', code: string, reply: string | object = WITHHELD, more = '') {
  const [file, format] = [`a.${language}`, typeof reply === 'string' ? 'csv' : 'json'];
  const files = {
    [file]: codeFile(code, language),
    'schema_fields.toml': dataset(serve(reply), { file, format, more }),
  };
  const report = await auditFiles(files, 'value-domain');
  const found = report.findings
    .map(({ rule, message }) => `${rule.split('/')[1]} ${/[\d.]+%/.exec(message)?.[0]}`)
    .join(', ');
  return { report, found, status: probeIn(report, 'value-domain').status, gaps: gapsIn(report) };
}

const each = (body: string) => `for r in rows:\n${body.replace(/^/gm, '    ')}`;
const tried = (handler: string) => each(`try:\n    print(int(r["n"]))\n${handler}`);

describe.each<['py' | 'ts', [string, string][]]>([
  [
    'py',
    [
      ['return sum(int(r["n"]) for r in rows if r.get("state") == args.state)', 'drift 30.0%'],
      [each('raw = r.get("n", 0)\nprint(float(raw))'), 'drift 30.0%'],
      [each('if (raw := str(r["n"]).strip()) is not None:\n    print(int(float(raw)))'), 'drift 30.0%'],
      ['return sum(map(int, (r["n"] for r in rows)))', 'drift 30.0%'],
      ['return max(rows, key=lambda r: int(r["n"]))', 'drift 30.0%'],
      [each('print(int(r["n"] or 0))'), 'drift 10.0%'],
      [each('print(int(r["n"] or ""))'), 'drift 30.0%'],
      [each('if not r["n"]:\n    continue\nprint(int(r["n"]))'), 'drift 10.0%'],
      [each('if r["n"] != "1 to 5":\n    print(int(r["n"]))'), 'drift 20.0%'],
      [each('if "n" in r and r["state"].isalpha():\n    print(int(r["n"]))'), 'drift 30.0%'],
      [each('if r["n"].isdigit():\n    pass\nprint(int(r["n"]))'), 'drift 30.0%'],
      [each('if not r["n"].isdigit():\n    raise ValueError()\nprint(int(r["n"]))'), 'drift 30.0%'],
      [tried('except KeyError:\n    pass'), 'drift 30.0%'],
      [tried('except Exception as e:\n    log(e)\n    raise ToolError() from e'), 'drift 30.0%'],
      [tried('except ValueError:\n    raise\nexcept Exception:\n    pass'), 'drift 30.0%'],
      [tried('except ValueError:\n    pass\nprint(int(r["n"]))'), 'drift 30.0%'],
      [each('try:\n    raw = r["n"]\nexcept ValueError:\n    pass\nelse:\n    print(int(raw))'), 'drift 30.0%'],
      [tried('except (TypeError, ValueError) as e:\n    pass'), 'handled 30.0%'],
      [each('for c in ("state", "n"):\n    print(int(r[c]) if c in {"n"} else r[c])'), 'drift 30.0%'],
      [
        each(
          'print(int(r["n"]))\nfor c, kind in [("state", "text"), ("n", "int")]:\n    if kind == "int":\n        print(int(r[c]))',
        ),
        'drift 30.0%',
      ],
      [tried('except:\n    continue'), 'handled 30.0%'],
      [each('with contextlib.suppress(ValueError):\n    print(int(r["n"]))'), 'handled 30.0%'],
      [each('v = r["n"]\nprint(int(v) if v.isdigit() else None)'), 'handled 30.0%'],
      [each('if not re.fullmatch(r"\\d+", r["n"]):\n    continue\nprint(int(r["n"]))'), 'handled 30.0%'],
      [each('if r["n"] in ("", "1 to 5"):\n    continue\nprint(int(r["n"]))'), 'handled 30.0%'],
      [each('v = r["n"]\nif v == "1 to 5" or not v:\n    v = 0\nprint(int(v))'), 'handled 30.0%'],
      [each('if r["state"] == "ok":\n    print(int(r["n"]))'), 'handled 30.0%'],
      ['good = [r for r in rows if r["n"].isdigit()]\nreturn sorted(good, key=lambda x: int(x["n"]))', 'handled 30.0%'],
      [
        'def ok(v):\n    try:\n        float(v)\n        return True\n    except ValueError:\n        return False\ndef read(rows):\n    return [int(r["n"]) for r in rows if ok(r["n"])]',
        'handled 30.0%',
      ],
      [
        'def number(v):\n    try:\n        return int(v)\n    except ValueError:\n        return None\nreturn [number(r["n"]) for r in rows]',
        'handled 30.0%',
      ],
    ],
  ],
  [
    'ts',
    [
      ['return rows.map((r) => Number(r.n));', 'drift 10.0%, altered 20.0%'],
      ['return rows.map(({ n }) => +n);', 'drift 10.0%, altered 20.0%'],
      ['return rows.map((r) => r.n).map(parseFloat);', 'drift 30.0%'],
      [
        'for (const r of rows) { const raw = r?.["n"]?.trim() ?? "0"; log(Number.parseInt(raw, 10) ?? 0); }',
        'drift 30.0%',
      ],
      ['for (const r of rows) try { log(parseInt(r.n)); } catch {}', 'drift 30.0%'],
      ['return rows.filter((r) => r.n !== "").map((r) => Number(r.n));', 'drift 10.0%'],
      ['for (const r of rows) { const n = parseInt(r.n); if (Number.isNaN(n)) throw new Error(); }', 'drift 30.0%'],
      ['return rows.map((r) => Number(r.n) || 0);', 'handled 10.0%, altered 20.0%'],
      [
        'for (const r of rows) { const n = Number(r.n); if (!Number.isFinite(n)) continue; log(n); }',
        'handled 10.0%, altered 20.0%',
      ],
      ['return rows.map((r) => Number(r.n)).filter(Number.isFinite);', 'handled 10.0%, altered 20.0%'],
      ['return rows.filter((r) => /^\\d+$/.test(r.n)).map((r) => parseInt(r.n, 10));', 'handled 30.0%'],
      ['return rows.map((r) => (isNaN(r.n) ? null : parseFloat(r.n)));', 'handled 30.0%'],
      [
        'const HELD = new Set(["", "1 to 5"]);\nreturn rows.flatMap((r) => (HELD.has(r.n) ? [] : [Number(r.n)]));',
        'handled 10.0%',
      ],
      [
        'return rows.map((r) => ({ v: r.n })).filter((o) => /^\\d+$/.test(o.v)).map((o) => Number(o.v));',
        'handled 10.0%',
      ],
    ],
  ],
])('%s', (language, cases) => {
  test.each(cases)('%s', async (code, found) => {
    const result = await run(language, code);
    expect([result.found.split(', ').sort(), result.gaps]).toEqual([found.split(', ').sort(), '']);
  });
});

test.each([
  ['integer', ['7', '-7', ' 007 ', "1'234", '1’234’567', '1 234', '1,234', 7]],
  ['fractional', ['1.5', '.5', '1e-3', "1'234.5", '12,5', '1.234,5', '0,123', 1.5]],
  ['empty', ['', '  ']],
  ['null literal', ['NULL', 'None', 'NaN', 'n/a', 'NA', null]],
  ['other text', ['1 to 5', '1 5', '<5', '-', '…', '12%', true]],
])('what is %s', (kind, values) => {
  expect(values.map(kindOf)).toEqual(values.map(() => kind));
});

test.each<['py' | 'ts', string, string, string]>([
  ['py', 'int(r["n"])', "1'234", ''],
  ['py', 'int(r["n"])', '1.5', 'drift 50.0%'],
  ['py', 'float(r["n"])', '1.5', ''],
  ['py', 'int(float(r["n"]))', '1.5', ''],
  ['py', 'float(r["n"])', '1,5', 'drift 50.0%'],
  ['py', 'float(r["n"].replace(",", "."))', '1,5', ''],
  ['py', 'float(r["n"].replace(",", "."))', 'NULL', 'drift 50.0%'],
  ['py', 'float(r["n"].rstrip("%"))', '1.5%', ''],
  ['py', 'int(r["n"][:4])', '2025-01-01', ''],
  ['py', 'int(r["n"].split("/")[0])', '2025/26', ''],
  ['py', 'int(r["n"], 16)', 'ff', ''],
  ['ts', 'Number(r.n.replace(/[$%]/g, ""))', '$15', ''],
  ['ts', 'parseFloat(r.n)', '1.5 km', ''],
  ['ts', 'parseInt(r.n)', '1.5', 'altered 50.0%'],
])('%s: %s on %s', async (language, coercion, value, found) => {
  const code = language === 'py' ? `return [${coercion} for r in rows]` : `return rows.map((r) => ${coercion});`;
  expect(await run(language, code, tableOf('1', value))).toMatchObject({ found, gaps: '' });
});

test('a finding has the share, the rows, samples and the line', async () => {
  const { report } = await run('py', 'pass\nreturn [int(r["N"]) for r in rows]');
  expect(report.findings).toMatchObject([{ subject: 'n', severity: 'error', location: { file: 'a.py', line: 3 } }]);
  expect(report.findings[0]?.evidence).toMatch(
    /^3 of 10 rows, first in record 8: "1 to 5", ""\ninteger 7, empty 2, other text 1\n/,
  );
});

test('a declared helper is a coercer, and a guard if it is tolerant', async () => {
  const code = 'return [util.count(r["n"]) for r in rows]';
  const declared = (tolerant: boolean) => `[[dataset.coercer]]\nname = "count"\ntolerant = ${tolerant}`;
  expect((await run('py', code, WITHHELD, declared(false))).found).toBe('drift 30.0%');
  expect((await run('py', code, WITHHELD, declared(true))).found).toBe('handled 30.0%');
  expect(await run('py', code)).toMatchObject({ status: 'skipped', report: { verdict: 'INCOMPLETE' } });
});

test('arguments that are coerced are not held against a column of their name', async () => {
  expect((await run('py', 'return [r["state"] for r in rows][: int(args["n"])]')).found).toBe('');
});

test('in JSON a null raises TypeError, and nested values are sorted too', async () => {
  const reply = { features: [1, '2', null, 4].map((n) => ({ n, properties: { n: 1, list: [n] } })) };
  expect((await run('py', tried('except ValueError:\n    pass'), reply)).found).toBe('drift 25.0%');
  expect((await run('py', each('if r["n"] is not None:\n    print(int(r["n"]))'), reply)).found).toBe('handled 25.0%');
  expect(await run('py', each('print(int(r["properties"]["n"]))'), reply)).toMatchObject({ status: 'clean' });
  const { report } = await run('py', each('print([int(x) for x in r["properties"]["list"]])'), reply);
  expect(report.findings).toMatchObject([{ subject: 'properties.list[]' }]);
});

test('a capped read is a finding with what it found, and a gap without', async () => {
  const code = 'return [int(r["n"]) for r in rows]';
  expect(await run('py', code, WITHHELD, 'max_rows = 7')).toMatchObject({
    status: 'unmeasured',
    gaps: expect.stringContaining('7 records only'),
  });
  expect(await run('py', code, WITHHELD, 'max_rows = 8')).toMatchObject({ found: 'drift 12.5%' });
  expect(await run('py', code, tableOf('1', '2'), 'max_rows = 2')).toMatchObject({ status: 'clean', gaps: '' });
  expect(await run('py', code, [{ n: 1 }, { n: 2 }, { n: 'x' }], 'max_rows = 2')).toMatchObject({
    status: 'unmeasured',
  });
});

test('a coerced column that is absent, or there twice, is a gap', async () => {
  const code = 'return [(r["state"], int(r["n"])) for r in rows]';
  expect(await run('py', code, 'state,m\nok,1\n')).toMatchObject({
    status: 'unmeasured',
    gaps: expect.stringContaining('no value under that name'),
  });
  expect(await run('py', code, 'state,n,n\nok,1,x\n')).toMatchObject({
    status: 'unmeasured',
    gaps: expect.stringContaining('more than one column'),
  });
});
