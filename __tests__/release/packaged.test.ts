import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { JsonObject } from '../../src/model/json';
import { gitIn, npmRegistry, program, repository, said } from '../support/packages';
import { brief, gapsIn, probeIn, steward } from '../support/run';

const REGISTRY = {
  shelves: { '1.0.0': { $files: { 'index.js': '' } } },
  racks: { '1.0.0': { dependencies: { shelves: '1' } } },
};
const FOR_DEVELOPMENT = { devDependencies: { shelves: '1' } };

const checkout = (manifest: JsonObject, files: JsonObject = { 'main.js': program() }) =>
  repository({ 'package.json': { name: 'books', version: '1.0.0', bin: 'main.js', ...manifest }, ...files });

const packaged = async (dir: string, ...more: string[]) =>
  (await steward(['--dir', dir, '--only', 'packaged', ...more], await npmRegistry(REGISTRY))).report;

test('a build runs only if it is allowed, and never in the checkout', async () => {
  const build = "require('fs').copyFileSync('source.js', 'main.js');";
  const dir = checkout({ scripts: { prepare: 'node build.js' } }, { 'source.js': program(), 'build.js': build });
  const unbuilt = await packaged(dir);
  expect([unbuilt.verdict, unbuilt.findings, gapsIn(unbuilt)]).toEqual([
    'INCOMPLETE',
    [],
    expect.stringMatching(/main\.js is not built yet/),
  ]);
  expect((await packaged(dir, '--allow-install-scripts')).verdict).toBe('PASS');
  expect(gitIn(dir, 'status', '--porcelain', '--ignored')).toBe('');
});

test('build output that git ignores is packed as npm would, and a file that is left out is named', async () => {
  const dir = checkout({ files: ['main.js'] }, { '.gitignore': 'main.js', 'loans.js': '' });
  writeFileSync(join(dir, 'main.js'), program("require('./loans.js');"));
  const report = await packaged(dir);
  expect(brief(report.findings)).toEqual(['error packaged/start books']);
  expect(said(report)).toContain('The checkout has loans.js, and packing leaves it out.');
});

test.each<[string, string, JsonObject, string[]]>([
  ['that a tool makes later', "const lend = () => import('shelves');", {}, ['error packaged/dev-dependency shelves']],
  [
    'that another dependency brings along',
    "require('shelves');",
    { dependencies: { racks: '1' } },
    ['warning packaged/dev-dependency shelves'],
  ],
  ['under a try', "try { require('shelves'); } catch {}", {}, []],
  ['of a peer', "require('shelves');", { peerDependencies: { shelves: '1' } }, []],
])('an import of a development dependency %s', async (_, code, manifest, expected) => {
  const report = await packaged(checkout({ ...FOR_DEVELOPMENT, ...manifest }, { 'main.js': program(code) }));
  expect([brief(report.findings), gapsIn(report)]).toEqual([expected, '']);
});

test('every bin is looked at', async () => {
  const dir = checkout(
    { bin: { books: 'main.js', lend: 'lend.js', gone: 'gone.js' } },
    { 'main.js': program(), 'lend.js': 'lend();' },
  );
  expect(brief((await packaged(dir)).findings)).toEqual([
    'error packaged/missing-bin gone.js',
    'error packaged/shebang lend.js',
  ]);
});

test('a server that does not list its tools is an error', async () => {
  const script = { on: { 'tools/list': { error: { code: -32603, message: 'No shelves.' } } } };
  expect(said(await packaged(checkout({}, { 'main.js': program('', script) })))).toMatch(
    /does not list its tools[^]*No shelves/,
  );
});

test.each([
  ['workspace:*', /rewritten by pnpm or Yarn/],
  ['^2.0.0', /needs a version of shelves, from shelves\/package\.json, that is not published yet/],
])('a package of the same repository at %s is a gap', async (shelves, gap) => {
  const dir = checkout(
    { dependencies: { shelves } },
    { 'main.js': program(), 'shelves/package.json': { name: 'shelves', version: '2.0.0' } },
  );
  const report = await packaged(dir);
  expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringMatching(gap)]);
});

test('a private project is skipped, and so is any with --metadata-only', async () => {
  expect(probeIn(await packaged(checkout({ private: true })), 'packaged').reason).toMatch(/not published/);
  expect(probeIn(await packaged(checkout({}), '--metadata-only'), 'packaged').reason).toMatch(/nothing is installed/);
});
