// Uploads small wheels to a private pypiserver, and audits them with uv and with pip. pypiserver cannot yank, so the
// yank probe gets a static index behind Python's own web server.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import type { JsonObject } from '../../src/model/json';
import { repository, said, simplePages, type Wheel, wheelOf } from '../support/packages';
import { brief, fixture, folder, gapsIn, serious, steward } from '../support/run';
import { run, service } from '../support/services';

const PASSWORD = 'shelf-key-41';
const WITHOUT_UV = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((each) => !existsSync(join(each, 'uv')))
  .join(delimiter);

/** The files of a package whose server module runs `before` as it is imported. */
const server = (name: string, before = '', main = 'serve()') => ({
  [`${name}/__init__.py`]: '',
  [`${name}/plain.py`]: readFileSync(fixture('plain.py'), 'utf8'),
  [`${name}/server.py`]: `import sys\nfrom .plain import serve\n${before}\ndef main():\n    print("server.start", file=sys.stderr)\n    ${main}\n`,
});
const wheel = (name: string, requires: string[], files: Record<string, string>): Wheel => ({
  name,
  version: '1.0.0',
  requires,
  files,
  script: `${name}.server:main`,
});

const WHEELS: Wheel[] = [
  { name: 'shelves', version: '1.0', files: { 'shelf/__init__.py': '', 'shelf/old.py': '' } },
  { name: 'shelves', version: '2.0', files: { 'shelf/__init__.py': '' } },
  wheel('sound', ['shelves>=2,<3'], { ...server('sound', 'import shelf'), 'sound/stray.py': 'import nothing' }),
  wheel('uninstallable', ['shelves>=3'], server('uninstallable')),
  wheel('unloadable', ['shelves>=1'], server('unloadable', 'import shelf.old')),
  wheel('lazy', [], {
    ...server('lazy', 'def lend():\n    from . import loans'),
    'lazy/loans.py': 'from .gone import loan',
  }),
  wheel('crashing', [], server('crashing', '', 'raise RuntimeError("no shelves")')),
  wheel('careless', [], server('careless', 'USER_AGENT = "careless/0.1.0"', 'serve("0.2.0")')),
  wheel('keyed', [], server('keyed', 'import os\nKEY = os.environ["SHOP_KEY"]')),
  wheel('unbuilt', ['source-only'], server('unbuilt')),
];
let index: string;

beforeAll(async () => {
  const hash = createHash('sha1').update(PASSWORD).digest('base64');
  const home = folder({ users: `ann:{SHA}${hash}\n`, 'packages/source_only-1.0.tar.gz': '' });
  await run('python3', ['-m', 'pip', 'install', '--target', join(home, 'lib'), 'pypiserver[passlib]==2.4.*']);
  const origin = await service([
    ...[
      'env',
      `PYTHONPATH=${join(home, 'lib')}`,
      'python3',
      '-m',
      'pypiserver',
      'run',
      '-i',
      '127.0.0.1',
      '-p',
      '{port}',
    ],
    ...['--disable-fallback', '-a', 'update,download,list', '-P', join(home, 'users'), join(home, 'packages')],
  ]);
  for (const { filename, bytes } of WHEELS.map(wheelOf)) {
    const body = new FormData();
    body.set(':action', 'file_upload');
    body.set('content', new Blob([bytes]), filename);
    const { status } = await fetch(origin, {
      method: 'POST',
      body,
      headers: { authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` },
    });
    expect(status).toBe(200);
  }
  index = `${origin.replace('//', `//ann:${PASSWORD}@`)}/simple`;
}, 300_000);

const pyproject = (more: string) =>
  `[build-system]\nrequires = ["flit_core>=3.4,<4"]\nbuild-backend = "flit_core.buildapi"\n[project]\nname = "books"\nversion = "1.0.0"\ndescription = "Books."\n${more}`;
const SCRIPT = '[project.scripts]\nbooks = "books.server:main"\n';

describe.each([
  ['uv', () => ({ UV_DEFAULT_INDEX: index }), {}],
  ['pip', () => ({ PIP_INDEX_URL: index }), { PATH: WITHOUT_UV }],
])('with %s', (installer, privateIndex, tools) => {
  const published = (name: string) =>
    steward(['--package', `pypi:${name}`, '--only', 'published', '--start-event', 'server.start'], {
      env: { ...tools, ...privateIndex() },
    });

  test.concurrent.each([
    ['sound', []],
    ['uninstallable', ['install']],
    ['unloadable', ['import', 'uncapped-dependency']],
    ...(installer === 'uv'
      ? [
          ['lazy', ['import']],
          ['crashing', ['start']],
          ['careless', ['user-agent', 'version']],
        ]
      : []),
  ] as [string, string[]][])('published: a release that is %s', async (name, rules) => {
    const { report, stdout } = await published(name);
    expect([serious(report).map(({ rule }) => rule.replace('published/', '')), gapsIn(report)]).toEqual([rules, '']);
    expect(stdout).not.toContain(PASSWORD);
  });

  test.concurrent.each([
    ['keyed', /want a variable[^]*SHOP_KEY/],
    ['unbuilt', /no wheel.*--allow-install-scripts/],
  ])('published: a release that is %s is a gap', async (name, gap) => {
    const { report } = await published(name);
    expect([report.verdict, said(report), gapsIn(report)]).toEqual(['INCOMPLETE', '', expect.stringMatching(gap)]);
  });

  test.concurrent.each<[string, string, JsonObject, string[]]>([
    ['sound', SCRIPT, server('books'), []],
    [
      'short of a dependency',
      `${SCRIPT}[dependency-groups]\ndev = ["PyYAML"]\n`,
      server('books', 'import yaml'),
      ['error packaged/dev-dependency pyyaml'],
    ],
    ...(installer === 'uv'
      ? ([
          [
            'without its module',
            SCRIPT.replace('.server', '.gone'),
            server('books'),
            ['error packaged/missing-bin books/gone.py'],
          ],
          ['unbuildable', `readme = "gone.md"\n${SCRIPT}`, server('books'), ['error packaged/pack books']],
        ] as [string, string, JsonObject, string[]][])
      : []),
  ])('packaged: a checkout that is %s', async (_, more, files, expected) => {
    const dir = repository({ 'pyproject.toml': pyproject(more), ...files });
    const { report } = await steward(['--dir', dir, '--only', 'packaged'], { env: tools });
    expect([brief(report.findings), gapsIn(report)]).toEqual([expected, '']);
    expect((await run('git', ['status', '--porcelain', '--ignored'], { cwd: dir })).stdout).toBe('');
  });
});

test.concurrent("a project's own index is asked, with uv's variables for its login", async () => {
  const table = `[[tool.uv.index]]\nname = "shop"\nurl = "${index.replace(/\/\/.*@/, '//')}"\ndefault = true\n`;
  const dir = repository(
    {
      'pyproject.toml': `[project]\nname = "sound"\nversion = "1.0.0"\n${table}`,
      'mcp-steward.yml': 'package: pypi:sound',
      ...server('sound'),
    },
    'v1.0.0',
  );
  const env = { UV_INDEX_SHOP_USERNAME: 'ann', UV_INDEX_SHOP_PASSWORD: PASSWORD };
  const { report } = await steward(['--dir', dir, '--only', 'shipped,published'], { env });
  expect([brief(report.findings), gapsIn(report)]).toEqual([['warning shipped/stale-artifact sound'], '']);
});

test.concurrent(
  "yank: each of the four conditions clears the finding, on an index that only pip's settings name",
  async () => {
    const pair = (name: string, old: Partial<Wheel>, successor = 'shelves>=2,<3'): Wheel[] => [
      { name, version: '1.0.0', requires: ['shelves>=1.0'], ...old },
      { name, version: '1.1.0', requires: [successor] },
    ];
    const cases = [
      pair('all-four', {}),
      pair('yanked', { yanked: 'It fails with shelves 2.' }),
      pair('yanked-silently', { yanked: true }),
      pair('pre-release', { version: '1.0.0rc1' }),
      pair('capped', { requires: ['shelves>=1.0,<2'] }),
      pair('floor-kept', {}, 'shelves>=1.0,<3'),
      pair('same-major', { requires: ['racks>=1.0'] }, 'racks>=1.5'),
    ];
    const pages = simplePages([...cases.flat(), ...WHEELS.slice(0, 2), { name: 'racks', version: '1.5' }], 'html');
    const root = folder(
      Object.fromEntries([...pages].map(([path, bytes]) => [path.replace(/\/$/, '/index.html'), bytes])),
    );
    const origin = await service([
      'python3',
      '-m',
      'http.server',
      '--bind',
      '127.0.0.1',
      '--directory',
      root,
      '{port}',
    ]);
    const env = {
      PIP_CONFIG_FILE: join(folder({ conf: `[global]\nindex-url = ${origin}/simple\n` }), 'conf'),
      PIP_INDEX_URL: undefined,
    };
    const reports = await Promise.all(
      cases.map(async ([{ name }]) => (await steward(['--package', `pypi:${name}`, '--only', 'yank'], { env })).report),
    );
    expect(reports.map(gapsIn).join('')).toBe('');
    expect(reports.map(({ findings }) => brief(findings).join())).toEqual([
      ...['warning yank/broken-release shelves', '', 'info yank/no-reason yanked-silently'],
      ...['', '', '', ''],
    ]);
  },
);

test.concurrent('the official time server passes', async () => {
  const { report } = await steward(['--package', 'pypi:mcp-server-time==2026.10.19']);
  expect([report.score !== null, report.totals.error, report.server?.counts.tools]).toEqual([true, 0, 2]);
});
