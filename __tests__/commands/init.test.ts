import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { commit } from '../../src/tooling/scripted-project';
import { cli, folder, probeIn, steward } from '../support/run';
import { git } from '../support/watching';

const ACTION = ['--action', 'acme/steward@v1'];
const PYPROJECT =
  '[project]\nname = "books"\nversion = "1.0.0"\nrequires-python = ">=3.10,<3.13"\n[project.optional-dependencies]\ndev = ["pytest>=8"]\n';
const yamlAt = (...path: string[]) => parse(readFileSync(join(...path), 'utf8'));
const jobOf = (dir: string, name: string) =>
  yamlAt(dir, `.github/workflows/mcp-steward-${name}.yml`).jobs['mcp-steward'];

async function init(files: Record<string, unknown>, ...args: string[]) {
  const cwd = folder();
  commit(cwd, files as never);
  git(cwd, 'branch', '-M', 'trunk');
  git(cwd, 'remote', 'add', 'origin', 'git@github.com:example/books.git');
  return { cwd, ...(await cli(['init', ...ACTION, ...args], { cwd })) };
}

test.each([
  [
    'npm',
    { 'package.json': { scripts: { build: 'tsc' } }, 'package-lock.json': {}, '.nvmrc': 'v22\r\n' },
    { 'node-version': '22', setup: 'npm ci\nnpm run build' },
  ],
  [
    'pnpm',
    { 'package.json': {}, 'pnpm-lock.yaml': '' },
    { 'node-version': '24', setup: 'corepack enable && pnpm install --frozen-lockfile' },
  ],
  [
    'uv',
    { 'pyproject.toml': PYPROJECT, 'uv.lock': '', '.python-version': '3.10\n' },
    { 'python-version': '3.10', setup: 'pip install uv && uv sync --frozen' },
  ],
  [
    'pip',
    { 'pyproject.toml': PYPROJECT },
    { 'python-version': '3.12', setup: 'python -m venv .venv && .venv/bin/pip install -e .' },
  ],
  ['Go', { 'go.mod': 'module books' }, undefined],
])('it fills in how a %s project is built', async (_, files, inputs) => {
  expect(jobOf((await init(files)).cwd, 'pull-request').with).toEqual(inputs);
});

test('it prints the badge of this repository, writes settings that read, and overwrites nothing', async () => {
  const { cwd, stdout } = await init({ 'package.json': { name: 'books', version: '1.0.0' } });
  expect(stdout).toContain('endpoint?url=https://raw.githubusercontent.com/example/books/mcp-steward-badge/badge.json');
  expect(yamlAt(cwd, '.github/workflows/mcp-steward-badge.yml').on.push.branches).toEqual(['trunk']);
  expect((await steward([], { cwd })).report).toMatchObject({ verdict: 'PASS', settingsFile: 'mcp-steward.yml' });
  writeFileSync(join(cwd, 'mcp-steward.yml'), 'mine');
  expect((await steward(['init', ...ACTION], { cwd })).report).toMatchObject({ written: [], kept: { length: 4 } });
  expect(readFileSync(join(cwd, 'mcp-steward.yml'), 'utf8')).toBe('mine');
});

test('live tests that run nowhere get a schedule, which satisfies live-schedule', async () => {
  const { cwd } = await init({
    'pyproject.toml': PYPROJECT,
    'tests/test_source.py': '@pytest.mark.live\ndef test_source(): ...\n',
  });
  expect(jobOf(cwd, 'live-tests').with).toMatchObject({
    'live-command': 'pytest -m live',
    setup: expect.stringContaining('-e .[dev]'),
  });
  const { report } = await steward(['--only', 'live-schedule'], { cwd });
  expect(probeIn(report, 'live-schedule')).toMatchObject({ status: 'clean', gaps: [] });
});

test('a package of a workspace gets callers and a badge of its own', async () => {
  const files = {
    'package.json': {},
    'package-lock.json': {},
    'packages/loans/package.json': { scripts: { build: 'tsc' } },
  };
  const { cwd, stdout } = await init(files, '--dir', 'packages/loans');
  expect(jobOf(cwd, 'loans-badge').with).toMatchObject({
    name: 'loans',
    dir: 'packages/loans',
    'badge-path': 'loans.json',
    setup: 'npm ci\n(cd packages/loans && npm run build)',
  });
  expect(stdout).toContain('mcp-steward-badge/loans.json');
});

test('each caller gives its workflow what that takes, and audited code meets no writing token or publishing secret', async () => {
  const { cwd } = await init(
    { 'package.json': {} },
    '--workflows',
    'pull-request,canary,badge,live-tests,pin-drift,telegram,fix',
  );
  const callers = readdirSync(join(cwd, '.github/workflows')).map((file) => jobOf(cwd, file.slice(12, -4)));
  expect(callers).toHaveLength(7);
  for (const caller of callers) {
    const { on, jobs } = yamlAt(/\.github.*\.yml/.exec(caller.uses)![0]);
    expect(Object.keys(on.workflow_call.inputs)).toEqual(expect.arrayContaining(Object.keys(caller.with ?? {})));
    expect(Object.keys(on.workflow_call.secrets).sort()).toEqual(Object.keys(caller.secrets).sort());
    for (const [name, job] of Object.entries<{ permissions: object; steps: { run?: string }[] }>(jobs)) {
      for (const [scope, level] of Object.entries(job.permissions))
        expect([level, 'write']).toContain(caller.permissions[scope]);
      expect(JSON.stringify(job)).not.toMatch(
        name === 'audit' ? /:"write"|TELEGRAM|secrets\.(?:token|app)/ : /server-env|"project"|"run"/,
      );
      expect(job.steps.map(({ run }) => run).join()).not.toContain('${{');
    }
  }
});

test.each([[['--action', 'steward']], [['--workflows', 'weekly']], [['--dir', 'gone']], [['now']]])(
  'init %j writes nothing',
  async (args) => {
    const cwd = folder();
    expect([(await cli(['init', ...args], { cwd })).code, readdirSync(cwd)]).toEqual([2, []]);
  },
);
