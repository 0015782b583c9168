import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { compared, table, type Tree } from '../support/copies';
import { lines, repository } from '../support/project';
import { brief, folder, gapsIn } from '../support/run';

const group = (repos: string[], more = {}) =>
  table('group', { name: 'client', ...more }) +
  repos.map((repo) => table('group.site', { repo, file: 'c.py' })).join('');
const vendored = (manifest: string, checkouts?: Tree | string) =>
  compared('vendored-copy', { 'vendored.toml': manifest }, checkouts);
const code = (version: string, attempts = 3) =>
  lines(`# VENDORED COPY (${version})`, '# Zürich', `ATTEMPTS = ${attempts}`);
const PAIR = group(['o/a', 'o/b']);

test('the starter finds a change that kept its version', async () => {
  const { report, probe } = await vendored(readFileSync('templates/vendored.toml', 'utf8'), {
    'books-mcp/src/books/sparql.py': code('v1'),
    'example/films-mcp/src/films/sparql.py': code('v1', 5),
  });
  expect(brief(report.findings)).toEqual([
    'error vendored-copy/differs sparql-client',
    'warning vendored-copy/stale-marker sparql-client',
  ]);
  expect(report.findings[0]).toMatchObject({
    location: { file: 'vendored.toml', line: 5 },
    evidence: expect.stringMatching(/films\/sparql\.py: 3 lines, sha256 \w{12}, differs from line 3 on/),
  });
  expect(probe.copies).toEqual({ read: 2, declared: 2 });
});

test.each<[string, string | Buffer, string | Buffer, string[]]>([
  ['equal files need no marker', 'x = 1\n', 'x = 1\n', []],
  ['a raised version', code('v1'), code('v2', 5), ['differs', 'split-marker']],
  ['a lost marker', code('v1'), 'x = 1\n', ['differs', 'missing-marker']],
  ['white space counts', 'x = 1\n', 'x = 1', ['differs', 'missing-marker']],
  ['equal binaries', Buffer.from([1, 2, 0, 0, 3]), Buffer.from([1, 2, 0, 0, 3]), []],
  ['binaries that differ in a line end', Buffer.from([1, 2, 0, 0, 10]), Buffer.from([1, 2, 0, 0, 13]), ['differs']],
])('%s', async (_, a, b, rules) => {
  const { report, probe } = await vendored(PAIR, { 'a/c.py': a, 'b/c.py': b });
  expect(report.findings.map(({ rule }) => rule)).toEqual(rules.map((rule) => `vendored-copy/${rule}`));
  expect(probe).toMatchObject({ examined: 2, gaps: [] });
});

test('the same text, saved another way, is listed and no finding', async () => {
  const { probe } = await vendored(group(['o/a', 'o/b', 'o/c']), {
    'a/c.py': code('v1'),
    'b/c.py': `\ufeff${code('v1').replaceAll('\n', '\r\n')}`,
    'c/c.py': Buffer.from(`\ufeff${code('v1')}`, 'utf16le'),
  });
  expect([probe.status, probe.leftOut?.map(({ subject }) => subject)]).toEqual(['clean', ['o/b/c.py', 'o/c/c.py']]);
});

test("a marker may be in Python's syntax", async () => {
  const manifest = group(['o/a', 'o/b'], { marker: String.raw`(?im)^rev = (?P<rev>\d+)` });
  const { report } = await vendored(manifest, { 'a/c.py': '\nREV = 4\n', 'b/c.py': '\nREV = 5\n' });
  expect(report.findings.at(-1)?.evidence).toBe('o/a/c.py: 4\no/b/c.py: 5');
});

test('a marker that never finishes is a gap, and the files are still compared', async () => {
  const manifest = group(['o/a', 'o/b'], { marker: '^(a+)+$' });
  const { report } = await vendored(manifest, { 'a/c.py': `${'a'.repeat(60)}!`, 'b/c.py': 'a' });
  expect(brief(report.findings)).toEqual(['error vendored-copy/differs client']);
  expect(gapsIn(report)).toBe('client: Its marker takes too long on o/a/c.py.');
});

test('one copy alone is not measured', async () => {
  const { code: exit, probe, report } = await vendored(PAIR, { 'a/c.py': code('v1') });
  expect([exit, probe.status, probe.copies]).toEqual([3, 'unmeasured', { read: 1, declared: 2 }]);
  expect(gapsIn(report)).toContain('o/b is not checked out');
});

test('one folder does not stand for two owners', async () => {
  const { probe, report } = await vendored(group(['one/a', 'two/a']), { 'a/c.py': code('v1') });
  expect(probe.status).toBe('unmeasured');
  expect(gapsIn(report)).toContain('Check it out as two/a');
});

test('a link cannot leave its checkout, even inside one repository', async () => {
  const root = repository({ 'a/c.py': code('v1'), 'b/README.md': '' });
  symlinkSync('../a/c.py', join(root, 'b/c.py'));
  expect(gapsIn((await vendored(PAIR, root)).report)).toContain(
    'o/b: c.py cannot be read: it is a symlink that leaves',
  );
});

test('the audited checkout stands for its own repository', async () => {
  const dir = repository({ 'vendored.toml': PAIR, 'c.py': code('v2', 5) });
  execFileSync('git', ['remote', 'add', 'origin', 'git@example.invalid:O/a.git'], { cwd: dir });
  const { report } = await compared('vendored-copy', dir, folder({ 'a/c.py': code('v1'), 'b/c.py': code('v1') }));
  expect(report.findings.at(-1)?.evidence).toBe('o/a/c.py: v2\no/b/c.py: v1');
});

test.each([
  ['# Nothing yet.\n', ': the manifest declares no [[group]]'],
  [group(['o/a']), ':1: this [[group]] needs two or more'],
  [group(['o/a', 'o/a']), ':6: this [[group.site]] names the same code'],
  [PAIR + PAIR, ':9: this [[group]] has the same "name"'],
  [group(['o/a', 'o/b'], { marker: '(' }), ':1: this [[group]] needs a regular expression'],
  [group(['o/a', 'o/b'], { marker: 'v1' }), ':1: this [[group]] needs a group in "marker"'],
  [PAIR.replace('c.py', '../b/c.py'), ':3: this [[group.site]] has a path for "file" that leaves'],
])('a bad manifest is a settings error: %#', async (manifest, problem) => {
  const { code: exit, stderr } = await vendored(manifest);
  expect([exit, stderr]).toEqual([2, expect.stringContaining(`vendored.toml${problem}`)]);
});
