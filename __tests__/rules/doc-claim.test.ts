import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { audited, auditOf, fenced, lines, named, PACKAGE, placed, pyproject, repository } from '../support/project';
import { gapsIn, probeIn, serious, steward } from '../support/run';
import { scripted } from '../support/scripted';

const paragraphs = (...texts: string[]) => `${texts.join('\n\n')}\n`;
const toolList = (...names: string[]) => lines('# Books', '## Tools', ...names.map((name) => `- **${name}**`));

test('what is cited and absent is found, in each form of citation', async () => {
  const report = await audited(
    {
      'src/server.py': lines('TOKEN = env["BOOKS_TOKEN"]', 'def find_books_fast(): ...', 'def lend_book(): ...'),
      'docs/guide.md': 'BOOKS_SECRET is only here.',
      'SECURITY.md': 'Input is checked in `src/guard.py`.',
      'README.md': paragraphs(
        '# Books',
        'See [the setup](docs/setup.md), and ![a shelf](assets/shelf.png).',
        'The entry is src/main.py.',
        'Set `BOOKS_SECRET` and `BOOKS_TOKEN`.',
        fenced('sh', 'BOOKS_PORT=80 python scripts/run.py'),
        fenced('', 'books/', '├── src/', '│   ├── server.py', '│   └── cache.py', '└── README.md'),
        '## Tools',
        lines('- **find_books**', '- `lend_book`'),
        '### return_book',
      ),
    },
    'doc-claim',
  );
  expect(named(report.findings)).toEqual([
    ...['BOOKS_PORT', 'BOOKS_SECRET'].map((name) => `doc-claim/identifier ${name}`),
    ...['assets/shelf.png', 'docs/setup.md', 'scripts/run.py', 'src/cache.py', 'src/guard.py', 'src/main.py'].map(
      (path) => `doc-claim/path ${path}`,
    ),
    ...['find_books', 'return_book'].map((name) => `doc-claim/tool ${name}`),
  ]);
  expect(report.findings.find(({ subject }) => subject === 'find_books')?.location?.line).toBe(27);
});

test('quiet on what need not exist, which is listed', async () => {
  const dir = repository({
    'pyproject.toml': pyproject('dependencies = ["sentry-sdk"]', 'optional-dependencies = { e2b = ["boxes"] }'),
    '.gitignore': 'src/generated/',
    'src/books/server.py': lines('class Settings(BaseSettings):', '    env_prefix = "BOOKS_"', '    log_level: str'),
    'docs/shelf.png': '',
    'main.go': 'os.Getenv("SHELF_URL")',
    'README.md': paragraphs(
      '# Books',
      'Edit `~/Library/Claude/claude_desktop_config.json` or `.vscode/mcp.json`.',
      'Pass `path/to/file.txt`, `src/*.py` or `YOUR_API_KEY`.',
      'Run `node dist/index.js`, which loads `src/generated/api.py`.',
      'Set `BOOKS_LOG_LEVEL`, `SHELF_URL`, `SENTRY_DSN`, `E2B_DOMAIN` and `HTTPS_PROXY`. Dates are `ISO_8601`.',
      'Keys are named `SOURCE_<NAME>_KEY`, so `SOURCE_ATLAS_KEY`. `ALLOW_X_OPERATION` is the fallback.',
      'See `books/server.py:98`, `src/books/server.py::Settings::check` and [the code](src/books/server.py:12).',
      '<img src="docs\\shelf.png"> [Go](main.go:3) [inside](docs/linked/page.md) [issues](../../issues)',
      '`src/old.py` was removed.',
      'The upstream project has `src/theirs.py`.',
      lines('| Engine | Install | Key |', '|-|-|-|', '| Weave | `books[weave]` | `CWBOX_URL` |'),
      'Set `CWBOX_URL` to reach it.',
      fenced('sh', 'docker run -e COLLECTOR_ON=true \\', '  tracer/all-in-one'),
      fenced('console', '$ books', 'wrote src/report.py'),
      fenced('', '├── main.go', '├── docs/', '└── debug.log'),
    ),
  });
  symlinkSync('../src', join(dir, 'docs/linked'));
  const report = await auditOf(dir, 'doc-claim');
  expect([named(report.findings), gapsIn(report)]).toEqual([[], '']);
  expect(JSON.stringify(probeIn(report, 'doc-claim'))).toMatch(/src\/old\.py[^}]*described as removed/);
});

test('a package sees the packages that it depends on, and no others', async () => {
  const dir = repository({
    'apps/books/package.json': { ...PACKAGE, dependencies: { core: 'workspace:*' } },
    'apps/books/README.md': 'Set `SHELF_URL` and `MAIL_URL`.',
    'libs/core/package.json': { name: 'core' },
    'libs/core/index.js': 'process.env.SHELF_URL',
    'libs/mail/package.json': { name: 'mail' },
    'libs/mail/index.js': 'process.env.MAIL_URL',
  });
  const { findings } = await auditOf(join(dir, 'apps/books'), 'doc-claim');
  expect([named(findings), placed(findings)]).toEqual([
    ['doc-claim/identifier MAIL_URL'],
    ['doc-claim/identifier apps/books/README.md:1'],
  ]);
});

const NAMES = ['get', 'set', 'add', 'drop', 'list', 'move', 'copy', 'open'].map((verb) => `${verb}_shelf`);

test('tools that come from a dependency are a gap, although the tests name some', async () => {
  const files = { 'README.md': toolList(...NAMES), 'tests/tools.spec.ts': JSON.stringify(NAMES.slice(4)) };
  const report = await audited(files, 'doc-claim');
  expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringContaining('come from a dependency')]);
});

test('tools that are gone are found where the rest are in the code', async () => {
  const files = { 'README.md': toolList(...NAMES), 'src/tools.ts': JSON.stringify(NAMES.slice(4)) };
  expect(serious(await audited(files, 'doc-claim'))).toHaveLength(4);
});

test("a running server's list settles what the code cannot", async () => {
  const dir = repository({ 'README.md': toolList(...NAMES) });
  const tools = NAMES.slice(1).map((name) => ({ name, inputSchema: { type: 'object' } }));
  const { report } = await steward(['--dir', dir, '--only', 'doc-claim,schema', ...scripted({ tools })]);
  expect(named(report.findings)).toEqual(['doc-claim/tool get_shelf']);
});
