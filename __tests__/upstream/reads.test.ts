import { describe, expect, test } from '@jest/globals';
import { gapsIn, probeIn, serious } from '../support/run';
import { auditFiles, codeFile, dataset, dataSource, type Reply } from '../support/upstream';

const { serve } = dataSource();
const TABLE = 'district,year,pupils\nUster,2025,7\n';

async function run(
  language: 'py' | 'ts',
  code: string,
  { reply = TABLE as Reply, files = {}, ...entry } = {} as Record<string, unknown>,
) {
  const [file, format] = [`src/a.${language}`, typeof reply === 'string' ? 'csv' : 'json'];
  const manifest = dataset(serve(reply as Reply), { file, format, ...entry });
  const report = await auditFiles(
    { [file]: codeFile(code, language), 'schema_fields.toml': manifest, ...(files as object) },
    'schema-field',
  );
  const found = serious(report).map(({ subject, message }) => `${subject} ${/silent|\w+Error/.exec(message)?.[0]}`);
  return { report, found, status: probeIn(report, 'schema-field').status, gaps: gapsIn(report) };
}

// In each, "canton" is the one field that the source lacks.
describe.each<['py' | 'ts', [string, string, string][]]>([
  [
    'py',
    [
      ['a subscript', 'return [(r["pupils"], r["canton"]) for r in rows]', 'KeyError'],
      ['get', 'return [r["pupils"] for r in rows if r.get("canton") == args.name]', 'silent'],
      ['get, and then a method', 'return [(r["year"], r.get("canton").lower()) for r in rows]', 'AttributeError'],
      [
        'get with a default, and then a method',
        'return [(r["year"], r.get("canton", "").lower()) for r in rows]',
        'silent',
      ],
      ['pop', 'for r in rows:\n    print(r["year"], r.pop("canton"))', 'KeyError'],
      ['a test for the key', 'return [r["year"] for r in rows if "canton" in r]', 'silent'],
      [
        'a caught KeyError',
        'for r in rows:\n    try:\n        print(r["year"], r["canton"])\n    except KeyError:\n        continue',
        'silent',
      ],
      ['an f-string', "return [f\"{r['year']}: {r['canton']:>4}\" for r in rows]", 'KeyError'],
      ['a sort key', 'rows.sort(key=lambda x: x["canton"])\nreturn rows[0]["year"]', 'KeyError'],
      ['itemgetter', 'return sorted(rows, key=operator.itemgetter("year", "canton"))', 'KeyError'],
      ['map and filter', 'return map(lambda a: a["canton"], filter(lambda b: b["year"], rows))', 'KeyError'],
      [
        'enumerate and a slice',
        'print(rows[0]["year"])\nfor n, x in enumerate(rows[:5], 1):\n    print(x["canton"])',
        'KeyError',
      ],
      [
        'groups',
        'by = defaultdict(list)\nfor r in rows:\n    by[r["year"]].append(r)\nreturn {k: [x["canton"] for x in v] for k, v in by.items()}',
        'KeyError',
      ],
      ['an index', 'by = {r["year"]: r for r in rows}\nreturn by[args.year]["canton"]', 'KeyError'],
      [
        'a copy with more',
        'more = [{**r, "n": r["year"]} for r in rows]\nreturn [(m["n"], m["canton"]) for m in more]',
        'KeyError',
      ],
      ['a constant', 'KEY = "canton"\ndef read(rows):\n    return [(r["year"], r[KEY]) for r in rows]', 'KeyError'],
      [
        'a list of names',
        'COLUMNS = ("year", "canton")\ndef read(rows):\n    return [{c: r.get(c) for c in COLUMNS} for r in rows]',
        'silent',
      ],
      [
        'a table of names',
        'NAMES = {"y": "year", "c": "canton"}\ndef read(row):\n    return {k: row[v] for k, v in NAMES.items()}',
        'KeyError',
      ],
      [
        'an enum',
        'class C(Enum):\n    A = "canton"\ndef read(row):\n    return row["year"], row[C.A.value]',
        'KeyError',
      ],
      ['a default', 'def read(rows, key="canton"):\n    return [(r["year"], r[key]) for r in rows]', 'KeyError'],
      [
        'a method',
        'class A:\n    KEY = "canton"\n    async def read(self):\n        return [(r["year"], r[self.KEY]) for r in await self.load()]',
        'KeyError',
      ],
      [
        'a nested function',
        'def outer():\n    key = "canton"\n    @mcp.tool()\n    def read(row):\n        return row["year"], row[key]',
        'KeyError',
      ],
      [
        'a reader',
        'with open(args.path) as f:\n    for line in csv.DictReader(f):\n        yield line["year"], line["canton"]',
        'KeyError',
      ],
      [
        'a record made from a header',
        'for cells in rows[1:]:\n    r = dict(zip(rows[0], cells))\n    print(r["year"], r["canton"])',
        'KeyError',
      ],
      [
        'a helper that filters',
        'def some(xs):\n    return [x for x in xs if x]\ndef read(rows):\n    return rows[0]["year"], [x["canton"] for x in some(rows)]',
        'KeyError',
      ],
      [
        'a data frame',
        'df = pd.read_csv(URL)\ndef read():\n    return df[df["canton"] == "ZH"]["pupils"].sum()',
        'KeyError',
      ],
      [
        'a read beside a fallback',
        'return [(r.get("canton") or r["district"], r["canton"]) for r in rows]',
        'KeyError',
      ],
      ['a fallback that comes too late', 'return [r["canton"] or r["district"] for r in rows]', 'KeyError'],
      [
        'a match',
        'for r in rows:\n    match r["canton"]:\n        case "ZH":\n            print(r["year"])',
        'KeyError',
      ],
    ],
  ],
  [
    'ts',
    [
      ['a property', 'return rows.filter((a) => a.canton === args.name).map((b) => b.pupils);', 'silent'],
      ['a property, and then a method', 'return rows.map((r) => r.year + r.canton.trim());', 'TypeError'],
      ['optional chaining', 'return rows.map((r) => r?.year + r?.["canton"]?.trim());', 'silent'],
      [
        'destructuring in a loop',
        'for (const { year, canton: c = "", ...rest } of rows) log(year, c, rest);',
        'silent',
      ],
      [
        'destructuring in a parameter',
        'return rows.reduce((sum, { year, canton }) => sum + year + canton, 0);',
        'silent',
      ],
      ['an index', 'for (let i = 0; i < rows.length; i++) log(rows[i]!.year, (rows[i] as Row).canton);', 'silent'],
      ['find', 'const hit = rows.find((r) => r.year === args.year);\nreturn hit?.canton;', 'silent'],
      ['a comparator', 'return [...rows].sort((a, b) => a.year - b.year || a.canton - b.canton);', 'silent'],
      ['a Map', 'const by = new Map(rows.map((r) => [r.year, r]));\nreturn by.get(args.year)?.canton;', 'silent'],
      ['a template', 'return rows.map((r) => `${r.year} ${r[`canton`]}`);', 'silent'],
      [
        'constants',
        'const K = { c: "canton" } as const;\nexport const read = (rows) => rows.map((r) => [r.year, r[K.c]]);',
        'silent',
      ],
      [
        'an enum',
        'enum K { C = "canton" }\nexport const read = cached(async (row) => [row.year, row[K.C]]);',
        'silent',
      ],
      [
        'a method',
        'class A { #rows = []; read() { return this.#rows.filter((a) => a.year).map((b) => b.canton); } }',
        'silent',
      ],
      [
        'a member of an object',
        'module.exports = { async read() { const { data } = await get(); return data.map((r) => r.year + r.canton); } };',
        'silent',
      ],
      [
        'the handler of a tool',
        'server.tool("read", {}, async ({ year, limit }) => (await load()).filter((r) => r.year === year).slice(0, limit).map((r) => r.canton));',
        'silent',
      ],
      ['a stream', 'stream.pipe(csv()).on("data", (line) => log(line.year, line.canton));', 'silent'],
      ['a promise', 'return load().then((all) => all.map((r) => r.year + r.canton));', 'silent'],
      ['a library', 'return _.sortBy(rows.filter((r) => r.year), (x) => x.canton);', 'silent'],
      [
        'a record made from a header',
        'const [head, ...lines] = args.text.split("\\n");\nreturn lines.map((l) => Object.fromEntries(head.split(",").map((h, i) => [h, l.split(",")[i]]))).map((r) => r.year + r.canton);',
        'silent',
      ],
    ],
  ],
])('a missing field in %s', (language, cases) => {
  test.each(cases)('is found through %s', async (_, code, miss) => {
    expect(await run(language, code)).toMatchObject({ found: [`canton ${miss}`], gaps: '' });
  });
});

describe.each<['py' | 'ts', [string, string][]]>([
  [
    'py',
    [
      [
        'arguments that share a name with a column',
        'return [r["pupils"] for r in rows if r["year"] == args["year"]][: args["limit"]]',
      ],
      [
        'a parameter in another case',
        'def read(rows, wanted):\n    return [r for r in rows if r["year"] == wanted["Year"] and wanted["on"]]',
      ],
      [
        'a dictionary that it builds',
        'out = [{"year": r["year"], "Pupils": 1, "n": 2} for r in rows]\nreturn [(o["year"], o["Pupils"], o["n"]) for o in out]',
      ],
      [
        'sums',
        'by = {}\nfor r in rows:\n    s = by.setdefault(r["year"], {"pupils": 0, "n": 0})\n    s["n"] += 1\n    s["pupils"] += 1\nreturn by["2025"], [v["n"] for v in by.values()]',
      ],
      [
        'a defaultdict',
        'by = defaultdict(lambda: dict(pupils=0, n=0))\nfor r in rows:\n    by[r["year"]]["n"] += by[r["year"]]["pupils"]',
      ],
      [
        'a field that it adds',
        'for r in rows:\n    r["share"] = r["pupils"]\nreturn sorted(rows, key=lambda x: x["share"])',
      ],
      [
        'a field that it adds if it is absent',
        'for r in rows:\n    if "share" not in r:\n        r["share"] = r["pupils"]',
      ],
      [
        'a field that a helper adds',
        'def mark(xs):\n    for x in xs:\n        x.update(rank=1)\ndef read(rows):\n    mark(rows)\n    return [(r["year"], r["rank"]) for r in rows]',
      ],
      [
        'what a helper builds',
        'def sums(xs):\n    return [{"year": 1, "pupils": 2, "mean": 3} for x in xs]\ndef read(rows):\n    return rows[0]["year"], [(s["year"], s["pupils"], s["mean"]) for s in sums(rows)]',
      ],
      ['either of two spellings', 'return [r.get("District") or r.get("district") for r in rows]'],
      ['a default that is the other name', 'return [r.get("district", r.get("canton")) for r in rows]'],
      ['a choice by presence', 'return [r["canton"] if "canton" in r else r["district"] for r in rows]'],
      [
        'a choice by presence, the other way round',
        'return [r["district"] if "district" in r else r["canton"] for r in rows]',
      ],
      [
        'a search through names',
        'for r in rows:\n    for k in ("District", "district"):\n        if k in r:\n            yield r[k]',
      ],
      ['a chain of choices', 'return [r["a"] if "a" in r else r["b"] if "b" in r else r["year"] for r in rows]'],
      [
        'a second try',
        'for r in rows:\n    try:\n        d = r["District"]\n    except KeyError:\n        d = r["district"]',
      ],
      [
        'the environment, and a request',
        'x = client.get("https://example.invalid/a", timeout=os.environ["T"]).headers["etag"]\nreturn [r["year"] for r in rows]',
      ],
      ['comments and docstrings', '"""r["canton"]"""\nreturn [r["year"] for r in rows]  # r["canton"]'],
      ['a text that is searched', 'return [r for r in rows if "Stadt" in r["district"]]'],
      [
        'another function',
        'def other(r):\n    return r["canton"]\ndef read(rows):\n    return [r["year"] for r in rows]',
      ],
    ],
  ],
  [
    'ts',
    [
      [
        'built-ins',
        'log(rows.length, Math.PI, process.env.X, args.limit, args.year);\nreturn rows.map((r) => r.district.length + r.toString());',
      ],
      [
        'an accumulator',
        'return rows.reduce((a, r) => ({ pupils: a.pupils + r.pupils, n: a.n + 1 }), { pupils: 0, n: 0 });',
      ],
      [
        'groups that it builds',
        'const by = {};\nfor (const r of rows) (by[r.year] ??= { year: r.year, n: 0 }).n++;\nreturn Object.entries(by).map(([k, g]) => g.year + g.n);',
      ],
      [
        'mapped records',
        'return rows.map((r) => ({ year: r.year, count: r.pupils })).sort((a, b) => a.count - b.count || a.year - b.year);',
      ],
      ['a merger', 'return rows.map((r) => ({ ...r, ...extra(r.year) })).map((m) => m.pupils + m.label);'],
      ['either of two spellings', 'return rows.map((r) => r.District ?? r.district);'],
      [
        'parsed arguments',
        'const { year, limit } = Schema.parse(args);\nreturn rows.filter((r) => r.year === year).slice(0, limit);',
      ],
      [
        'a response and an error',
        'try { const res = await fetch(u); if (!res.ok) log(res.status); return parse(await res.text()).data.map((r) => r.year); } catch (e) { log(e.message); }',
      ],
      ['a type', 'type T = Row["canton"];\nconst x: typeof rows[0]["canton"] = 1;\nreturn rows.map((r) => r.year);'],
    ],
  ],
])('in %s, no field is seen', (language, cases) => {
  test.each(cases)('in %s', async (_, code) => {
    expect(await run(language, code)).toMatchObject({ found: [], status: 'clean', gaps: '' });
  });
});

test.each<['py' | 'ts', string]>([
  ['py', 'df = pd.read_csv(URL).rename(columns={"district": "town"})'],
  ['py', 'df = pd.read_csv(URL)\ndf.rename({"district": "town"}, axis=1, inplace=True)'],
  ['py', 'df = pd.read_csv(URL)\ndf.columns = ["town", "year", "pupils"]'],
  ['py', 'df = pd.read_csv(URL, header=0, names=["town", "year", "pupils"])'],
  ['py', 'df = pd.read_csv(URL).groupby("year").size().reset_index(name="town")'],
  ['py', 'df = next(csv.DictReader(args.text, fieldnames=("town", "year")))'],
  ['py', 'df = db.execute("SELECT year, district AS town FROM pupils").fetchone()'],
  ['ts', "const [df] = parse(args.text, { columns: ['town', 'year'] });"],
  ['ts', "const [df] = Papa.parse(args.text, { transformHeader: (h) => (h === 'district' ? 'town' : h) }).data;"],
])('a name that the code gives itself is not missed, while another is: %s %s', async (language, code) => {
  const { found } = await run(language, `${code}\nreturn [df["year"], df["pupils"], df["town"], df["canton"]]`);
  expect(found).toEqual([expect.stringMatching(/^canton /)]);
});

test('a name may come from the other side of a join', async () => {
  const { report, found } = await run(
    'py',
    'df = pd.DataFrame(rows).merge(args.census)\nreturn df["year"], df["area"]',
  );
  expect(found).toEqual([]);
  expect(probeIn(report, 'schema-field').leftOut?.[0]?.reason).toBe('the code may supply it itself');
});

test('names and helpers of other modules are followed', async () => {
  const python = await run(
    'py',
    'from .names import KEY\nfrom src import names as n\ndef read(row):\n    return row["year"], row[KEY], row[n.OTHER]',
    {
      files: { 'src/names.py': 'KEY = "canton"\nOTHER = "Pupils"\n' },
    },
  );
  expect(python.found).toEqual(['canton KeyError', 'Pupils KeyError']);
  const script = await run(
    'ts',
    'import { KEY } from "./names.js";\nexport const read = (row) => [row.year, row[KEY]];',
    {
      files: { 'src/names.ts': 'export const KEY = "canton";' },
    },
  );
  expect(script.found).toEqual(['canton silent']);
});

test('another spelling is found alone, with its line and both forms', async () => {
  const { report } = await run('py', 'pass\nreturn [r.get("Dis_trict") for r in rows]');
  expect(report.findings).toMatchObject([
    {
      rule: 'schema-field/other-spelling',
      location: { file: 'src/a.py', line: 3 },
      message: expect.stringMatching(/"Dis_trict".*"district".*silent/),
    },
  ]);
});

test.each([
  ['lower', 'straße', 'Straße'],
  ['upper', 'STRASSE', 'Straße'],
  ['casefold', 'strasse', 'Straße'],
])('a declared %s is applied', async (normalised, right, sent) => {
  const options = { reply: `${sent},Jahr\na,1\n`, more: `normalised = "${normalised}"` };
  expect((await run('py', `return [r["${right}"] for r in rows]`, options)).status).toBe('clean');
  expect((await run('py', `return [r["${sent}"] for r in rows]`, options)).found).toEqual([`${sent} KeyError`]);
});

test('an ignored name is listed, and not reported', async () => {
  const { found, report } = await run('py', 'return [(r["year"], r["canton"]) for r in rows]', {
    site: 'ignore = ["canton"]',
  });
  expect(found).toEqual([]);
  expect(probeIn(report, 'schema-field').leftOut).toContainEqual({
    subject: 'canton in read',
    reason: expect.stringContaining('ignored'),
  });
});

test('what may or may not be a record is a gap', async () => {
  const { found, gaps } = await run('py', 'return rows[0]["year"], [s["mean"] for s in library.summarise(rows)]');
  expect([found, gaps]).toEqual([[], expect.stringContaining('"mean"')]);
});

test('arguments alone do not make a site measured', async () => {
  const code = 'export const read = ({ year, limit }) => load().filter((r) => r.jahr === year).slice(0, limit);';
  expect(await run('ts', code)).toMatchObject({ found: [], status: 'unmeasured' });
});

test('a function that joins two datasets is held against each for its own part', async () => {
  const manifest = dataset(serve(TABLE)) + dataset(serve('district,area\nUster,28\n'), { id: 'areas' });
  const code =
    'def read(a, b):\n    return [(x["pupils"], y["area"], y["size"]) for x in a for y in b if x["district"] == y["district"]]';
  const report = await auditFiles({ 'a.py': code, 'schema_fields.toml': manifest }, 'schema-field');
  expect(report.findings).toMatchObject([{ subject: 'size', evidence: expect.stringContaining('areas:') }]);
  expect(gapsIn(report)).toBe('');
});

describe('JSON records', () => {
  const reply = {
    type: 'FeatureCollection',
    features: [
      { type: 'Feature', id: 1, properties: { name: 'a', owner: null }, tags: [] },
      { type: 'Feature', id: 2, properties: { name: 'b', area: 2 }, tags: [{ id: 1, label: 'x' }] },
    ],
  };
  test.each<['py' | 'ts', string, string[]]>([
    [
      'py',
      'body = get().json()\nprint(body["type"], body["total"])\nreturn [f["properties"]["area"] for f in body["features"]]',
      [],
    ],
    ['py', 'return [f.get("properties", {}).get("Name") for f in rows]', ['Name silent']],
    [
      'py',
      'for f in rows:\n    p = f["properties"]\n    print(p["name"], p["size"], p["owner"]["name"])',
      ['size KeyError'],
    ],
    ['py', 'def read(feature):\n    return [(t["id"], t["text"]) for t in feature["tags"]]', ['text KeyError']],
    ['py', 'def read(properties):\n    return properties["name"], properties["size"]', ['size KeyError']],
    [
      'ts',
      'return rows.map(({ properties: { name, size }, tags }) => [name, size, tags.length, tags[0]?.label]);',
      ['size silent'],
    ],
    ['ts', 'return rows.map((f) => [f.id, f.props.name]);', ['props TypeError']],
  ])('%s: %s', async (language, code, found) => {
    expect(await run(language, code, { reply })).toMatchObject({ found, gaps: '' });
  });

  test.each<[object, string]>([
    [[{ year: 1 }], ''],
    [{ data: [{ other: 1 }], result: { records: [{ year: 1 }] } }, ''],
    [[{ page: 1 }, [{ year: 1 }]], 'record_path = "1"'],
    [{ a: { b: [{ year: 1 }] } }, 'record_path = "a.b"'],
    [{ a: { x: { year: 1 }, y: { year: 2 } } }, 'record_path = "a"'],
  ])('are found in %j', async (body, more) => {
    expect(await run('py', 'return [r["year"] for r in rows]', { reply: body, more })).toMatchObject({
      status: 'clean',
      gaps: '',
    });
  });

  test.each<[object, string]>([
    [{ records: [] }, 'has no records'],
    [{ error: 'busy' }, '"error". Declare a "record_path"'],
    [[1, 2], 'no objects'],
  ])('are a gap in %j', async (body, gap) => {
    expect(await run('py', 'return [r["year"] for r in rows]', { reply: body })).toMatchObject({
      status: 'unmeasured',
      gaps: expect.stringContaining(gap),
    });
  });
});

test.each([
  [{ file: 'src/b.py' }, 'no file src/b.py'],
  [{ file: '../a.py' }, 'no file ../a.py'],
  [{ symbol: 'reads' }, 'src/a.py has no function "reads". Did you mean "read"?'],
  [{ symbol: 'B.read' }, 'has no function "B.read"'],
])('a site that is not there is named: %j', async (entry, gap) => {
  const manifest = dataset(serve(TABLE), { file: 'src/a.py', ...entry });
  const report = await auditFiles(
    { 'src/a.py': 'class A:\n    def read(r): return r["year"]\n', 'schema_fields.toml': manifest },
    'schema-field',
  );
  expect([report.verdict, gapsIn(report)]).toEqual(['INCOMPLETE', expect.stringContaining(gap)]);
});

test('code that does not parse, or never ends, is a gap or is measured, and no fault of ours', async () => {
  expect((await run('py', 'return [r["year"] for r in')).gaps).toMatch(/src\/a.py:\d does not parse/);
  expect(
    (
      await run(
        'py',
        'A = B\nB = A\ndef f(x): return f(f(x))\ndef read(rows):\n    return [(r["year"], r[A]) for r in f(rows)] + read(rows)',
      )
    ).status,
  ).toBe('clean');
  expect((await run('ts', `return ${'['.repeat(20_000)}${']'.repeat(20_000)};`)).gaps).toMatch(
    /does not parse|too deeply/,
  );
});
