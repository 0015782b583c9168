import { chmodSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audited, auditOf, type Files, lines, named, PACKAGE, pyproject, repository } from '../support/project';
import { folder, gapsIn, probeIn } from '../support/run';

// Each lock below has one requirement of each kind, named after what is wrong with it.
const FAULTS = ['drift drifted', 'missing-dependency absent', 'missing-dependency indirect', 'unsatisfied outside'].map(
  (fault) => `lockfile/${fault}`,
);
const manifest = {
  ...PACKAGE,
  dependencies: { '@scope/fine': '^1.0.0', drifted: '^1.1.0', absent: '^1.0.0', indirect: '^1.0.0' },
  devDependencies: { outside: '^2.0.0' },
};
const LOCKED = { '@scope/fine': '^1.0.0', drifted: '^1.0.0', outside: '^2.0.0' };
const entries = Object.entries(LOCKED);

const npmLock = (home: string) => ({
  lockfileVersion: 3,
  packages: {
    [home]: { version: '1.2.0', dependencies: { ...LOCKED, '@scope/fine': '>=1.0.0 <2.0.0' } },
    ...Object.fromEntries(
      [...Object.keys(LOCKED), 'indirect'].map((name) => [`node_modules/${name}`, { version: '1.5.0' }]),
    ),
  },
});
const pnpmLock = (home: string) =>
  lines(
    "lockfileVersion: '9.0'",
    'importers:',
    `  ${home}:`,
    '    dependencies:',
    ...entries.map(([name, range]) => `      '${name}': { specifier: ${range}, version: 1.5.0(peer@1.0.0) }`),
    'packages:',
    '  indirect@1.5.0: {}',
  );
const classicLock = lines(
  '# yarn lockfile v1',
  ...entries.flatMap(([name, range]) => ['', `"${name}@${range}":`, '  version "1.5.0"']),
  '  dependencies:',
  '    indirect "^1.4.0"',
  '',
  'indirect@^1.4.0:',
  '  version "1.5.0"',
);
const berryLock = (home: string) =>
  lines(
    '__metadata:',
    '  version: 8',
    '',
    `"books-mcp@workspace:${home}":`,
    '  version: 0.0.0-use.local',
    `  resolution: "books-mcp@workspace:${home}"`,
    '  dependencies:',
    ...entries.map(([name, range]) => `    "${name}": "npm:${range}"`),
    ...[...entries, ['indirect', '^1.0.0']].flatMap(([name, range]) => [
      '',
      `"${name}@npm:${range}":`,
      '  version: 1.5.0',
    ]),
  );

test.each<[string, string, (home: string) => Files[string]]>([
  ['npm', 'package-lock.json', (home) => npmLock(home === '.' ? '' : home)],
  ['pnpm', 'pnpm-lock.yaml', pnpmLock],
  ['Yarn 1', 'yarn.lock', () => classicLock],
  ['Yarn 1 with trailing spaces', 'yarn.lock', () => classicLock.replaceAll('\n', '  \n')],
  ['Yarn Berry', 'yarn.lock', berryLock],
])('%s: each fault, in a project and in a package of a workspace', async (_, file, lockOf) => {
  for (const home of ['.', 'packages/books']) {
    const dir = repository({
      'package.json': { workspaces: ['packages/*'] },
      [join(home, 'package.json').replace(/^\.\//, '')]: manifest,
      [file]: lockOf(home),
    });
    const { findings } = await auditOf(join(dir, home), 'lockfile');
    expect(named(findings)).toEqual(FAULTS);
    const drift = findings.find(({ rule }) => rule === 'lockfile/drift');
    expect(drift).toMatchObject({ location: { file }, evidence: expect.stringMatching(/\^1\.1\.0[^]*\^1\.0\.0/) });
  }
});

const uvPackage = (name: string, version: string) => lines('[[package]]', `name = "${name}"`, `version = "${version}"`);
const uvLock = (home: string, required: string[], ...more: string[]) =>
  lines(
    'version = 1',
    uvPackage('books-mcp', '1.2.0'),
    `source = { editable = "${home}" }`,
    '[package.metadata]',
    `requires-dist = [${required.join(', ')}]`,
    ...more,
  );

test('uv: each fault, in dependencies, extras and groups', async () => {
  const report = await audited(
    {
      'pyproject.toml': pyproject(
        'dependencies = ["Fine_One[cli] <2, >=1.0", "absent", "indirect>=1"]',
        'optional-dependencies = { dev = ["drifted>=1.1"] }',
        '[dependency-groups]',
        'lint = ["outside>=2"]',
      ),
      'uv.lock': uvLock(
        '.',
        [
          '{ name = "fine-one", specifier = ">=1,<2" }',
          `{ name = "drifted", marker = "extra == 'dev'", specifier = ">=1" }`,
        ],
        'requires-dev = { lint = [{ name = "outside", specifier = ">=2" }] }',
        ...['fine-one', 'drifted', 'indirect', 'outside'].map((name) => uvPackage(name, '1.5.0')),
      ),
    },
    'lockfile',
  );
  expect(named(report.findings)).toEqual(FAULTS);
});

test('Poetry: its own kinds of range, and its groups', async () => {
  const report = await audited(
    {
      'pyproject.toml': lines(
        '[tool.poetry]',
        'name = "books"',
        'dependencies = { python = "^3.11", caret = "^1.2", tilde = "~1.4", either = "^0.9 || ^1.5", any = "*" }',
        'group.dev.dependencies = { absent = "^1.0", old = { version = "^1.0", python = "<3.9" } }',
        '[tool.uv]',
        'dev-dependencies = ["only-for-uv"]',
      ),
      'poetry.lock': ['caret', 'tilde', 'either', 'any'].map((name) => uvPackage(name, '1.5.0')).join(''),
    },
    'lockfile',
  );
  expect(named(report.findings)).toEqual(['lockfile/missing-dependency absent', 'lockfile/unsatisfied tilde']);
});

test.each<[string, string, Files]>([
  [
    'a peer that pnpm installs, an override and a catalog',
    '.',
    {
      'package.json': {
        dependencies: { forced: '^1.0.0', shared: 'catalog:' },
        peerDependencies: { peer: '^1.0.0' },
        pnpm: { overrides: { forced: '2.0.0' } },
      },
      'pnpm-lock.yaml': lines(
        'importers:',
        '  .:',
        '    dependencies:',
        '      forced: { specifier: 2.0.0, version: 2.0.0 }',
        '      peer: { specifier: ^1.0.0, version: 1.0.0 }',
        "      shared: { specifier: 'catalog:', version: 1.0.0 }",
      ),
    },
  ],
  [
    'a tag, an alias and an optional package of another platform',
    '.',
    {
      'package.json': { dependencies: { tag: 'latest', alias: 'npm:real@^1' }, optionalDependencies: { mac: '^1' } },
      'package-lock.json': {
        packages: {
          '': { dependencies: { tag: '*', alias: 'npm:real@^1' }, optionalDependencies: { mac: '^1' } },
          'node_modules/tag': { version: '3.0.0' },
          'node_modules/alias': { version: '1.0.0' },
        },
      },
    },
  ],
  [
    "a marker that never holds, a Poetry group, and the sources and overrides of a uv workspace's root",
    'books',
    {
      'books/pyproject.toml': pyproject(
        `dependencies = ["tomli>=2; python_version < '3.9'", "sibling>=1", "forced<2"]`,
        '[tool.poetry.group.dev.dependencies]',
        'only-for-poetry = "*"',
      ),
      'uv.lock': uvLock(
        'books',
        [
          '{ name = "tomli", specifier = ">=2" }',
          '{ name = "sibling", editable = "sibling" }',
          '{ name = "forced", specifier = "<2" }',
        ],
        uvPackage('sibling', '1.0.0'),
        uvPackage('forced', '3.0.0'),
        '[manifest]',
        'overrides = [{ name = "forced", specifier = ">=3" }]',
      ),
    },
  ],
])('quiet on %s', async (_, inside, files) => {
  const report = await auditOf(join(repository(files), inside), 'lockfile');
  expect([report.findings, probeIn(report, 'lockfile').status]).toEqual([[], 'clean']);
});

test('the committed lock is judged, unless the manifest has changed too', async () => {
  const dependencies = { zod: '^4.0.0' };
  const repaired = { packages: { '': { dependencies }, 'node_modules/zod': { version: '4.0.0' } } };
  const dir = repository({ 'package.json': { dependencies }, 'package-lock.json': { packages: { '': {} } } });
  writeFileSync(join(dir, 'package-lock.json'), JSON.stringify(repaired));
  expect(named((await auditOf(dir, 'lockfile')).findings)).toEqual(['lockfile/missing-dependency zod']);
  writeFileSync(join(dir, 'package.json'), JSON.stringify({ name: 'books', dependencies }));
  expect((await auditOf(dir, 'lockfile')).findings).toEqual([]);
});

test('dynamic dependencies are a gap, and no lockfile is no finding', async () => {
  const dynamic = await audited(
    { 'pyproject.toml': pyproject('dynamic = ["dependencies"]'), 'uv.lock': uvLock('.', []) },
    'lockfile',
  );
  expect([probeIn(dynamic, 'lockfile').status, gapsIn(dynamic)]).toEqual([
    'unmeasured',
    expect.stringContaining('dynamic'),
  ]);
  expect(probeIn(await audited({ 'package.json': manifest }, 'lockfile'), 'lockfile').status).toBe('skipped');
});

test('a check of the lock that fails for another reason is a gap', async () => {
  const bin = folder({ uv: '#!/bin/sh\necho "error: the index is down" >&2; exit 2\n' });
  chmodSync(join(bin, 'uv'), 0o755);
  const dir = repository({ 'pyproject.toml': pyproject(), 'uv.lock': uvLock('.', []) });
  const report = await auditOf(dir, 'lockfile', ['--online'], { env: { PATH: bin + delimiter + process.env.PATH } });
  expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringContaining('the index is down')]);
});
