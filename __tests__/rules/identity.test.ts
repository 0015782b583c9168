import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audited, auditOf, type Files, lines, PACKAGE, placed, pyproject, repository } from '../support/project';
import { gapsIn, probeIn, serious, steward } from '../support/run';
import { scripted } from '../support/scripted';

const mismatches = (...places: string[]) => places.map((place) => `identity/version-mismatch ${place}`).sort();
const registry = (version: string, identifier = 'books-mcp') => ({
  version,
  packages: [{ registryType: 'npm', identifier, version }],
});

test('every stale version of a Python project is found where its digits stand', async () => {
  const report = await audited(
    {
      'pyproject.toml': pyproject(),
      'README.md': lines('# Books', '', '![](https://img.shields.io/badge/version-1.1.0-blue)'),
      'src/books/__init__.py': '__version__ = "1.1.0"',
      'src/books/split.py': lines('USER_AGENT = (', '    "books-mcp/1.0 "', '    "(https://books.example)"', ')'),
      'src/books/camel.py': 'get(url, headers={"User-Agent": "BooksMCP/0.9"})',
      'src/books/built.py': lines(
        'def _user_agent():',
        '    return "books-mcp/0.8"',
        'h = {"User-Agent": _user_agent()}',
      ),
      'src/books/format.py': lines('OLD = "0.7"', 'USER_AGENT = "books-mcp/{v} ({})".format(URL, v=OLD)'),
      'src/books/percent.py': lines('OLDER = "0.6"', 'USER_AGENT = "%s/%s" % ("books-mcp", OLDER)'),
      'src/books/bots.py': 'BOT_USER_AGENT = re.compile("bot|spider")',
      'src/books/server.py': lines('RELEASE = "1.0.1"', 'server = FastMCP("books", version=RELEASE)'),
    },
    'identity',
  );
  expect(placed(report.findings)).toEqual(
    mismatches(
      'README.md:3',
      ...['__init__.py:1', 'split.py:2', 'camel.py:1', 'built.py:2', 'format.py:1', 'percent.py:1', 'server.py:1'].map(
        (end) => `src/books/${end}`,
      ),
    ),
  );
  expect(report.findings[0]?.message).toMatch(/is \d\.\d.*, and pyproject.toml has 1.2.0/);
  expect(gapsIn(report)).toBe('');
});

test('so is every stale version of an npm project', async () => {
  const report = await audited(
    {
      'package.json': PACKAGE,
      'server.json': registry('1.1.0'),
      'manifest.json': { manifest_version: '0.2', version: '1.0.0', server: {} },
      'src/version.ts': "export const VERSION = '1.0.3' as const;",
      'src/index.ts': "new McpServer({ name: 'books', version: VERSION });",
      'src/http.ts': "headers.set('User-Agent', 'books-mcp/' + '0.4.0');",
      'src/bots.ts': 'const BOT_USER_AGENT = /bot|spider/;',
    },
    'identity',
  );
  expect(placed(report.findings)).toEqual(
    mismatches('server.json:2', 'server.json:7', 'manifest.json:3', 'src/version.ts:1', 'src/http.ts:1'),
  );
  expect(gapsIn(report)).toBe('');
});

test.each<[string, Files]>([
  [
    'Python',
    {
      'pyproject.toml': pyproject(),
      'server.json': { version: '${VERSION}' },
      'manifest.json': { name: 'a web app', version: '3.0.0' },
      'README.md': '![](https://img.shields.io/badge/python-3.11-blue)',
      'books/__init__.py': lines(
        'try:',
        '    from ._v import __version__',
        'except ImportError:',
        '    __version__ = "0.1.0"',
      ),
      'books/about.py': '__version__ = "0.0.0+source"',
      'books/widget/__init__.py': '__version__ = "4.0.0"',
      'books/http.py': lines(
        '"""Sends books-mcp/0.1."""',
        '# UA = "books-mcp/0.2"',
        'UA = f"books-mcp/{version} httpx/0.27"',
      ),
      'books/relay.py': 'h = {"User-Agent": request.headers.get("user-agent") or ""}',
      'tests/test_http.py': 'USER_AGENT = "books-mcp/0.3"',
    },
  ],
  [
    'JavaScript',
    {
      'package.json': PACKAGE,
      'src/fallback.ts': "let version = '0.1.0'; try { version = read(); } catch {} new McpServer({ version });",
      'src/setting.ts': "new McpServer({ version: process.env.VERSION ?? '0.1.0' });",
      'src/series.ts': "new McpServer({ version: '1.2.x' });",
      'src/other.ts': "import { Server } from 'socket.io'; new Server({ version: '4.0.0' });",
      'src/incoming.ts':
        "const userAgent = request.headers.get('user-agent') || ''; send({ 'User-Agent': userAgent });",
      'src/page.ts': 'settings.userAgent = options.userAgent;',
      'src/third_party/lib.js': "const USER_AGENT = 'books-mcp/0.0.9';",
      'plugin/package.json': { name: 'plugin', version: '3.0.0' },
      'plugin/index.js': "new McpServer({ version: '3.0.0' });",
    },
  ],
])('%s: fallbacks, placeholders, comments and the versions of others are no claim', async (_, files) => {
  const report = await audited(files, 'identity');
  expect([serious(report), gapsIn(report)]).toEqual([[], '']);
  expect(probeIn(report, 'identity').examined).toBeGreaterThan(0);
});

test('1.2 is 1.2.0, and a User-Agent that is computed is a gap even beside one that is not', async () => {
  const report = await audited(
    { 'pyproject.toml': pyproject(), 'a.py': 'UA = "books-mcp/1.2"', 'b.py': 'h = {"User-Agent": pick(AGENTS)}' },
    'identity',
  );
  expect(placed(report.findings)).toEqual(['identity/hand-kept-version a.py:1']);
  expect(gapsIn(report)).toContain('b.py:1 is computed');
});

test.each([
  ['hatch', ['[tool.hatch.version]', 'path = "src/books_mcp/__init__.py"']],
  ['setuptools', ['[tool.setuptools.dynamic]', 'version = { attr = "books_mcp.__version__" }']],
  ['flit', ['[build-system]', 'build-backend = "flit_core.buildapi"']],
])('a dynamic version is read from where %s reads it', async (_, tables) => {
  const report = await audited(
    {
      'pyproject.toml': lines('[project]', 'name = "books-mcp"', 'dynamic = ["version"]', ...tables),
      'src/books_mcp/__init__.py': '__version__ = "2.0.0"',
      'server.json': { version: '1.0.0' },
    },
    'identity',
  );
  expect(placed(report.findings)).toEqual(mismatches('server.json:2'));
  expect(report.findings[0]?.message).toContain('has 2.0.0');
});

test.each<[string, Files]>([
  ['a tag', { 'pyproject.toml': lines('[project]', 'name = "b"', 'dynamic = ["version"]', '[tool.setuptools_scm]') }],
  ['a release tool', { 'package.json': { name: 'b', version: '0.0.0-development' } }],
  ['a linker', { 'go.mod': 'module books' }],
])('a version that %s sets is compared with nothing', async (_, files) => {
  const report = await audited({ ...files, 'server.json': { version: '1.0.0' } }, 'identity');
  expect(probeIn(report, 'identity')).toMatchObject({ status: 'clean', examined: 2 });
});

test.each([
  ['writes it for a release', `jq --arg v "$V" '.version = $v' server.json > new && mv new server.json`, 0],
  ['commits what it writes', `sed -i "s/version.*/$V/" server.json && git commit -am release`, 2],
  ['only reads it', `test "$(jq -r .version server.json)" = "$V"`, 2],
])('server.json, where a workflow %s', async (_, run, count) => {
  const workflow = { on: 'push', jobs: { release: { steps: [{ run }] } } };
  const report = await audited(
    { 'package.json': PACKAGE, 'server.json': registry('0.1.0'), '.github/workflows/release.yml': workflow },
    'identity',
  );
  expect(serious(report)).toHaveLength(count);
  expect(JSON.stringify(report.probes).includes('release.yml sets its version')).toBe(count === 0);
});

test('server.json at the root of a workspace is held against the package that it names', async () => {
  const dir = repository({
    'package.json': { name: 'root', version: '9.0.0', private: true },
    'server.json': registry('1.1.0'),
    'packages/books/package.json': PACKAGE,
    'packages/other/package.json': { name: 'other', version: '5.0.0' },
  });
  for (const inside of ['.', 'packages/books']) {
    const { findings } = await auditOf(join(dir, inside), 'identity');
    expect(findings.map(({ message }) => message.split(', and ')[1])).toEqual(
      Array(2).fill('packages/books/package.json has 1.2.0.'),
    );
  }
  expect((await auditOf(join(dir, 'packages/other'), 'identity')).findings).toEqual([]);
});

test("a running server's serverInfo is held against the manifest", async () => {
  const dir = repository({ 'package.json': PACKAGE });
  const { report } = await steward(['--dir', dir, '--only', 'identity,protocol/server-info', ...scripted({})]);
  expect(serious(report).map(({ message }) => message)).toEqual([
    "The running server's serverInfo is 1.0.0, and package.json has 1.2.0.",
  ]);
});
