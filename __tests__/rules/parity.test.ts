import { expect, test } from '@jest/globals';
import { audited, auditOf, fenced, lines, placed, repository } from '../support/project';
import { probeIn } from '../support/run';

const BASE = lines(
  '# Books',
  '## Setup',
  'Run `books`.',
  '## Limits',
  'At most 50 `requests`.',
  '## Licence',
  'MIT 2026',
);
const WITHOUT_LIMITS = lines('# 书', '## 安装', '运行 `books`。', '## 许可', 'MIT 2026');

test('the missing section is named, however the translation is filed', async () => {
  const files = ['README.zh-CN.md', 'README_CN.md', 'docs/zh/README.md', 'i18n/README.zh.md'];
  const report = await audited(
    {
      'README.md': BASE,
      'docs/README.md': '# An index of the manual',
      ...Object.fromEntries(files.map((file) => [file, WITHOUT_LIMITS])),
    },
    'parity',
  );
  expect(placed(report.findings)).toEqual(files.map((file) => `parity/sections ${file}:4`).sort());
  expect(new Set(report.findings.map(({ message }) => message))).toEqual(
    new Set(['It lacks the section "Limits" of README.md.']),
  );
});

test('a section that is missing at the end has a line', async () => {
  const { findings } = await audited({ 'README.md': BASE, 'README.de.md': BASE.split('## Licence')[0] }, 'parity');
  expect(placed(findings)).toEqual(['parity/sections README.de.md:4']);
});

test('a translation that has been left far behind gets one finding', async () => {
  const chapters = Array.from({ length: 12 }, (_, n) => `## Chapter ${n}\n- a point`);
  const { findings } = await audited({ 'README.md': lines(BASE, ...chapters), 'README.de.md': BASE }, 'parity');
  expect(findings).toMatchObject([{ rule: 'parity/sections', evidence: expect.stringContaining('"Chapter 11"') }]);
});

test("each translation's lag is the commits to its base since its own last", async () => {
  const dir = repository(
    { 'README.md': 'One.', 'README.de.md': 'Eins.', 'README.fr.md': 'Un.', 'bücher.md': 'A.', 'bücher.de.md': 'A.' },
    { 'README.md': 'Two.', 'README.fr.md': 'Deux.' },
    { 'README.md': 'Three.', 'bücher.md': 'B.' },
  );
  const { findings } = await auditOf(dir, 'parity');
  expect(findings.map(({ subject, message }) => `${subject} ${/\d+/.exec(message)?.[0]}`).sort()).toEqual([
    'README.de.md 2',
    'README.fr.md 1',
    'bücher.de.md 1',
  ]);
});

test('quiet on what differs by language', async () => {
  const report = await audited(
    {
      'README.md': lines(
        '# Books',
        '- [Deutsch](README.de.md)',
        '',
        '[![](https://img.shields.io/badge/licence-MIT-blue)](LICENSE) [Setup](#setup) [Rules](SECURITY.md)',
        '[Source](https://data.example/en/books)',
        '## Setup',
        '- [The guide](examples/README.md)',
        '  - a detail',
        fenced('sh', '# Start it', 'KEY=<your key> LANG=en \\', '  books --port 80'),
        fenced('json', '{ "args": ["-y", "books"], "cwd": "/path/to/books" }'),
        fenced('text', 'Find me a book.'),
      ),
      'README.de.md': lines(
        '# Bücher',
        '[English](README.md)',
        '',
        '[![](https://img.shields.io/badge/Lizenz-MIT-blue)](LICENSE) [Start](#start) [Regeln](SECURITY.de.md)',
        '[Quelle](https://data.example/de/buecher)',
        '## Start',
        '- [Die ausführliche Anleitung mit allen Beispielen](examples/README.md)',
        fenced('sh', 'KEY=<dein Schlüssel> LANG=de books \\', '  --port 80 # starten'),
        fenced('json', '{', '  "args": [', '    "-y",', '    "books"', '  ],', '  "cwd": "/pfad/zu/books"', '}'),
        fenced('text', 'Finde ein Buch.'),
      ),
      'docs/user.md': BASE,
      'docs/user-id.md': '# Ids',
      'CHANGELOG.md': '# The latest release',
      'CHANGELOG.en.md': BASE,
    },
    'parity',
  );
  expect([report.findings, probeIn(report, 'parity').examined]).toEqual([[], 1]);
});

test('a changed command is shown, across continued lines', async () => {
  const { findings } = await audited(
    { 'README.md': fenced('sh', 'books \\', '  --port 80'), 'README.de.md': fenced('sh', 'books --http 80') },
    'parity',
  );
  expect(findings.map(({ evidence }) => evidence)).toEqual([
    'README.md: books --port 80\nREADME.de.md: books --http 80',
  ]);
});
