import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/model/limits';
import { npmRegistry, pythonIndex, said, simplePages, type Wheel } from '../support/packages';
import { brief, gapsIn, probeIn, steward } from '../support/run';

const books = (version: string, requires: string, more: Partial<Wheel> = {}): Wheel => ({
  name: 'books',
  version,
  requires: [requires],
  ...more,
});
const shelves = (version: string, more: Partial<Wheel> = {}): Wheel => ({ name: 'shelves', version, ...more });
const SUCCESSOR = books('2.0.0', 'Shelves[cli] (>=2,<3)');
const SHELVES = [shelves('1.0'), shelves('2.0')];

async function yank(wheels: Wheel[], form: 'json' | 'html' = 'json', apart = true) {
  const { env, requests } = await pythonIndex(simplePages(wheels, form, apart));
  return { requests, ...(await steward(['--package', 'pypi:books', '--only', 'yank'], { env })) };
}

test.each([
  ['json', true],
  ['html', true],
  ['html', false],
] as const)('every release is walked and grouped by dependency, from %s with PEP 658: %s', async (form, apart) => {
  const older = [books('0.9', 'shelves>=1.0'), books('1.0.0', 'shelves>=1.0'), books('1.1.0', 'shelves>=1.4')];
  const yanked = [
    books('1.2.0', 'shelves>=1.4', { yanked: true }),
    books('1.3.0', 'shelves>=1.4', { yanked: 'needs <2' }),
  ];
  const { report, requests } = await yank([...older, ...yanked, SUCCESSOR, ...SHELVES], form, apart);
  expect(brief(report.findings)).toEqual(['warning yank/broken-release shelves', 'info yank/no-reason books']);
  expect(said(report)).toMatch(/books 0\.9, 1\.0\.0 and 1\.1\.0 are not yanked[^]*1 yanked release\.\n1\.2\.0$/);
  expect(requests.every((request) => request.startsWith('GET '))).toBe(true);
  expect(requests.some((request) => request.endsWith('.whl'))).toBe(!apart);
});

test.each<[string, Wheel[]]>([
  ['it is a pre-release', [books('1.0.0rc1', 'shelves>=1.0'), SUCCESSOR, ...SHELVES]],
  ['~= caps it', [books('1.0.0', 'shelves~=1.0'), SUCCESSOR, ...SHELVES]],
  ['only an extra requires it', [books('1.0.0', 'shelves>=1.0; extra == "dev"'), SUCCESSOR, ...SHELVES]],
  ['the successor has dropped it', [books('1.0.0', 'shelves>=1.0'), books('2.0.0', 'racks'), ...SHELVES]],
  ['the successor is yanked', [books('1.0.0', 'shelves>=1.0'), { ...SUCCESSOR, yanked: 'Broken.' }, ...SHELVES]],
  ['the new major is a pre-release', [books('1.0.0', 'shelves>=1.0'), SUCCESSOR, shelves('1.0'), shelves('2.0b1')]],
  [
    'the new major is yanked',
    [books('1.0.0', 'shelves>=1.0'), SUCCESSOR, shelves('1.0'), shelves('2.0', { yanked: true })],
  ],
  ['the major is a year', [books('1.0.0', 'shelves>=2024.1'), books('2.0.0', 'shelves>=2025.1'), shelves('2025.2')]],
  [
    'it has no floor, and was made for the new major',
    [books('1.0.0', 'shelves', { time: '2025-03-01' }), SUCCESSOR, shelves('2.0', { time: '2025-01-01' })],
  ],
])('it is quiet where %s', async (_, wheels) => {
  const { report } = await yank(wheels);
  expect([report.verdict, report.findings]).toEqual(['PASS', []]);
});

test('a range with no floor starts at what was newest when the release was made', async () => {
  const dated = [shelves('1.5', { time: '2025-01-01' }), shelves('2.0', { time: '2025-06-01' })];
  const { report } = await yank([books('1.0.0', 'shelves', { time: '2025-03-01' }), SUCCESSOR, ...dated]);
  expect(brief(report.findings)).toEqual(['warning yank/broken-release shelves']);
});

test('a release that cannot be read is a gap', async () => {
  const pages = simplePages([books('1.0.0', 'shelves>=1.0'), SUCCESSOR, ...SHELVES], 'html', false);
  const { env } = await pythonIndex(pages.set('/files/books-1.0.0-py3-none-any.whl', Buffer.from('PK, and no more')));
  const { report } = await steward(['--package', 'pypi:books', '--only', 'yank'], { env });
  expect([report.verdict, gapsIn(report)]).toEqual([
    'INCOMPLETE',
    expect.stringMatching(/books-1\.0\.0.* cannot be read/),
  ]);
});

test('a capped walk says so, and is not clean', async () => {
  const many = Array.from({ length: LIMITS.walkedReleases + 2 }, (_, minor) => [`1.${minor}.0`, {}]);
  const { env } = await npmRegistry({ books: Object.fromEntries(many) });
  const { report } = await steward(['--package', 'npm:books', '--only', 'yank'], { env });
  expect([probeIn(report, 'yank').status, gapsIn(report)]).toEqual([
    'unmeasured',
    expect.stringMatching(/Only the newest 200 of 201/),
  ]);
});
