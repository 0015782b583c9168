import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { split } from 'shlex';
import { replaceFiles } from '../../src/io/replace';
import { lines, PACKAGE, pyproject, repository } from '../support/project';
import { cli, DIST, fixture, folder, type RunOptions, start } from '../support/run';
import { tool } from '../support/saved';
import { git, HOSTILE, outsideCode, poisoned, watched } from '../support/watching';

const read = (dir: string, file: string) => readFileSync(join(dir, file), 'utf8');
const fix = async (cwd: string, args: string[] = [], options?: RunOptions) => {
  const run = await cli(['fix', '--json', ...args], { cwd, ...options });
  return { ...run, ...JSON.parse(run.stdout) };
};
const rulesOf = (entries: { rule: string }[]) => entries.map(({ rule }) => rule);

/** In each text, «old|new» is what must change. All else must stay. */
async function expectRepair(files: Record<string, string>, args: string[] = [], options?: RunOptions) {
  const side = (at: string) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replace(/«(.*?)\|(.*?)»/g, at)]));
  const dir = repository(side('$1'));
  const outcome = await fix(dir, ['--write', ...args], options);
  expect(Object.fromEntries(Object.keys(files).map((file) => [file, read(dir, file)]))).toEqual(side('$2'));
  expect((await fix(dir, args, options)).repairs).toEqual([]);
  return outcome;
}

test('it changes the stale versions, and nothing that only has the same digits', async () => {
  await expectRepair({
    'package.json': '{ "name": "books-mcp", "version": "1.2.0-rc.1", "dependencies": { "zod": "1.0.0" } }',
    'server.json': `{"description": "1.0.0", "packages": [
      {"version": "«1.0.0|1.2.0-rc.1»", "registryType": "npm", "identifier": "books-mcp"},
      {"registryType": "npm", "identifier": "another", "version": "1.0.0"},
      {"registryType": "oci", "identifier": "example.invalid/books:v«1.0.0|1.2.0-rc.1»"}], "version": "«1.0.0|1.2.0-rc.1»"}`,
    'manifest.json': '{"manifest_version": "0.3", "version": "«0.3|1.2.0-rc.1»", "server": {}}',
    'README.md': lines(
      '[![Version «1.0.0|1.2.0-rc.1»](https://img.shields.io/badge/version-v«1.0.0|1.2.0--rc.1»-blue)](x) since 1.0.0',
      '![](https://img.shields.io/badge/release-«1.0.x|1.2.x»-blue) ![](https://img.shields.io/badge/api-1.0.0-blue)',
      '```\n![](https://img.shields.io/badge/version-1.0.0-blue)\n```',
    ),
    'src/index.ts': lines(
      "new McpServer({ api: '1.0.0', name: 'books', version: 'v«1.0.0|1.2.0-rc.1»' }); // since 1.0.0",
      "const headers = { scale: 1.0, 'User-Agent': 'curl/1.0 books-mcp/«1.0|1.2.0-rc.1»' };",
    ),
  });
});

test('in Python too, where the literal is written and not where it is used', async () => {
  const { repairs } = await expectRepair({
    'pyproject.toml': pyproject(),
    'books/__init__.py': '"""New in 2.0.0."""\n__version__ = "«2.0.0|1.2.0»"\n',
    'books/http.py': 'from books import __version__\nUSER_AGENT = f"books-mcp/{__version__}"\nAPI = "2.0.0"\n',
  });
  expect(repairs).toMatchObject([{ cautions: [expect.stringContaining('goes back from 2.0.0')] }]);
});

test('what a replacement would break gets a brief', async () => {
  const bundle = {
    identifier: 'https://example.invalid/download/v1.0.0/books-1.0.0.mcpb',
    version: '1.0.0',
    fileSha256: 'ab',
  };
  const image = { registryType: 'oci', identifier: 'example.invalid/books:1.0.0-alpine' };
  const { briefs } = await expectRepair({
    'package.json': JSON.stringify(PACKAGE),
    'server.json': JSON.stringify({ version: '«1.0.0|1.2.0»', packages: [bundle, image] }),
  });
  expect(briefs).toHaveLength(3);
});

const listing = (version: string) => `{\r\n\t"title": "Bücher 0.9.0",\n\t"version": "${version}"\r\n}`;
test.each<[string, (text: string) => Buffer]>([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file in %s keeps every other byte, its mode and the link to it', async (_, encoded) => {
  const dir = folder({ 'package.json': { ...PACKAGE, version: '1.10.0' }, 'real.json': encoded(listing('0.9.0')) });
  symlinkSync('real.json', join(dir, 'server.json'));
  chmodSync(join(dir, 'real.json'), 0o751);
  expect((await fix(dir, ['--write'])).written).toEqual(['real.json']);
  expect(readFileSync(join(dir, 'real.json'))).toEqual(encoded(listing('1.10.0')));
  expect([statSync(join(dir, 'real.json')).mode & 0o777, lstatSync(join(dir, 'server.json')).isSymbolicLink()]).toEqual(
    [0o751, true],
  );
  expect(readdirSync(dir)).toHaveLength(3);
});

test('without --write it only prints, and git takes the diff', async () => {
  const cwd = repository({ 'package.json': PACKAGE, 'server.json': `\ufeff${listing('0.9.0')}` });
  const { stdout, code } = await cli(['fix'], { cwd });
  expect([code, git(cwd, 'status', '--porcelain')]).toEqual([0, '']);
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd, input: stdout });
  expect(read(cwd, 'server.json')).toBe(`\ufeff${listing('1.2.0')}`);
});

test('if one file cannot be replaced, none is', () => {
  const dir = folder({ a: 'old', b: 'edited meanwhile' });
  const change = (file: string) => ({ path: join(dir, file), before: Buffer.from('old'), after: Buffer.from('new') });
  expect(() => replaceFiles([change('a'), change('b')])).toThrow(/has changed.*No file was changed/);
  expect(readdirSync(dir).map((file) => read(dir, file))).toEqual(['old', 'edited meanwhile']);
});

const link = (place: string) => `https://github.com/acme/${place}`;
const workflow = (...uses: string[]) =>
  lines('jobs:', '  a:', '    steps:', ...uses.map((each) => `      - uses: ${each}`));

test('offline, a pin is raised to the newest that the project has', async () => {
  await expectRepair({
    'README.md': `\`${link('kit/tree/v1.2.0')}\`\n\n[kit «v1.2.0|v1.3.0»](${link('kit/tree/«v1.2.0|v1.3.0»')}), ${link('other/tree/v1.2.0')}`,
    'CHANGELOG.md': link('kit/tree/v1.2.0'),
    '.github/workflows/ci.yml': `# acme/kit@v1.2.0\n${workflow('acme/kit@v1.3.0', "'acme/kit/a@«v1.2.0|v1.3.0»'", 'acme/kit@«v1.2.0|v1.3.0»', 'acme/kit@v1')}`,
  });
});

test('online, it goes to the latest release, if that is of its series', async () => {
  const { env, pages } = await watched();
  for (const [name, latest] of Object.entries({ kit: 'v2.1.0', gone: 'v1.1.0', mono: 'b-v3.0.0', coded: 'v5.0.0' })) {
    pages[`/repos/acme/${name}/releases/latest`] = { tag_name: latest };
    for (const tag of [latest, 'v1.2.0', 'v1.3.0', 'v4']) pages[`/repos/acme/${name}/git/ref/tags/${tag}`] = {};
  }
  const { repairs, briefs } = await expectRepair(
    {
      '.github/workflows/ci.yml': workflow(
        'acme/kit@«v1.2.0|v2.1.0»',
        'acme/kit@«v1.3.0|v2.1.0»',
        'acme/gone@«v1.0.0|v1.1.0»',
        'acme/mono@a-v1.0.0',
      ),
      'mcp-steward.yml': 'pins: [{ repository: acme/coded, file: pins.js, constant: TAG }]',
      'pins.js': "import { v4 } from 'uuid';\nconst TAG = '«v4|v5.0.0»';\n",
    },
    ['--online', '--only', 'pin-drift'],
    { env },
  );
  expect([rulesOf(briefs), JSON.stringify(repairs)]).toEqual([
    ['pin-drift/tag-gone'],
    expect.stringContaining('v2.1.0 is a new major'),
  ]);
});

test('a fingerprint chooses one finding, and a suppressed one is left alone', async () => {
  const server = (top: string, inner: string) => JSON.stringify({ version: top, packages: [{ version: inner }] });
  const dir = folder({ 'package.json': PACKAGE, 'server.json': server('1.0.0', '1.0.0') });
  const [top, inner] = (await fix(dir)).repairs.map(({ fingerprint }: never) => fingerprint);
  await fix(dir, ['--write', '--fingerprint', inner.slice(0, 8)]);
  writeFileSync(
    join(dir, 'mcp-steward.yml'),
    `suppress: [{ rule: identity, fingerprint: '${top}', reason: On purpose. }]`,
  );
  const runs = [
    await fix(dir, ['--write']),
    await fix(dir, ['--write', '--fingerprint', top]),
    await fix(dir, ['--write', '--fingerprint', inner]),
    await fix(dir, ['--check', '--fingerprint', top, '--only', 'identity']),
  ];
  expect([runs.map(({ code }) => code), read(dir, 'server.json')]).toEqual([[0, 2, 2, 1], server('1.0.0', '1.2.0')]);
});

test('a brief quotes the evidence, and its command is red, then unknown, then green', async () => {
  const cwd = folder({ 's.json': { tools: [tool(), poisoned('get_tip', HOSTILE)] } });
  const args = ['--env', 'SHELF_KEY=shelf-key-5561', '--', 'node', fixture('scripted.mjs'), 's.json'];
  const [text, markdown] = [await cli(['fix', ...args], { cwd }), await cli(['fix', '--md', ...args], { cwd })];
  expect(text.stdout).toMatch(/security\/prompt-injection[^]*"evidence": ".*Ignore previous/);
  expect(text.stdout).not.toMatch(/^\s*::|shelf-key/m);
  expect(outsideCode(markdown.stdout)).not.toMatch(/evil|octocat|Ignore/);

  const command = split(/^ {2}mcp-steward (.*prompt-injection.*)$/m.exec(text.stdout)![1]);
  const codes = [];
  for (const script of [read(cwd, 's.json'), '{', JSON.stringify({ tools: [tool({ name: 'get_tip' })] })]) {
    writeFileSync(join(cwd, 's.json'), script);
    codes.push((await cli(command, { cwd, env: { SHELF_KEY: 'shelf-key-5561' } })).code);
  }
  expect(codes).toEqual([1, 3, 0]);
});

test('a rule that is switched off is not mended', async () => {
  const dir = folder({ 'package.json': PACKAGE, 'server.json': { version: '1.0.0' } });
  const [{ fingerprint, rule }] = (await fix(dir)).repairs;
  writeFileSync(join(dir, 'mcp-steward.yml'), `rules: { ${rule}: 'off' }`);
  expect(await fix(dir, ['--check', '--fingerprint', fingerprint, '--only', 'identity'])).toMatchObject({
    code: 1,
    state: 'present',
  });
});

test('an audit that is not complete still repairs, and does not exit 0', async () => {
  const dir = folder({ 'package.json': PACKAGE, 'server.json': { version: '1.0.0' } });
  const { code, written, stderr } = await fix(dir, ['--write', '--dir', '.', '--stdio', 'node gone.js']);
  expect([code, written, stderr]).toEqual([3, ['server.json'], expect.stringContaining('not complete')]);
});

test.each(['--fingerprint xyz', '--check', '--check --fingerprint abcdef', '--format sarif', '--output .'])(
  'fix --write %s is refused, and writes nothing',
  async (args) => {
    const cwd = folder({ 'package.json': PACKAGE, 'server.json': '{"version":"1.0.0"}' });
    const { code } = await cli(['fix', '--write', ...args.split(' ')], { cwd });
    expect([code, read(cwd, 'server.json')]).toEqual([2, '{"version":"1.0.0"}']);
  },
);

test('as an action it leaves a summary, a count and the report, and no line of the diff is a command', async () => {
  const source = "new McpServer({ version: '1.0.0' });\n/*\n::error::x ##[error]\n\t::error::y\n*/";
  const dir = folder({ 'package.json': PACKAGE, 'index.js': source, output: '', summary: '' });
  const env = {
    INPUT_COMMAND: 'fix',
    INPUT_WRITE: 'true',
    INPUT_ONLY: 'identity',
    'INPUT_REPORT-FILE': 'before.json',
    GITHUB_WORKSPACE: dir,
    GITHUB_OUTPUT: join(dir, 'output'),
    GITHUB_STEP_SUMMARY: join(dir, 'summary'),
  };
  const { code, stdout } = await start([join(DIST, 'action.js')], { env }).done;
  expect([code, stdout, read(dir, 'index.js')]).toEqual([
    0,
    expect.not.stringMatching(/^\s*::|##\[/m),
    source.replace('1.0.0', '1.2.0'),
  ]);
  expect([read(dir, 'output'), read(dir, 'summary'), JSON.parse(read(dir, 'before.json')).verdict]).toEqual([
    expect.stringMatching(/^repairs<<.*\n1\n/),
    expect.stringContaining('Repaired 1 finding'),
    'WARN',
  ]);
});
