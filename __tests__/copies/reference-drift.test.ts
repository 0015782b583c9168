import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { JITTERED, STEADY } from '../../src/model/copy-examples';
import { compared, table, type Tree } from '../support/copies';
import { lines, placed, repository } from '../support/project';
import { brief, cli, folder, gapsIn, probeIn, steward } from '../support/run';

const TEMPLATE = table('template', { file: 'reference/retry.py', symbol: 'wait' });
const property = (more = {}) =>
  table('template.property', { id: 'jitters', kind: 'calls', any_of: ['random.random'], ...more });
const adoption = (name: string, more = {}) =>
  table('template.adoption', { repo: `o/${name}`, file: 'a.py', symbol: 'wait', ...more });
const project = (code: string, ...manifest: string[]) => ({
  'reference/adoption.toml': manifest.join(''),
  'reference/retry.py': code,
});
const drift = (files: Tree | string, checkouts?: Tree | string) => compared('reference-drift', files, checkouts);
const ONE_COPY = project(JITTERED, TEMPLATE, property(), adoption('a'));

test('a stale template comes first, and a lagging copy is placed at its entry', async () => {
  const files = project(STEADY, TEMPLATE, property(), adoption('a'), adoption('b'), 'since = 2026-03-01\n');
  const { report, code, args } = await drift(files, { 'a/a.py': JITTERED, 'o/b/a.py': STEADY });
  expect(code).toBe(1);
  expect(brief(report.findings)).toEqual([
    'error reference-drift/stale-template wait in reference/retry.py',
    'warning reference-drift/unadopted wait in o/b/a.py',
  ]);
  expect(report.findings[0]?.evidence).toContain('Held by 1 of 2 copies read, such as wait in o/a/a.py');
  expect(report.findings[1]).toMatchObject({
    location: { file: 'reference/adoption.toml', line: 12 },
    evidence: expect.stringMatching(/a\.py:1 calls time\.sleep[^]*since 2026-03-01/),
  });
  const { report: rest } = await steward([...args, '--skip', 'REFERENCE_STALE']);
  expect(rest.findings.map(({ rule }) => rule)).toEqual(['reference-drift/unadopted']);
});

test('paths are read from --dir, and reported from the root', async () => {
  const files = Object.entries(project(STEADY, TEMPLATE, property())).map(([file, text]) => [`skill/${file}`, text]);
  const { report } = await drift(join(repository(Object.fromEntries(files)), 'skill'));
  expect(placed(report.findings)).toEqual(['reference-drift/stale-template skill/reference/retry.py:1']);
});

test('the starter is read as it is, and as Windows saves it', async () => {
  const body = 'return min(20, random.random())';
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const saved = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding);
    const { probe } = await drift(
      {
        'reference/adoption.toml': saved(readFileSync('templates/adoption.toml', 'utf8')),
        'reference/retry.py': saved(lines('def fetch_with_retry():', `    ${body}`)),
      },
      { 'books-mcp/src/books/client.py': saved(lines('class Client:', `    def fetch(self): ${body}`)) },
    );
    expect(probe).toMatchObject({ status: 'clean', gaps: [], copies: { read: 1, declared: 1 } });
  }
});

describe('what cannot be read', () => {
  test('each copy is a gap with its cause, and the report counts the rest', async () => {
    const names = ['good', 'absent', 'moved', 'broken', 'renamed', 'twice', 'linked'];
    const root = folder({
      'good/a.py': JITTERED,
      'moved/b.py': JITTERED,
      'broken/a.py': 'x = 1\ndef wait(:\n',
      'renamed/a.py': JITTERED.replace('wait', 'waits'),
      'twice/a.py': lines('class A:', '    def wait(self): pass', 'class B:', '    def wait(self): pass'),
      'linked/b.py': '',
      'partial/a.py': JITTERED,
    });
    symlinkSync(join(root, 'good/a.py'), join(root, 'linked/a.py'));
    const adoptions = [...names.map((name) => adoption(name)), adoption('partial', { also: ['gone.py'] })];
    const { report, probe, args } = await drift(project(JITTERED, TEMPLATE, property(), ...adoptions), root);
    expect(report).toMatchObject({ verdict: 'WARN', findings: [] });
    expect(probe.gaps.map(({ reason }) => reason)).toEqual([
      'o/absent is not checked out under --repos-root.',
      'o/moved: It has no file a.py.',
      'o/broken: a.py:2 does not parse.',
      'o/renamed: a.py does not define "wait". Did you mean "waits"?',
      'o/twice: "wait" in a.py could be A.wait or B.wait. Name one in full.',
      'o/linked: a.py cannot be read: it is a symlink that leaves the project.',
      'o/partial: It has no file gone.py.',
    ]);
    for (const format of ['text', 'markdown', 'html'])
      expect((await cli([...args, '--format', format])).stdout).toContain('1 of 8 copies read');
  });

  test('with no copy read, a sound template does not make the probe clean', async () => {
    const { code, probe, report } = await drift(ONE_COPY);
    expect([code, probe.status, probe.copies]).toEqual([3, 'unmeasured', { read: 0, declared: 1 }]);
    expect(gapsIn(report)).toContain('Without --repos-root');
  });

  test('copies are judged even if their template does not parse', async () => {
    const { report } = await drift({ ...ONE_COPY, 'reference/retry.py': 'def (' }, { 'a/a.py': STEADY });
    expect(brief(report.findings)).toEqual(['warning reference-drift/unadopted wait in o/a/a.py']);
    expect(gapsIn(report)).toBe('reference/retry.py:1 does not parse.');
  });

  test.each([
    ['is not listed', JITTERED, 'shows only in policy.py, which "also" does not list'],
    ['does not parse', 'def wait(:', 'may be held by a helper, but policy.py:1 does not parse'],
  ])('a helper that %s is no finding', async (_, helper, gap) => {
    const copy = lines('import policy', 'def wait(n): policy.wait(n)');
    const { report, probe } = await drift(ONE_COPY, { 'a/a.py': copy, 'a/policy.py': helper });
    expect([report.findings, probe.status]).toEqual([[], 'unmeasured']);
    expect(gapsIn(report)).toContain(gap);
  });

  test('code that is nested too deeply is a gap', async () => {
    const { report } = await drift(ONE_COPY, { 'a/a.py': `wait = ${'1 + '.repeat(50_000)}1\n` });
    expect(gapsIn(report)).toBe('o/a: a.py is too deeply nested to be followed.');
  });
});

describe('unanimity', () => {
  const wait = (...body: string[]) => lines('def wait(client):', ...body.map((line) => `    ${line}`));
  const OLD = wait('client.request("GET")', 'raise RuntimeError()');
  const repaired = (name: string) =>
    lines(`def ${name}(): log.debug("again")`, 'class Down(Exception): pass') +
    wait('try: client.get()', `except OSError: ${name}()`, 'raise Down()');
  const vote = async (copies: string[], head = '') => {
    const names = ['a', 'b', 'c', 'd'];
    const checkouts = Object.fromEntries(copies.map((code, at) => [`${names[at]}/a.py`, code]));
    const run = await drift(project(OLD, head, TEMPLATE, ...names.map((name) => adoption(name))), checkouts);
    return { ...run, habits: run.report.findings.map(({ message }) => /^It (\w+ \S+),/.exec(message)?.[1]) };
  };
  const THREE = ['note', 'note', 'tell'].map(repaired);

  test('finds what all copies added and dropped, and not their own names', async () => {
    const { habits } = await vote(THREE);
    expect(habits).toEqual(['lacks call:debug', 'lacks call:get', 'lacks except:OSError', 'has raise:RuntimeError']);
  });

  test('one copy that sides with the template ends it', async () => {
    expect((await vote([...THREE, OLD])).habits).toEqual([]);
  });

  test('two copies and no property are nothing to go by', async () => {
    const { habits, probe } = await vote(THREE.slice(1));
    expect([habits, probe.status]).toEqual([[], 'unmeasured']);
  });

  test('what is ignored is listed', async () => {
    const { habits, probe } = await vote(
      THREE,
      '[unanimity]\nignore = ["call:log.debug", "call:get", "catch:OSError"]\n',
    );
    expect(habits).toEqual(['has raise:RuntimeError']);
    expect(probe.leftOut).toContainEqual({ subject: 'call:debug', reason: 'ignored by [unanimity]' });
  });

  test('a template that is ahead of all its copies is not stale', async () => {
    const ahead = `${JITTERED}    print(float(n))\n`;
    const files = project(ahead, TEMPLATE, property(), adoption('a'), adoption('b'), adoption('c'));
    const { report } = await drift(files, { 'a/a.py': STEADY, 'b/a.py': STEADY, 'c/a.py': STEADY });
    expect(report.findings.map(({ rule }) => rule)).toEqual(Array(3).fill('reference-drift/unadopted'));
  });

  test('what a property covers is reported once', async () => {
    const files = project(STEADY, TEMPLATE, property(), adoption('a'), adoption('b'), adoption('c'));
    const { report } = await drift(files, { 'a/a.py': JITTERED, 'b/a.py': JITTERED, 'c/a.py': JITTERED });
    expect(report.findings.map(({ rule }) => rule)).toEqual(['reference-drift/stale-template']);
  });
});

describe('unmapped code', () => {
  test('a missing manifest is a finding only when asked for', async () => {
    const dir = folder({ 'reference/retry.ts': 'export {};' });
    const statusWith = async (only: string) =>
      probeIn((await steward(['--dir', dir, '--only', only])).report, 'reference-drift').status;
    const statuses = await Promise.all(['project', 'reference-drift', 'MANIFEST_MISSING'].map(statusWith));
    expect(statuses).toEqual(['skipped', 'findings', 'findings']);
    expect((await drift({ 'reference/notes.md': '# Notes' })).probe.status).toBe('skipped');
  });

  test('documents, tests and exempt files need no mapping', async () => {
    const others = ['__init__.py', 'test_retry.py', 'notes.md', 'demo.py', 'web/paging.ts'];
    const { report, probe } = await drift({
      ...project(JITTERED, 'unmapped_ok = ["./reference/demo.py"]\n', TEMPLATE, property()),
      ...Object.fromEntries(others.map((name) => [`reference/${name}`, '\n'])),
    });
    expect(brief(report.findings)).toEqual(['warning reference-drift/unmapped-template reference/web/paging.ts']);
    expect(probe.leftOut).toContainEqual({ subject: 'reference/demo.py', reason: 'listed under unmapped_ok' });
  });
});

test.each([
  [`${TEMPLATE}file = `, ':4 does not parse as TOML'],
  ['', ': the manifest declares no [[template]]'],
  [`\nschema = 2\n${TEMPLATE}`, ':2: the manifest has a "schema" other than 1'],
  [`[unanimity]\nignore = ["debug"]\n${TEMPLATE}`, ':1: [unanimity] needs "call:NAME"'],
  [table('template', { file: '../retry.py' }), ':1: this [[template]] has a path for "file" that leaves'],
  [TEMPLATE + property({ kind: 'says' }), ':4: this [[template.property]] needs "calls" or'],
  [TEMPLATE + property({ any_of: [] }), ':4: this [[template.property]] needs one or more texts'],
  [TEMPLATE + property({ any_of: ['random()'] }), ':4: this [[template.property]] needs plain dotted names'],
  [TEMPLATE + property({ kind: 'wraps', inner: ['a'] }), ':4: this [[template.property]] has no "outer"'],
  [TEMPLATE + property() + property(), ':8: this [[template.property]] has the same "id"'],
  [TEMPLATE + adoption('..'), ':4: this [[template.adoption]] needs "owner/name"'],
  [TEMPLATE + adoption('a', { file: '/b/a.py' }), ':4: this [[template.adoption]] has a path for "file" that leaves'],
  [TEMPLATE + adoption('a', { also: ['x\\..\\..\\b.py'] }), ':4: this [[template.adoption]] has a path for "also"'],
  [TEMPLATE + adoption('a') + adoption('A'), ':8: this [[template.adoption]] names the same code'],
])('a bad manifest is a settings error: %#', async (manifest, problem) => {
  const { code, stderr } = await drift(project(JITTERED, manifest));
  expect([code, stderr]).toEqual([2, expect.stringContaining(`reference/adoption.toml${problem}`)]);
});
