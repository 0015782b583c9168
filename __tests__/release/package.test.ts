import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { JsonObject } from '../../src/model/json';
import { registryPages } from '../../src/tooling/scripted-registry';
import { npmRegistry, program, release, repository, said, SHEBANG } from '../support/packages';
import { brief, CLI, cli, folder, gapsIn, probeIn, serious, start, steward, until } from '../support/run';
import { tool } from '../support/saved';

async function audit(books: JsonObject, args: string[] = [], others: JsonObject = {}, cwd?: string) {
  const { env, requests } = await npmRegistry({ books: { '1.0.0': books }, ...others });
  const TMPDIR = folder();
  const run = await steward(['--package', 'npm:books', ...args], { env: { ...env, TMPDIR }, cwd });
  return { ...run, requests, left: readdirSync(TMPDIR).filter((name) => name.startsWith('mcp-steward')), TMPDIR };
}

test('a package is installed, gets the words after --, has no tool called, and is removed', async () => {
  const code = program("if (process.argv.slice(2).join() !== '--stdio,a b') process.exit(9);");
  const { report, left } = await audit(release(code), ['--', '--stdio', 'a b']);
  expect([report.verdict, probeIn(report, 'published').status, left]).toEqual(['PASS', 'clean', []]);
  expect(probeIn(report, 'calls').reason).toMatch(/--calls none/);
  expect(report.server).toMatchObject({ target: 'books --stdio "a b"', foundAs: 'npm:books 1.0.0, installed afresh' });
});

test('a report names no temporary folder', async () => {
  const { report, stdout, TMPDIR } = await audit(release(program("require('./loans.js');")));
  expect([report.verdict, brief(report.findings)]).toEqual(['UNREACHABLE', ['error published/import books']]);
  expect(said(report)).toContain("Cannot find module './loans.js'");
  expect(stdout).not.toContain(TMPDIR);
});

test('an interrupted install leaves nothing behind', async () => {
  const { env, requests } = await npmRegistry({ books: { '1.0.0': release() } }, ({ url }) => url?.endsWith('.tgz'));
  const TMPDIR = folder();
  const { child, done } = start([CLI, '--package', 'npm:books'], { env: { ...env, TMPDIR } });
  await until(() => requests.some((request) => request.endsWith('.tgz')));
  child.kill('SIGINT');
  expect([(await done).code, readdirSync(TMPDIR)]).toEqual([130, []]);
});

test.each([
  ['npm:loans', /The package loans does not exist/],
  ['npm:books@2.0.0', /The version 2\.0\.0 of books does not exist.*newest is 1\.0\.0/],
])('%s is named as absent', async (spec, message) => {
  const { report, code } = await steward(['--package', spec], await npmRegistry({ books: { '1.0.0': release() } }));
  expect([code, report.score, said(report)]).toEqual([1, null, expect.stringMatching(message)]);
});

test('an index that fails the installer is a gap', async () => {
  const packages = { books: { '1.0.0': release(program(), { dependencies: { shelves: '1' } }) } };
  const { env } = await npmRegistry(
    packages,
    ({ url }, response) => url === '/shelves' && response.writeHead(503).end(),
  );
  const { report, code } = await steward(['--package', 'npm:books'], { env });
  expect([code, report.findings, gapsIn(report)]).toEqual([
    3,
    [],
    expect.stringMatching(/could not be reached[^]*503/),
  ]);
});

test('a warm cache does not hide a new version of a dependency, nor an index that is down', async () => {
  const books = { '1.0.0': release(program("require('shelves/old');"), { dependencies: { shelves: '>=1.0.0' } }) };
  const old = { '1.0.0': { $files: { 'old.js': '' } } };
  let isDown = false;
  const { env, pages, origin } = await npmRegistry({ books, shelves: old }, ({ url }, response) => {
    response.setHeader('cache-control', 'max-age=3600');
    return isDown && url === '/shelves' && response.writeHead(503).end();
  });
  const published = async () =>
    (await steward(['--package', 'npm:books', '--only', 'published/import'], { env })).report;
  expect((await published()).verdict).toBe('PASS');
  isDown = true;
  expect((await published()).verdict).toBe('INCOMPLETE');
  isDown = false;
  for (const [path, page] of registryPages({ shelves: { ...old, '2.0.0': {} } }, origin)) pages.set(path, page);
  expect(said(await published())).toContain('A fresh install brings shelves 2.0.0 (for >=1.0.0)');
});

test('install scripts are off unless they are allowed, and what fails for want of one is a gap', async () => {
  const mark = join(folder(), 'ran');
  const setup = `for (const file of ['built.js', ${JSON.stringify(mark)}]) require('fs').writeFileSync(file, '');`;
  const books = release(program("require('./built.js');"), {
    scripts: { postinstall: 'node setup.js' },
    $files: { 'setup.js': setup },
  });
  const { report } = await audit(books, ['--only', 'published']);
  expect([report.verdict, report.findings, existsSync(mark)]).toEqual(['INCOMPLETE', [], false]);
  expect(gapsIn(report)).toMatch(/install script of books was not run.*--allow-install-scripts/);
  expect((await audit(books, ['--allow-install-scripts'])).report.verdict).toBe('PASS');
});

describe('a server that wants a variable', () => {
  const books = release(
    program("if (!process.env.SHOP_KEY) { console.error('SHOP_KEY is required'); process.exit(1); }"),
  );

  test('is not called broken', async () => {
    const { report } = await audit(books, ['--only', 'published']);
    expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringMatching(/--env[^]*SHOP_KEY is required/)]);
  });

  test("gets it from --env, and not from another project's settings", async () => {
    const cwd = folder({ 'mcp-steward.yml': 'env: [SHOP_KEY=mine]' });
    expect((await audit(books, [], {}, cwd)).report.verdict).toBe('UNREACHABLE');
    expect((await audit(books, ['--env', 'SHOP_KEY=k'], {}, cwd)).report.verdict).toBe('PASS');
  });
});

test('of several programs, the server must be named', async () => {
  const books = release(program(), { bin: { lend: 'other.js', serve: 'main.js' }, $files: { 'other.js': SHEBANG } });
  expect(gapsIn((await audit(books)).report)).toMatch(/several programs: lend and serve.*package-bin/);
  expect((await audit(books, ['--package-bin', 'serve'])).report.verdict).toBe('PASS');
  expect((await audit(books, ['--package-bin', 'x'])).code).toBe(2);
});

test('a bin with no shebang is not handed to a shell', async () => {
  const mark = join(folder(), 'ran');
  const { report } = await audit(release(`touch ${mark}\n`));
  expect([brief(report.findings), existsSync(mark)]).toEqual([['error published/start main.js'], false]);
});

test('--metadata-only asks the index, and fetches nothing', async () => {
  const { report, requests } = await audit({ ...release(), deprecated: 'Use loans.' }, ['--metadata-only']);
  expect([report.server, brief(report.findings), requests.length]).toEqual([
    null,
    ['warning shipped/withdrawn books'],
    2,
  ]);
});

test('a User-Agent is followed through build output, and a dependency that is never imported may be uncapped', async () => {
  const $files = {
    'dist/http.js': "const { VERSION } = require('./meta.js');\nconst headers = { 'User-Agent': `books/${VERSION}` };",
    'dist/meta.js': "const VERSION = '0.3.0';\nexports.VERSION = VERSION;",
  };
  const books = release(program("require('./dist/http.js');"), { dependencies: { shelves: '>=1.0.0' }, $files });
  const { report } = await audit(books, [], { shelves: { '1.0.0': {}, '2.0.0': {} } });
  expect(brief(serious(report))).toEqual(['warning published/user-agent dist/meta.js']);
});

test('in the settings it only names the package: the checkout stays the server, and the release gets its arguments', async () => {
  const wants = "if (process.argv[2] !== '--stdio') process.exit(9);";
  const { env } = await npmRegistry({
    books: { '1.0.0': release(program(wants, { tools: [tool({ inputSchema: {} })] })) },
  });
  const dir = repository({
    'main.js': program(wants),
    'mcp-steward.yml': 'package: npm:books\nstdio: node main.js --stdio',
  });
  const { report } = await steward(['--dir', dir, '--only', 'schema,published'], { env });
  expect([report.server?.target, brief(report.findings)]).toEqual([
    'node main.js --stdio',
    ['error published/server-probes schema/input-root'],
  ]);
});

test.each([
  [['--package', 'books'], /must be npm:NAME/],
  [['--package', 'npm:../books'], /must be npm:NAME/],
  [['--package', 'npm:books@file:..'], /must be npm:NAME/],
  [['--package', 'pypi:--pre'], /must be npm:NAME/],
  [['--package', 'pypi:books@1.0'], /pypi:NAME\[==VERSION\]/],
  [['--package', 'npm:books', '--stdio', 'node x'], /does not go with --stdio/],
])('%j is refused', async (args, message) => {
  expect(await cli(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("after a server's command, --package is the server's own", async () => {
  const { report } = await steward(['audit', 'no-such-runner', '--package', 'books']);
  expect(report.server?.target).toBe('no-such-runner --package books');
});
