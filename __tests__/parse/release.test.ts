import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/model/limits';
import { filesIn } from '../../src/parse/release/archive';
import { kindOf } from '../../src/parse/release/commits';
import { wantOf } from '../../src/parse/release/failures';
import { pointsAt, repositoryPath } from '../../src/parse/release/repository';
import { SCHEMES } from '../../src/parse/release/schemes';
import { versionIn } from '../../src/parse/release/simple-page';
import { tarball } from '../../src/tooling/scripted-registry';

describe('an archive', () => {
  test('is read in memory, whatever its paths', async () => {
    const paths = ['../outside.js', `package/${'deep/'.repeat(30)}main.js`];
    const files = await filesIn(tarball(Object.fromEntries(paths.map((path) => [path, 'text']))));
    expect([...files].map(([path, bytes]) => [path, bytes.toString()])).toEqual(paths.map((path) => [path, 'text']));
  });

  test('that unpacks past the limit is refused', async () => {
    await expect(filesIn(gzipSync(Buffer.alloc(LIMITS.archiveBytes + 1), { level: 1 }))).rejects.toThrow(
      /more than 128 MiB/,
    );
    const zip = Buffer.from(zipSync({ 'a.py': new Uint8Array(LIMITS.archiveBytes + 1) }, { level: 0 }));
    await expect(filesIn(zip)).rejects.toThrow(/more than 128 MiB/);
  });

  test('that is cut short, or is gzipped twice, is refused', async () => {
    const whole = tarball({ 'package/main.js': 'text' });
    await expect(filesIn(whole.subarray(0, 40))).rejects.toThrow(/no whole/);
    await expect(filesIn(gzipSync(whole))).rejects.toThrow(/no tar/);
  });
});

test.each([
  ['npm', '>=1.2.0', { floor: '1.2.0', isCapped: false }],
  ['npm', '^1.2.0 || >=3', { floor: '1.2.0', isCapped: false }],
  ['npm', '~1.2', { floor: '1.2.0', isCapped: true }],
  ['npm', '*', { isCapped: false }],
  ['npm', 'latest', { isCapped: false }],
  ['npm', 'npm:racks@1', undefined],
  ['pypi', '', { isCapped: false }],
  ['pypi', '!=1.5,>=1.2,>1.0', { floor: '1.2', isCapped: false }],
  ['pypi', '==1.*', { floor: '1', isCapped: true }],
  ['pypi', '~=1.2', { floor: '1.2', isCapped: true }],
  ['pypi', 'newest', undefined],
] as const)('the bounds of %s "%s"', (registry, range, bounds) => {
  expect(SCHEMES[registry].bounds(range)).toEqual(bounds);
});

test.each([
  ['my_books-1.0-1-py3-none-any.whl', '1.0'],
  ['My.Books-1.0rc1.tar.gz', '1.0rc1'],
  ['my-books-2.0.zip', '2.0'],
  ['loans-1.0.tar.gz', undefined],
])('the version in %s', (filename, version) => expect(versionIn(filename, 'my-books')).toBe(version));

test.each([
  ['git+https://code.example/Shop/books.git', true],
  ['git+ssh://git@code.example/shop/books.git#main', true],
  ['git@code.example:shop/books', true],
  ['https://www.code.example/shop/books/tree/main/server', true],
  ['https://code.example/shop/books-2', false],
  ['https://code.example/shop', false],
  ['https://other.example/code.example/shop/books', false],
])('%s points at the repository: %s', (link, expected) => {
  expect(pointsAt([link], [repositoryPath('https://ann:key@code.example/shop/books.git')!])).toBe(expected);
});

test.each([
  ['Fix a crash on empty shelves', '', 'fix'],
  ['feat: lend twice', 'BREAKING CHANGE: lend takes a count', 'breaking'],
  ['fix(ci): pin the runner', '', 'other'],
  ['Fix typo', '', 'other'],
  ['Fixture for loans', '', 'other'],
])('the kind of "%s"', (subject, body, kind) => expect(kindOf({ hash: '', date: '', subject, body })).toBe(kind));

test.each([
  ["KeyError: 'SHOP_KEY'", /variable/],
  ['usage: books [-h] shelf', /argument/],
  ['const key = process.env.KEY.trim();\nTypeError: Cannot read properties of undefined', /variable/],
  ['Listening on http://127.0.0.1:3000', /HTTP/],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', /service/],
  ["ImportError: cannot import name 'API_KEY' from 'books.credentials'", /^broken$/],
  ["TypeError: Server.__init__() got an unexpected keyword argument 'description'", /^broken$/],
  ['the server exited with code 0. Its stderr is empty.', /^broken$/],
])('what a program lacks that says %j', (cause, want) => expect(wantOf(cause) ?? 'broken').toMatch(want));
