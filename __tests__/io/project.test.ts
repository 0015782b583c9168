import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/model/limits';
import { audited, auditOf, lines, placed, pyproject, repository } from '../support/project';
import { folder, gapsIn, probeIn, serious } from '../support/run';

/** One fault for each of the five probes that only read. */
const FILES: Record<string, string> = {
  'pyproject.toml': pyproject('dependencies = ["httpx"]'),
  'uv.lock': 'version = 1\n',
  'src/bücher/__init__.py': lines('"""Bücher."""', '__version__ = "1.0.0"'),
  'README.md': lines(
    '# Books',
    '[Code](src/b%C3%BCcher/__init__.py), `src/bücher/`',
    '',
    '[Guide](docs/guide.md)',
    '## Limits',
  ),
  'README.de.md': '# Bücher\n',
  'tests/test_live.py': lines('@pytest.mark.live', 'def test_it(): ...'),
  '.github/workflows/ci.yml': lines('on: push', 'jobs: {}'),
};
const FAULTS = [
  'doc-claim/path README.md:4',
  'identity/version-mismatch src/bücher/__init__.py:2',
  'live-schedule/unscheduled tests/test_live.py:1',
  'lockfile/missing-dependency uv.lock',
  'parity/sections README.de.md:1',
];
const without = (...probes: string[]) => FAULTS.filter((fault) => !probes.includes(fault.split('/')[0]!));

test.each<[string, (text: string) => string]>([
  ['plain files', (text) => text],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('%s, under non-ASCII paths', async (_, saved) => {
  const report = await audited(
    Object.fromEntries(Object.entries(FILES).map(([file, text]) => [file, saved(text)])),
    'project',
  );
  expect([placed(serious(report)), gapsIn(report)]).toEqual([FAULTS, '']);
});

test.concurrent.each<[string, string, string, string[]]>([
  ['pyproject.toml', 'pyproject.toml:2 does not parse as TOML', '[project]\nname = \n', ['identity', 'lockfile']],
  ['uv.lock', 'it holds a merge conflict', '<<<<<<< HEAD\nversion = 1\n', ['lockfile']],
  ['src/bücher/__init__.py', '__init__.py:1 does not parse', 'def (:\n__version__ = "1"', ['identity']],
  ['.github/workflows/ci.yml', 'does not parse as YAML', 'on: [', ['live-schedule']],
  ['README.md', 'README.md cannot be read: it is binary', '\x89PNG\0\0\0\0', ['doc-claim', 'parity']],
  ['README.de.md', 'it is over the limit', 'x'.repeat(LIMITS.projectFileBytes + 1), ['parity']],
])('%s: "%s" is a gap, and the other probes go on', async (file, cause, text, stopped) => {
  const report = await audited({ ...FILES, [file]: text }, 'project');
  expect(placed(serious(report))).toEqual(without(...stopped));
  for (const probe of stopped) expect(JSON.stringify(probeIn(report, probe).gaps)).toContain(cause);
});

test.each([
  ['package.json', '{ "name": '],
  ['server.json', '[]'],
  ['package-lock.json', '{'],
  ['pnpm-lock.yaml', 'importers: ['],
  ['yarn.lock', 'no lock at all'],
  ['index.js', 'new McpServer({ version: `'],
])('%s that does not parse is a gap', async (file, text) => {
  const report = await audited({ 'package.json': { version: '1.0.0' }, [file]: text }, 'identity,lockfile');
  expect([report.findings, gapsIn(report)]).toEqual([[], expect.stringMatching(`${file}(:\\d+)? does not parse`)]);
});

test('a symlink that leaves the project is not followed', async () => {
  const dir = repository(FILES);
  rmSync(join(dir, 'README.md'));
  symlinkSync(join(folder({ 'private.md': '[x](private-matter.md)' }), 'private.md'), join(dir, 'README.md'));
  const report = await auditOf(dir, 'project');
  expect(placed(serious(report))).toEqual(without('doc-claim', 'parity'));
  expect(gapsIn(report)).toContain('a symlink that leaves the project');
});

test('a shallow clone, and no git, lack only the history', async () => {
  const shallow = folder();
  execFileSync('git', ['clone', '-q', '--depth=1', pathToFileURL(repository(FILES, {})).href, shallow]);
  for (const [dir, cause, status] of [
    [shallow, 'fetch-depth: 0', 'PINNED'],
    [folder(FILES), 'Without a history', 'UNPINNED'],
  ] as const) {
    const report = await auditOf(dir, 'project');
    expect([placed(serious(report)), report.provenance.status]).toEqual([FAULTS, status]);
    expect(gapsIn(report)).toContain(cause);
  }
});

test("none of the project's code runs", async () => {
  const marker = join(folder(), 'ran');
  const writes = `require('fs').writeFileSync(${JSON.stringify(marker)}, '');`;
  const report = await audited(
    {
      'package.json': { name: 'books', version: '1.2.0', bin: 'index.js', scripts: { 'test:live': 'node index.js' } },
      'index.js': `${writes} new McpServer({ version: '1.0.0' });`,
      '.github/workflows/live.yml': { on: { schedule: [] }, jobs: { a: { steps: [{ run: 'x=$(node index.js)' }] } } },
    },
    'project',
  );
  expect([probeIn(report, 'identity').status, existsSync(marker)]).toEqual(['findings', false]);
});
