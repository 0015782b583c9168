// The workflows that `init` writes, run by act against a real git remote and stand-ins for GitHub and Telegram.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { commit } from '../../src/tooling/scripted-project';
import { BOT_TOKEN, standIns, TOKEN } from '../support/github';
import { cli, DIST, fixture, folder } from '../support/run';
import { tool } from '../support/saved';
import { git, poisoned } from '../support/watching';

const ACTION = 'example/mcp-steward';
const SHELF_KEY = 'shelf-key-5561';
/** It starts only with its secret, and only if no token of the job's reaches it. */
const SERVER = `#!/usr/bin/env node\nprocess.chdir(import.meta.dirname);\nif (process.env.SHELF_KEY?.length !== ${SHELF_KEY.length} || process.env.GITHUB_TOKEN) process.exit(1);\nawait import('./built.mjs');\n`;

const [project, action, scratch] = [folder(), folder(), folder()];
let world: Awaited<ReturnType<typeof standIns>>;
const resolved: string[] = [];

const remoteOf = (name: string) => join(world.remotes, `${name}.git`);

function push(dir: string, name: string, files: Record<string, unknown>) {
  commit(dir, files as never);
  git(dir, 'branch', '-M', 'main');
  mkdirSync(remoteOf(name), { recursive: true });
  git(remoteOf(name), 'init', '--bare', '--initial-branch=main');
  git(dir, 'push', remoteOf(name), 'main');
}
const change = (files: Record<string, unknown>) => push(project, 'example/books', files);
const manifest = (build: string) => ({
  name: 'books',
  version: '1.0.0',
  type: 'module',
  bin: 'server.js',
  files: ['*.mjs', 'script.json'],
  scripts: { build, 'test:live': 'node live.js' },
});
const BUILD = `cp ${fixture('scripted.mjs')} built.mjs && cp ${fixture('scripted-http.mjs')} .`;

beforeAll(async () => {
  world = await standIns();
  world.pages[`/repos/${ACTION}/git/ref/tags/main`] = { ref: 'refs/tags/main' };
  cpSync(DIST, join(action, 'dist'), { recursive: true });
  for (const path of ['action.yml', '.github/workflows']) cpSync(path, join(action, path), { recursive: true });
  push(action, ACTION, {});
  resolved.push(`${ACTION}@main=${action}`);
  for (const [uses, name] of new Map(
    [...readFileSync('.github/workflows/portfolio.yml', 'utf8').matchAll(/actions\/([\w-]+)@\w+/g)].map(
      ([all, one]) => [all, one],
    ),
  )) {
    const definition = {
      name,
      inputs: { 'stands-for': { default: name } },
      runs: { using: 'node20', main: 'stand-in.cjs' },
    };
    resolved.push(
      `${uses}=${folder({ 'action.yml': definition, 'stand-in.cjs': readFileSync('__tests__/e2e/actions/stand-in.cjs') })}`,
    );
  }

  change({
    'package.json': manifest(BUILD),
    'server.js': SERVER,
    'script.json': { tools: [tool()] },
    '.gitignore': '*.mjs\n',
    'live.js': '',
  });
  await cli(
    ['init', '--action', `${ACTION}@main`, '--workflows', 'pull-request,canary,badge,live-tests,pin-drift,telegram'],
    { cwd: project },
  );
  // Like GitHub Enterprise Server, act does not tell a reusable workflow where it comes from.
  for (const name of readdirSync(join(project, '.github/workflows'))) {
    const file = join(project, '.github/workflows', name);
    const text = readFileSync(file, 'utf8').replace(
      /^( {4}with:\n[^]*)?(?= {4}secrets:)/m,
      (inputs) => `${inputs || '    with:\n'}      action-repository: ${ACTION}\n`,
    );
    writeFileSync(file, text);
  }
  change({});
});
afterAll(() => world.stop());

async function act(workflow: string, event: string, payload: object = {}) {
  rmSync(join(scratch, 'artifacts'), { recursive: true, force: true });
  writeFileSync(
    join(scratch, 'event.json'),
    JSON.stringify({ repository: { default_branch: 'main' }, ref: 'refs/heads/main', ...payload }),
  );
  const { GITHUB_API_URL, GITHUB_SERVER_URL, GITHUB_REPOSITORY, TELEGRAM_API_URL } = world.env;
  const each = (flag: string, values: object) =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const args = [
    ...[event, '-e', join(scratch, 'event.json'), '-W', `.github/workflows/mcp-steward-${workflow}.yml`],
    ...[
      '-P',
      'ubuntu-latest=-self-hosted',
      '--action-offline-mode',
      '--no-skip-checkout',
      '--container-daemon-socket',
      '-',
    ],
    ...['--no-cache-server', '--artifact-server-addr', '127.0.0.1', '--action-cache-path', join(scratch, 'cache')],
    ...resolved.flatMap((place) => ['--local-repository', place]),
    ...each('--env', {
      GITHUB_API_URL,
      GITHUB_SERVER_URL,
      GITHUB_REPOSITORY,
      TELEGRAM_API_URL,
      NPM_CONFIG_REGISTRY: world.origin,
      STAND_IN_ARTIFACTS: join(scratch, 'artifacts'),
    }),
    ...each('-s', {
      GITHUB_TOKEN: TOKEN,
      MCP_SERVER_ENV: `SHELF_KEY=${SHELF_KEY}`,
      TELEGRAM_BOT_TOKEN: BOT_TOKEN,
      TELEGRAM_ALLOW_FROM: '41',
    }),
  ];
  const child = spawn('act', args, {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: scratch, ACT_DISABLE_VERSION_CHECK: '1' },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const [code] = await once(child, 'close');
  expect(log).not.toContain(SHELF_KEY);
  return { code, log };
}

const issues = () => world.issues.map(({ state, title }) => `${state} ${title}`);
const heard = () => world.messages.at(-1)?.text;
/** Shows the log where the outcome is not the expected one. */
const expectRun = ({ code, log }: { code: number; log: string }, passes: boolean) =>
  expect((code === 0) === passes ? '' : log).toBe('');

test('the canary: a finding opens an issue, an unknown leaves it open, a fix closes it', async () => {
  change({ 'script.json': { tools: [poisoned('get_tip')] } });
  expectRun(await act('canary', 'schedule'), false);
  expect([issues(), heard()]).toEqual([
    ['open mcp-steward: security has 1 error'],
    expect.stringMatching(/FAIL[^]*get_tip/),
  ]);

  change({ 'package.json': manifest('exit 1'), 'script.json': { tools: [tool()] } });
  expectRun(await act('canary', 'schedule'), false);
  expect(issues()).toEqual([
    'open mcp-steward: security has 1 error',
    expect.stringMatching(/^open .*canary could not audit/),
  ]);
  expect(heard()).toContain('unknown');

  change({ 'package.json': manifest(BUILD) });
  expectRun(await act('canary', 'workflow_dispatch', { inputs: { ref: 'main' } }), true);
  expect([world.issues.map(({ state }) => state), heard()]).toEqual([['open', 'open'], expect.stringMatching(/PASS/)]);

  expectRun(await act('canary', 'schedule'), true);
  expect([world.issues.map(({ state }) => state), heard()]).toEqual([
    ['closed', 'closed'],
    expect.stringMatching(/PASS[^]*Closed issue/),
  ]);
}, 400_000);

test('the pull request: a finding fails the gate, and one comment follows it', async () => {
  const side = { repo: { full_name: 'example/books' } };
  const payload = { pull_request: { number: 7, head: side, base: side } };
  change({ 'script.json': { tools: [poisoned('get_tip')] } });
  expectRun(await act('pull-request', 'pull_request', payload), false);
  change({ 'script.json': { tools: [tool()] } });
  expectRun(await act('pull-request', 'pull_request', payload), true);
  expect(world.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/PASS[^]*1 fixed[^]*get_tip/)]);
}, 300_000);

test('the badge: its commit lands, once', async () => {
  for (let run = 0; run < 2; run++) expectRun(await act('badge', 'push'), true);
  expect(JSON.parse(git(remoteOf('example/books'), 'show', 'mcp-steward-badge:badge.json')).message).toBe(
    '100/100 (A)',
  );
  expect(git(remoteOf('example/books'), 'rev-list', '--count', 'mcp-steward-badge')).toBe('1');
}, 300_000);

test('live tests that fail, and a pin that is gone, each open an issue', async () => {
  const before = world.issues.length;
  world.pages['/repos/acme/kit/releases/latest'] = { tag_name: 'v2.0.0' };
  change({
    'live.js': 'console.error(`No column Total, with ${process.env.SHELF_KEY}`); process.exit(1);',
    'README.md': 'https://github.com/acme/kit/tree/v1.0.0',
  });
  for (const workflow of ['live-tests', 'pin-drift']) expectRun(await act(workflow, 'schedule'), false);
  expect(issues().slice(before)).toEqual([
    'open mcp-steward (live tests): own-checks has 1 error',
    'open mcp-steward: pin-drift has 1 error',
  ]);
  expect(world.issues[before].body).toContain('No column Total, with [masked SHELF_KEY]');
}, 300_000);

test('Telegram: /audit starts the canary', async () => {
  world.pages['/repos/example/books/commits/main'] = { sha: 'c0ffee' };
  world.updates = [{ update_id: 1, message: { from: { id: 41 }, chat: { id: 41 }, text: '/audit' } }];
  expectRun(await act('telegram', 'schedule'), true);
  expect(world.dispatches).toMatchObject([{ route: expect.stringContaining('mcp-steward-canary.yml'), ref: 'main' }]);
});

test('the portfolio: shards fan out and are joined, and a lost one is noticed', async () => {
  const listing = (version: string) => ({
    'package.json': { name: 'shelf', version: '1.0.0' },
    'server.json': { name: 'io.example/shelf', version },
  });
  push(folder(), 'example/current', listing('1.0.0'));
  push(folder(), 'example/stale', listing('0.9.0'));
  const caller = readFileSync('workflows/mcp-steward-portfolio.yml', 'utf8').replace(
    /OWNER\/(.*)@v1/,
    'example/$1@main',
  );
  const run = async (more: string) => {
    change({
      'targets.yaml':
        'targets: [{ repo: example/current }, { repo: example/stale }, { repo: example/books, skip: Ours. }]',
      '.github/workflows/mcp-steward-portfolio.yml': `${caller}      shard-size: 2\n      action-repository: ${ACTION}\n${more}`,
    });
    const ending = await act('portfolio', 'schedule');
    expectRun(ending, more === '');
    return JSON.parse(readFileSync(join(scratch, 'artifacts/mcp-steward-portfolio-/index.json'), 'utf8'));
  };
  expect((await run('')).targets.map(({ verdict }) => verdict)).toEqual(['PASS', 'WARN', null]);
  const { verdict, coverage } = await run(`      setup: mkdir ${join(scratch, 'only-once')}\n`);
  expect([verdict, coverage.missing[0].reason]).toEqual(['INCOMPLETE', expect.stringContaining('is lost')]);
}, 400_000);
