// A project with the workflows that `init` writes, and act to run them against a real git remote and the stand-ins.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { commit } from '../../src/tooling/scripted-project';
import { BOT_TOKEN, standIns, TOKEN } from '../support/github';
import { cli, DIST, fixture, folder } from '../support/run';
import { tool } from '../support/saved';
import { git } from '../support/watching';

export const ACTION = 'example/mcp-steward';
const SHELF_KEY = 'shelf-key-5561';
/** It starts only with its secret, and only if no token of the job's reaches it. */
const SERVER = `#!/usr/bin/env node\nprocess.chdir(import.meta.dirname);\nif (process.env.SHELF_KEY?.length !== ${SHELF_KEY.length} || process.env.GITHUB_TOKEN) process.exit(1);\nawait import('./built.mjs');\n`;

export const [project, action, scratch] = [folder(), folder(), folder()];
export let world: Awaited<ReturnType<typeof standIns>>;
const resolved: string[] = [];

export const remoteOf = (name: string) => join(world.remotes, `${name}.git`);

export function push(dir: string, name: string, files: Record<string, unknown>) {
  commit(dir, files as never);
  git(dir, 'branch', '-M', 'main');
  mkdirSync(remoteOf(name), { recursive: true });
  git(remoteOf(name), 'init', '--bare', '--initial-branch=main');
  git(dir, 'push', remoteOf(name), 'main');
}
export const change = (files: Record<string, unknown>) => push(project, 'example/books', files);
export const manifest = (build: string) => ({
  name: 'books',
  version: '1.0.0',
  type: 'module',
  bin: 'server.js',
  files: ['*.mjs', 'script.json'],
  scripts: { build, 'test:live': 'node live.js' },
});
export const BUILD = `cp ${fixture('scripted.mjs')} built.mjs && cp ${fixture('scripted-http.mjs')} .`;

beforeAll(async () => {
  world = await standIns();
  world.pages[`/repos/${ACTION}/git/ref/tags/main`] = { ref: 'refs/tags/main' };
  cpSync(DIST, join(action, 'dist'), { recursive: true });
  for (const path of ['action.yml', '.github/workflows']) cpSync(path, join(action, path), { recursive: true });
  push(action, ACTION, {});
  resolved.push(`${ACTION}@main=${action}`);
  for (const [uses, name] of new Map(
    [
      ...['portfolio', 'fix']
        .map((name) => readFileSync(`.github/workflows/${name}.yml`, 'utf8'))
        .join()
        .matchAll(/actions\/([\w-]+)@\w+/g),
    ].map(([all, one]) => [all, one]),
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
    [
      'init',
      '--action',
      `${ACTION}@main`,
      '--workflows',
      'pull-request,canary,badge,live-tests,pin-drift,telegram,fix',
    ],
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

export async function act(workflow: string, event: string, payload: object = {}, { secrets = {}, vars = {} } = {}) {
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
      ...secrets,
    }),
    ...each('--var', vars),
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

export const heard = () => world.messages.at(-1)?.text;
/** Shows the log where the outcome is not the expected one. */
export const expectRun = ({ code, log }: { code: number; log: string }, passes: boolean) =>
  expect((code === 0) === passes ? '' : log).toBe('');
