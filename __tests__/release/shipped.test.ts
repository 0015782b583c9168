import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { JsonObject } from '../../src/model/json';
import { commit } from '../../src/tooling/scripted-project';
import { gitIn, npmRegistry, pythonIndex, repository, said, simplePages, type Wheel } from '../support/packages';
import { brief, folder, gapsIn, probeIn, steward } from '../support/run';

const HOME = 'https://code.example/shop/books';
const pyproject = (version: string) => `[project]\nname = "books"\nversion = "${version}"\n`;
const wheel = (version: string, more: Partial<Wheel> = {}): Wheel => ({ name: 'books', version, home: HOME, ...more });
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

function project(version: string, tags: string[], files: JsonObject = {}) {
  const dir = repository({ 'pyproject.toml': pyproject(version), ...files }, ...tags);
  gitIn(dir, 'remote', 'add', 'origin', 'git@code.example:Shop/books.git');
  return dir;
}

async function shipped(dir: string, wheels: Wheel[], ...more: string[]) {
  const { env } = await pythonIndex(simplePages(wheels, 'json'));
  return (await steward(['--dir', dir, '--only', 'shipped', ...more], { env })).report;
}

describe('a name on an index', () => {
  test.each([
    ['another repository', 'https://code.example/shop/books-fork'],
    ['nothing', undefined],
  ])('that points at %s is skipped, and not installed', async (_, home) => {
    const { env, requests } = await pythonIndex(simplePages([wheel('9.0.0', { home })], 'json'));
    const { report } = await steward(['--dir', project('1.0.0', []), '--only', 'shipped,published,yank'], { env });
    for (const id of ['shipped', 'published', 'yank'])
      expect(probeIn(report, id).reason).toMatch(/may be a stranger's/);
    expect(requests.filter((request) => request.endsWith('.whl'))).toEqual([]);
  });

  test('counts once the settings name it', async () => {
    const dir = project('1.0.0', ['v1.0.0'], { 'mcp-steward.yml': 'package: pypi:Books' });
    expect((await shipped(dir, [wheel('1.0.0', { home: undefined })])).verdict).toBe('PASS');
  });

  test('that nobody has taken is no finding unless it is named', async () => {
    expect(probeIn(await shipped(project('1.0.0', []), []), 'shipped').reason).toMatch(
      /does not exist.*package: pypi:books/,
    );
  });
});

describe('versions', () => {
  test.each<[string, string, string[], Wheel[], string[]]>([
    ['in step', '1.0', ['v1.0.0'], [wheel('1.0.0')], []],
    [
      'a tag that was never published',
      '1.1.0',
      ['v1.0.0', 'v1.1.0'],
      [wheel('1.0.0')],
      ['error shipped/unpublished books'],
    ],
    ['a manifest that is ahead', '1.1.0', ['v1.0.0'], [wheel('1.0.0')], ['warning shipped/unpublished books']],
    ['work on the next version', '1.1.0.dev0', ['v1.0.0', 'v1.1.0rc1'], [wheel('1.0.0')], []],
    ['a version that is set as it is published', '0.1.0', ['1.4.0'], [wheel('1.4.0')], []],
    ["another package's tags", '1.0.0', ['v1.0.0', 'cli-v3.0.0', 'v4'], [wheel('1.0.0')], []],
    [
      'an index that is ahead',
      '1.0.0',
      ['v1.0.0'],
      [wheel('1.0.0'), wheel('1.1.0')],
      ['warning shipped/index-ahead books'],
    ],
    ['a pre-release on the index', '1.0.0', ['v1.0.0'], [wheel('1.0.0'), wheel('2.0.0b1')], []],
    [
      'a yanked latest',
      '1.1.0',
      ['v1.0.0', 'v1.1.0'],
      [wheel('1.0.0'), wheel('1.1.0', { yanked: true })],
      ['error shipped/withdrawn books'],
    ],
    [
      'a mistyped version, yanked long ago',
      '1.1.0',
      ['v1.1.0'],
      [wheel('10.0.0', { yanked: true, time: '2025-01-01' }), wheel('1.1.0', { time: '2025-02-01' })],
      [],
    ],
  ])('%s', async (_, version, tags, wheels, expected) => {
    const report = await shipped(project(version, tags), wheels, '--metadata-only');
    expect(brief(report.findings)).toEqual(expected);
    expect(probeIn(report, 'shipped').examined).toBeGreaterThan(0);
  });
});

test('no tags, and a shallow clone, are two different gaps', async () => {
  expect(gapsIn(await shipped(project('1.0.0', []), [wheel('1.0.0')]))).toMatch(/^[^\n]*NO_TAGS[^\n]*$/);
  const [source, clone] = [project('1.0.0', ['v1.0.0'], { 'mcp-steward.yml': 'package: pypi:books' }), folder()];
  commit(source, {}, 'fix: return every loan');
  gitIn(clone, 'clone', '--depth=1', `file://${source}`, '.');
  const report = await shipped(clone, [wheel('1.0.0')]);
  expect([report.verdict, report.findings]).toEqual(['WARN', []]);
  expect(gapsIn(report)).toMatch(/^[^\n]*shallow[^\n]*fetch-depth: 0\.$/);
});

test.each([
  ['fix(loans): return every loan', 0, /with 1 fix/],
  ['refactor!: drop the old tool', 0, /with 1 breaking change/],
  ['chore: tidy', 6, /^$/],
  ['chore: tidy', 9, /1 commit since v1\.0\.0\. The oldest has waited/],
])('an unreleased "%s" after %d days', async (message, days, expected) => {
  const dir = project('1.0.0', ['v1.0.0']);
  commit(dir, {}, message);
  expect(said(await shipped(dir, [wheel('1.0.0')], '--now', inDays(days)))).toMatch(expected);
});

test('one package of a workspace is held against its own tags and commits', async () => {
  const manifest = { name: '@shop/books', version: '1.0.0', repository: HOME };
  const dir = repository(
    { 'packages/books/package.json': manifest },
    '@shop/books@1.0.0',
    'v5.0.0',
    '@shop/loans@2.0.0',
  );
  commit(dir, { 'packages/loans/index.js': '' }, 'fix: return every loan');
  const { env } = await npmRegistry({ '@shop/books': { '1.0.0': manifest } });
  const audit = async () =>
    (await steward(['--dir', join(dir, 'packages/books'), '--only', 'shipped'], { env })).report;
  expect((await audit()).verdict).toBe('PASS');
  commit(dir, { 'packages/books/index.js': '' }, 'fix: find every book');
  expect((await audit()).findings).toMatchObject([
    { rule: 'shipped/unreleased', location: { file: 'packages/books/package.json' } },
  ]);
});

describe('the content of a release', () => {
  const tagged = { 'src/books/__init__.py': '__version__ = "0"\nlend(2)\n' };

  test.each<[string, Record<string, string>, RegExp]>([
    [
      'other code',
      { 'books/__init__.py': '__version__ = "0"\nlend(1)\n' },
      /differs from the tag v1\.0\.0[^]*books\/__init__\.py/,
    ],
    ['other line ends', { 'books/__init__.py': '__version__ = "0"\r\nlend(2)\r\n' }, /^$/],
    [
      'a stamped version, and a generated module',
      { 'books/__init__.py': '__version__ = "1.0.0"\nlend(2)\n', 'books/api.py': '' },
      /^$/,
    ],
  ])('with %s', async (_, files, expected) => {
    expect(said(await shipped(project('1.0.0', ['v1.0.0'], tagged), [wheel('1.0.0', { files })]))).toMatch(expected);
  });

  test('is not fetched with --metadata-only', async () => {
    const wheels = [wheel('1.0.0', { files: { 'books/__init__.py': 'lend(1)' } })];
    expect((await shipped(project('1.0.0', ['v1.0.0'], tagged), wheels, '--metadata-only')).verdict).toBe('PASS');
  });

  test('that is all built is compared by its requirements', async () => {
    const manifest = { name: 'books', version: '1.0.0', repository: HOME, dependencies: { shelves: '^2.0.0' } };
    const { env } = await npmRegistry({
      books: { '1.0.0': { ...manifest, dependencies: { shelves: '^1.2.0' }, $files: { 'dist/main.js': '' } } },
    });
    const { report } = await steward(
      ['--dir', repository({ 'package.json': manifest }, 'v1.0.0'), '--only', 'shipped'],
      { env },
    );
    expect(said(report)).toContain('shelves is ^1.2.0, and in the tag ^2.0.0');
    expect(probeIn(report, 'shipped').leftOut).toEqual([{ subject: '1 file', reason: 'built, and so not in the tag' }]);
  });
});

test.each([
  [undefined, 'warning shipped/index-ahead books'],
  ['It loses loans.', 'warning shipped/withdrawn books'],
])('npm is ahead only with a release that a plain install gives (deprecated: %s)', async (deprecated, finding) => {
  const dir = repository({ 'package.json': { name: 'books', version: '1.0.0' } }, 'v1.0.0');
  const { env } = await npmRegistry({ books: { '1.0.0': {}, '1.1.0': { deprecated } } });
  const { report } = await steward(['--dir', dir, '--package', 'npm:books', '--only', 'shipped', '--metadata-only'], {
    env,
  });
  expect(brief(report.findings)).toEqual([finding]);
});
