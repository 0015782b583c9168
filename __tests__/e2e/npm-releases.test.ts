// Publishes small packages to a private verdaccio with the real npm, and audits them.

import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import type { JsonObject } from '../../src/model/json';
import { commit } from '../../src/tooling/scripted-project';
import { npmEnv, program, repository, said } from '../support/packages';
import { brief, folder, gapsIn, serious, steward } from '../support/run';
import { tool } from '../support/saved';
import { run, service } from '../support/services';

let env: Record<string, string | undefined>;
let token: string;

const npm = (cwd: string, ...args: string[]) => run('npm', args, { cwd, env: { ...process.env, ...env } });
const publish = (name: string, version: string, manifest: object = {}, files: object = {}) =>
  npm(
    folder({ 'package.json': { name, version, ...manifest }, ...files }),
    'publish',
    `--tag=${version.includes('-') ? 'next' : 'latest'}`,
  );
const audit = (...args: string[]) => steward(args, { env });

beforeAll(async () => {
  const home = folder({ 'package.json': {} });
  await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', 'verdaccio@6.2'], { cwd: home });
  const config = {
    storage: join(home, 'storage'),
    auth: { htpasswd: { file: join(home, 'users') } },
    packages: { '**': { access: '$authenticated', publish: '$authenticated', unpublish: '$authenticated' } },
  };
  const file = join(folder({ 'config.yaml': config }), 'config.yaml');
  const origin = await service([
    process.execPath,
    join(home, 'node_modules/verdaccio/bin/verdaccio'),
    '-c',
    file,
    '-l',
    '127.0.0.1:{port}',
  ]);
  const user = {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'ann', password: 'shelf-key-41' }),
  };
  ({ token } = await (await fetch(`${origin}/-/user/org.couchdb.user:ann`, user)).json());
  env = npmEnv(origin, `${origin.slice(5)}/:_authToken=${token}\n`);
  await publish('shelves', '1.0.0', {}, { 'old.js': '' });
  await Promise.all([publish('shelves', '2.0.0', {}, { 'index.js': '' }), publish('racks', '1.5.0')]);
}, 300_000);

const BIN = { bin: 'main.js' };
const main = (before = '', script: object = {}) => ({ 'main.js': program(before, script) });
const EMPTIED = { tools: [tool({ inputSchema: {} })] };

test.concurrent.each<[string, JsonObject, JsonObject, string[]]>([
  ['sound', { dependencies: { shelves: '^2.0.0' } }, main("require('shelves');"), []],
  ['unversioned', { version: undefined }, main(), ['error packaged/pack books']],
  ['uninstallable', { dependencies: { shelves: '^3.0.0' } }, main(), ['error packaged/install books']],
  ['without its bin', { bin: 'out/main.js' }, main(), ['error packaged/missing-bin out/main.js']],
  ['without a shebang', {}, { 'main.js': 'lend();' }, ['error packaged/shebang main.js']],
  [
    'short of a dependency',
    { devDependencies: { shelves: '2' } },
    main("require('shelves');"),
    ['error packaged/dev-dependency shelves'],
  ],
  [
    'broken by a dependency',
    { dependencies: { shelves: '>=1.0.0' } },
    main("require('shelves/old');"),
    ['error packaged/start books'],
  ],
  ['with an empty schema', {}, main('', EMPTIED), ['error packaged/schemas schema/input-root']],
])('packaged: a checkout that is %s', async (_, manifest, files, expected) => {
  const dir = repository({ 'package.json': { name: 'books', version: '1.0.0', ...BIN, ...manifest }, ...files });
  const { report } = await audit('--dir', dir, '--only', 'packaged');
  expect([brief(report.findings), gapsIn(report)]).toEqual([expected, '']);
});

const UNCAPPED = { dependencies: { shelves: '>=1.0.0' } };
const CARELESS = main("require('shelves'); const userAgent = 'careless/0.1.0';", {
  initialize: { serverInfo: { name: 'books', version: '0.2.0' } },
});

test.concurrent.each<[string, object, object, string[]]>([
  ['sound', {}, main("console.error('server.start');"), []],
  ['uninstallable', { dependencies: { gone: '1' } }, main(), ['install']],
  ['unloadable', UNCAPPED, main("require('shelves/old');"), ['import', 'uncapped-dependency']],
  ['crashing', {}, main("throw new Error('no shelves');"), ['start']],
  ['emptied', {}, main("console.error('server.start');", EMPTIED), ['server-probes']],
  ['careless', UNCAPPED, CARELESS, ['start-event', 'uncapped-dependency', 'user-agent', 'version']],
])('published: a release that is %s', async (name, manifest, files, rules) => {
  await publish(`@shop/${name}`, '1.0.0', { ...BIN, ...manifest }, files);
  const { report, stdout } = await audit(
    '--package',
    `npm:@shop/${name}`,
    '--only',
    'published',
    '--start-event',
    'server.start',
  );
  expect([serious(report).map(({ rule }) => rule.replace('published/', '')), gapsIn(report)]).toEqual([rules, '']);
  expect(stdout).not.toContain(token);
});

test.concurrent('shipped: each way in which a repository and its releases part', async () => {
  const manifest = (version: string) => ({
    'package.json': { name: 'loans', version, repository: 'https://code.example/shop/loans' },
  });
  const dir = repository({ ...manifest('1.0.0'), 'main.js': 'lend(1);' }, 'v1.0.0');
  const shipped = async (...more: string[]) => (await audit('--dir', dir, '--only', 'shipped', ...more)).report;
  const rules = async (...more: string[]) =>
    (await shipped(...more)).findings.map(({ rule }) => rule.replace('shipped/', ''));
  expect(await rules('--package', 'npm:loans')).toEqual(['absent']);
  await npm(dir, 'publish');
  expect((await shipped()).verdict).toBe('PASS');

  commit(dir, { ...manifest('1.1.0'), 'main.js': 'lend(2);' }, 'fix: lend twice');
  await run('git', ['update-ref', 'refs/tags/v1.1.0', 'HEAD'], { cwd: dir });
  expect(await rules()).toEqual(['unpublished', 'unreleased']);
  await publish('loans', '1.1.0', manifest('1.1.0')['package.json'], { 'main.js': 'lend(1);' });
  expect([await rules(), await rules('--metadata-only')]).toEqual([['stale-artifact'], []]);
  await publish('loans', '1.2.0', manifest('1.2.0')['package.json']);
  expect(await rules()).toEqual(['index-ahead']);
  await npm(dir, 'deprecate', 'loans@1.2.0', 'It loses loans.');
  expect(await rules('--metadata-only')).toEqual(['withdrawn']);
});

const CASE = { version: '1.0.0', dependency: 'shelves', range: '>=1.0.0', successor: '^2.0.0', deprecation: '' };

test.concurrent.each<[string, Partial<typeof CASE>, string[]]>([
  ['all-four', {}, ['warning yank/broken-release shelves']],
  ['deprecated', { deprecation: 'It fails with shelves 2.' }, []],
  ['deprecated-silently', { deprecation: ' ' }, ['info yank/no-reason deprecated-silently']],
  ['pre-release', { version: '1.0.0-rc.1' }, []],
  ['capped', { range: '^1.0.0' }, []],
  ['floor-kept', { successor: '>=1.0.0 <3' }, []],
  ['same-major', { dependency: 'racks', successor: '^1.5.0' }, []],
])('yank: %s', async (name, changes, expected) => {
  const { version, dependency, range, successor, deprecation } = { ...CASE, ...changes };
  await publish(name, version, { dependencies: { [dependency]: range } });
  await publish(name, '1.1.0', { dependencies: { [dependency]: successor } });
  if (deprecation) await npm(folder(), 'deprecate', `${name}@${version}`, deprecation);
  const { report } = await audit('--package', `npm:${name}`, '--only', 'yank');
  expect([brief(report.findings), gapsIn(report)]).toEqual([expected, '']);
});

test.concurrent('without the token, the registry is a gap', async () => {
  const { report, code } = await steward(['--package', 'npm:shelves'], { env: npmEnv(env.npm_config_registry) });
  expect([code, said(report), gapsIn(report)]).toEqual([3, '', expect.stringMatching(/HTTP 401/)]);
});
