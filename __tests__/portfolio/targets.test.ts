import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commit } from '../../src/tooling/scripted-project';
import { standIns } from '../support/github';
import { project, standings, swept } from '../support/portfolio';
import { folder, isRunning } from '../support/run';
import { tool } from '../support/saved';
import { scripted, served, stopAfterTest } from '../support/scripted';
import { git } from '../support/watching';

test("a clone is made at the remote's default branch or at its ref, and goes afterwards", async () => {
  const world = await standIns();
  stopAfterTest(world.stop);
  const source = folder();
  commit(source, project('', '0.9.0'));
  git(source, 'branch', '-M', 'main');
  git(source, 'checkout', '-b', 'trunk');
  commit(source, project());
  git(source, 'clone', '--bare', '.', join(world.remotes, 'acme/books.git'));
  const targets = [{}, { ref: 'main' }, { ref: 'gone' }, { repo: 'acme/none' }].map((more, at) => ({
    name: `t${at}`,
    repo: 'acme/books',
    ...more,
  }));
  const TMPDIR = folder();
  const { code, report } = await swept(['portfolio', 't.yaml'], {
    cwd: folder({ 't.yaml': { targets } }),
    env: { ...world.env, TMPDIR },
  });
  expect([code, standings(report)]).toEqual([3, ['t0 PASS', 't1 WARN', 't2 unmeasured', 't3 unmeasured']]);
  expect(report.coverage.missing.map(({ reason }) => reason).join()).toMatch(
    /no branch, tag or commit gone.*not be cloned/,
  );
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('a target that crashes or hangs is unmeasured, and the others finish', async () => {
  const hangs = ['node', '-e', 'fs.writeFileSync("pid", `${process.pid}`); setInterval(() => {}, 1000)'];
  const targets = [
    { path: 'a', stdio: hangs },
    { path: 'b', stdio: ['node', '-e', 'console.error("No shelf"); process.exit(7)'] },
    { name: 'c', url: (await served({ tools: [tool()] })).url },
  ];
  const cwd = folder({ ...project('a/'), ...project('b/'), 't.yaml': { targets } });
  const { report } = await swept(
    ['portfolio', 't.yaml', '--only', 'schema', '--target-timeout', '15000', '--jobs', '3'],
    { cwd },
  );
  expect(standings(report)).toEqual(['a unmeasured', 'b UNREACHABLE', 'c PASS']);
  expect(report.coverage.missing.map(({ reason }) => reason).join()).toMatch(/--target-timeout[^]*No shelf/);
  expect(isRunning(Number(readFileSync(join(cwd, 'a/pid'), 'utf8')))).toBe(false);
});

test.each([
  ['a stranger', false, ['--only', 'schema,own-checks,identity'], false],
  ['a trusted one, with no server probe named', true, [], false],
  ['a trusted one', true, ['--only', 'schema'], true],
])('the settings of %s', async (_, trusted, args, runs) => {
  const marker = join(folder(), 'ran');
  const touch = ['node', '-e', `fs.writeFileSync(${JSON.stringify(marker)}, '')`];
  const cwd = folder({
    ...project('repos/books/', '0.9.0'),
    'repos/books/mcp-steward.yml': {
      stdio: touch,
      'own-checks': { touch },
      output: marker,
      rules: { identity: 'info' },
    },
    't.yaml': { targets: [{ repo: 'acme/books', trusted }] },
  });
  const { report } = await swept(['portfolio', 't.yaml', '--repos-root', 'repos', ...args], { cwd });
  expect(existsSync(marker)).toBe(runs);
  expect(report.targets[0].ignoredSettings).toEqual(trusted ? undefined : ['stdio', 'own-checks', 'output']);
  if (!runs) expect(report.targets[0].report?.findings).toMatchObject([{ severity: 'info' }]);
});

test('boot starts the server, after its setup', async () => {
  const targets = [
    { path: 'a', stdio: scripted({ tools: [tool()] }).slice(1), setup: 'node -e 0' },
    { path: 'b', stdio: 'node -e 0' },
    { path: 'c', stdio: 'node -e 0', setup: 'node -e process.exit(4)' },
  ];
  const cwd = folder({ ...project('a/'), ...project('b/'), ...project('c/'), 't.yaml': { targets } });
  const { report } = await swept(['portfolio', 't.yaml', '--only', 'boot'], { cwd });
  expect(standings(report)).toEqual(['a PASS', 'b FAIL', 'c unmeasured']);
});
