import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { type Files, lines, PACKAGE, pyproject, repository } from '../support/project';
import { fixture, gapsIn, probeIn, serious, steward } from '../support/run';

const SERVER = { 'script.json': {}, 'server.mjs': `import '${pathToFileURL(fixture('scripted.mjs')).href}';` };
const BROKEN_LINK = { 'README.md': '[Guide](docs/guide.md)' };
const withBin = (bin: Files[string], more = {}) => ({ 'package.json': { ...PACKAGE, bin, ...more } });
const entry = (more: object) => ({ 'server.json': { packages: [{ identifier: PACKAGE.name, ...more }] } });
const audit = (files: Files, ...args: string[]) => steward(args, { cwd: repository(files) });

test.each<[string, Files]>([
  ['the only bin', withBin('server.mjs')],
  ['the like-named bin', withBin({ 'books-admin': 'admin.js', 'books-mcp': 'server.mjs' })],
])('%s is launched, and the report says why', async (_, files) => {
  const { report } = await audit({ ...SERVER, ...files });
  expect(report.server).toMatchObject({ name: 'books', foundAs: 'books-mcp is the bin of package.json' });
});

test('a console script is run from .venv', async () => {
  const cwd = repository({
    ...SERVER,
    'pyproject.toml': pyproject('scripts = { books-mcp = "books:main" }'),
    '.venv/bin/books-mcp': lines('#!/bin/sh', 'exec node server.mjs'),
  });
  chmodSync(join(cwd, '.venv/bin/books-mcp'), 0o755);
  const { report } = await steward([], { cwd });
  expect(report.server?.foundAs).toBe('books-mcp is the console script of pyproject.toml');
});

test('the settings come before the manifest', async () => {
  const { report } = await audit({ ...SERVER, ...withBin('absent.js'), 'mcp-steward.yml': 'stdio: node server.mjs' });
  expect([report.server?.name, report.server?.foundAs]).toEqual(['books', undefined]);
});

test('it gets the arguments of server.json', async () => {
  const { report } = await audit({
    ...SERVER,
    ...withBin('server.mjs'),
    'other.json': { initialize: { serverInfo: { name: 'with arguments', version: '1.2.0' } } },
    ...entry({
      packageArguments: [
        { type: 'positional', value: 'other.json' },
        { type: 'named', name: '--optional' },
      ],
    }),
  });
  expect(report.server?.name).toBe('with arguments');
});

test.each<[string, Files, RegExp]>([
  ['none', { 'package.json': PACKAGE }, /no bin or console script/],
  ['several', withBin({ a: 'a.js', b: 'b.js' }), /several programs: a and b/],
  [
    'one that serves HTTP',
    { ...SERVER, ...withBin('server.mjs'), ...entry({ transport: { type: 'sse' } }) },
    /serves HTTP/,
  ],
])('with %s, the server probes are skipped', async (_, files, reason) => {
  const { report, code } = await audit(files);
  expect([code, report.server]).toEqual([0, null]);
  expect(probeIn(report, 'protocol')).toMatchObject({ status: 'skipped', reason: expect.stringMatching(reason) });
});

test.each<[string, string, Files, RegExp]>([
  ['is not built', 'INCOMPLETE', withBin('dist/index.js'), /dist\/index.js is not built/],
  ['lacks its dependencies', 'INCOMPLETE', withBin('a.js', { dependencies: { zod: '4' } }), /Run npm install/],
  [
    'is not installed',
    'INCOMPLETE',
    { 'pyproject.toml': pyproject('scripts = { books-mcp = "b:m" }') },
    /pip install -e/,
  ],
  [
    'exits',
    'UNREACHABLE',
    {
      ...withBin('a.js'),
      'a.js': 'console.error("no token"); process.exit(1);',
      ...entry({ environmentVariables: [{ name: 'BOOKS_TOKEN', isRequired: true }] }),
    },
    /no token[^]*requires BOOKS_TOKEN/,
  ],
])("one that %s is %s, with the project's findings and the way out", async (_, verdict, files, advice) => {
  const { report } = await audit({ ...files, ...BROKEN_LINK });
  expect([report.verdict, serious(report).map(({ rule }) => rule)]).toEqual([verdict, ['doc-claim/path']]);
  expect(gapsIn(report)).toMatch(advice);
  expect(gapsIn(report)).toContain('--skip server');
  expect((await audit({ ...files, ...BROKEN_LINK }, '--skip', 'server')).report.verdict).toBe('WARN');
});
