import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Report } from '../../src/model/report';
import { commit } from '../../src/tooling/scripted-project';
import { BOT_TOKEN } from '../support/github';
import { type Files, PACKAGE, repository } from '../support/project';
import { cli, folder, steward } from '../support/run';
import { git, HOSTILE, outsideCode, watched, withProbe } from '../support/watching';

const BRANCH = 'fix/mcp-steward';
const listing = (version: string) => `{\r\n\t"version": "${version}"\r\n}`;

/** A remote with a stale server.json, and the two reports that the first job would leave. */
async function stale(more: Files = {}, dir = '.') {
  const world = await watched();
  const project = repository({ [`${dir}/package.json`]: PACKAGE, [`${dir}/server.json`]: listing('1.0.0'), ...more });
  const remote = join(world.remotes, 'example/books.git');
  git(project, 'branch', '-M', 'main');
  git(project, 'clone', '--bare', '.', remote);
  const options = { cwd: join(project, dir), env: { SHELF_KEY: 'shelf-key-5561' } };
  const before = (await steward(['--only', 'identity'], options)).report;
  await cli(['fix', '--write', '--only', 'identity'], options);
  const after = (await steward(['--only', 'identity'], options)).report;
  git(project, 'checkout', '.');
  const propose = (reports: object = {}, args: string[] = [], env = {}) =>
    cli(['propose', 'before', 'after', '--dir', dir, ...args], {
      cwd: folder({ before, after, ...reports }),
      env: { ...world.env, ...env },
    });
  const land = (files: Files, branch = 'main') => {
    git(project, 'fetch', remote, branch);
    git(project, 'checkout', '--detach', 'FETCH_HEAD');
    commit(project, files);
    git(project, 'push', remote, `HEAD:${branch}`);
  };
  const branches = () => git(remote, 'branch', '--format=%(refname:short)').split('\n');
  return Object.assign(world, { remote, before, after, propose, land, branches });
}

test('one pull request, which follows the default branch until a person commits to it', async () => {
  const { propose, land, remote, pulls, messages, faults } = await stale();
  const [main, shown] = [git(remote, 'rev-parse', 'main'), () => git(remote, 'show', `${BRANCH}:server.json`)];
  faults.push({ on: /POST .*pulls/, status: 502, isLate: true });
  expect((await propose({}, [], { TELEGRAM_BOT_TOKEN: BOT_TOKEN, TELEGRAM_ALLOW_FROM: '41' })).code).toBe(0);
  expect([shown(), git(remote, 'rev-parse', 'main', `${BRANCH}~`)]).toEqual([listing('1.2.0'), `${main}\n${main}`]);
  expect(pulls).toMatchObject([
    {
      base: 'main',
      title: 'Update a stale version',
      body: expect.stringMatching(/Before: WARN[^]*is 1\.0\.0[^]*After: PASS/),
    },
  ]);
  expect(messages[0].text).toContain('/example/books/pull/1');

  const tip = git(remote, 'rev-parse', BRANCH);
  expect([(await propose()).stdout, git(remote, 'rev-parse', BRANCH)]).toEqual([
    expect.stringContaining('open already'),
    tip,
  ]);
  land({ 'package.json': { ...PACKAGE, version: '1.3.0' } });
  expect([(await propose()).stdout, shown()]).toEqual([expect.stringContaining('Updated'), listing('1.3.0')]);
  land({ 'server.json': listing('1.3.1') }, BRANCH);
  expect([(await propose()).stdout, shown()]).toEqual([expect.stringContaining('left as it is'), listing('1.3.1')]);
  pulls[0].state = 'closed';
  expect([(await propose()).code, shown(), pulls.length]).toEqual([1, listing('1.3.1'), 1]);
});

test('it runs nothing of the project, and a forged report changes neither the diff nor the markup', async () => {
  const marker = join(folder(), 'ran');
  const settings = { stdio: 'node ran.cjs', env: ['SHELF_KEY'], 'own-checks': { test: 'node ran.cjs' } };
  const { propose, remote, before, after, pulls, branches } = await stale(
    {
      'books/ran.cjs': `require('fs').writeFileSync(${JSON.stringify(marker)}, '')`,
      'books/mcp-steward.yml': settings,
    },
    'books',
  );
  const [real] = before.findings;
  const forged = {
    ...real,
    subject: HOSTILE,
    message: HOSTILE,
    evidence: HOSTILE,
    location: { file: 'books/ran.cjs', line: 1 },
  };
  const reports = {
    before: { ...before, findings: [forged, { ...forged, fingerprint: 'f'.repeat(20) }] },
    after: { ...after, verdict: 'WARN', findings: [{ ...forged, fingerprint: 'e'.repeat(20) }] },
  };
  expect((await propose(reports, ['--fingerprint', 'ffffff'])).stderr).toContain('no mechanical repair');
  await propose(reports, ['--fingerprint', real.fingerprint.slice(0, 6)]);
  const [branch] = branches();
  expect([branch, git(remote, 'diff', '--numstat', 'main', branch), existsSync(marker)]).toEqual([
    expect.stringMatching(`^${BRANCH}-\\w+-${real.fingerprint}$`),
    '1\t1\tbooks/server.json',
    false,
  ]);
  expect([pulls[0].body, outsideCode(pulls[0].body)]).toEqual([
    expect.stringContaining('These are new'),
    expect.not.stringMatching(/evil|octocat/),
  ]);
});

test('without proof that the finding is gone, nothing is pushed', async () => {
  const { propose, before, after, pulls, branches } = await stale();
  const unscored: Partial<Report> = { score: null, grade: null };
  const cases: [object, string][] = [
    [{ before: '' }, 'before the repair left no valid report'],
    [{ after: { verdict: 'PASS' } }, 'after the repair left no valid report'],
    [{ after: before }, 'to be gone'],
    [{ after: { ...after, suppressed: [{ ...before.findings[0], reason: 'No.' }] } }, 'to be gone'],
    [
      { after: withProbe(after, 'identity', { status: 'unmeasured' }, { ...unscored, verdict: 'INCOMPLETE' }) },
      'to be gone',
    ],
    [{ after: { ...after, ...unscored, verdict: 'UNREACHABLE' } }, 'no longer starts'],
    [{ before: { ...after, ...unscored, verdict: 'UNREACHABLE' } }, 'the audit is UNREACHABLE'],
  ];
  for (const [reports, cause] of cases)
    expect(await propose(reports)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(await propose({ before: after })).toMatchObject({ code: 0, stdout: 'No finding has a mechanical repair.\n' });
  expect([pulls, branches()]).toEqual([[], ['main']]);
});

test("GitHub's refusals come with their remedy, and a fork's branch of the same name is not ours", async () => {
  const { propose, remote, pulls, faults, post } = await stale();
  const hook = join(remote, 'hooks/pre-receive');
  const refusal = 'refusing to allow a GitHub App to create or update workflow';
  writeFileSync(hook, `#!/bin/sh\necho ${refusal}\nexit 1\n`, { mode: 0o755 });
  expect((await propose()).stderr).toContain('"workflows: write"');

  writeFileSync(hook, '#!/bin/sh\n');
  faults.push({
    on: /POST .*pulls/,
    status: 403,
    body: { message: 'GitHub Actions is not permitted to create or approve pull requests.' },
  });
  expect((await propose()).stderr).toMatch(/is in fix\/mcp-steward.*repository's settings/);

  Object.assign(post(pulls, {}), { head: { ref: BRANCH, repo: { full_name: 'stranger/books' } } });
  expect((await propose()).stdout).toContain('Opened pull request 2.');
});
