import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commit } from '../../src/tooling/scripted-project';
import { TOKEN } from '../support/github';
import { folder } from '../support/run';
import { git, poisoned, reportOn, watched } from '../support/watching';

async function repository() {
  const world = await watched();
  const [remote, clone] = [join(world.remotes, 'example/books.git'), folder()];
  mkdirSync(remote, { recursive: true });
  git(remote, 'init', '--bare');
  git(remote, 'symbolic-ref', 'HEAD', 'refs/heads/trunk');
  const push = (files: Record<string, string>) => {
    commit(clone, files);
    git(clone, 'push', remote, 'HEAD:refs/heads/trunk');
  };
  push({ 'README.md': '# Books', 'package.json': '{"name":"books"}' });
  const badgeAt = (place: string) => JSON.parse(git(remote, 'show', place));
  return Object.assign(world, { remote, clone, push, badgeAt });
}

test('the badge goes to a branch of its own, and only when it has changed', async () => {
  const { publish, remote, badgeAt } = await repository();
  const messages = [];
  for (const report of [await reportOn(), await reportOn(), await reportOn(poisoned('get_tip')), undefined]) {
    await publish(report, ['--to', 'badge']);
    messages.push(badgeAt('mcp-steward-badge:badge.json').message);
  }
  expect(messages).toEqual(['100/100 (A)', '100/100 (A)', '69/100 (D)', 'unknown']);
  expect(git(remote, 'rev-list', '--count', 'mcp-steward-badge')).toBe('3');
  expect(git(remote, 'ls-tree', '--name-only', 'mcp-steward-badge')).toBe('badge.json');
});

test('at a path of the default branch, it survives a push that lands just before its own', async () => {
  const world = await repository();
  world.beforePush = () => {
    world.beforePush = () => {};
    world.push({ 'NEWS.md': 'Loans.' });
  };
  const { code } = await world.publish(await reportOn(), ['--badge-path', 'docs/badge.json']);
  expect([code, world.badgeAt('trunk:docs/badge.json').color]).toEqual([0, 'brightgreen']);
  expect(git(world.remote, 'ls-tree', '-r', '--name-only', 'trunk').split('\n')).toEqual([
    'NEWS.md',
    'README.md',
    'docs/badge.json',
    'package.json',
  ]);
});

test("in a checkout it uses that one's remote, and leaves the checkout alone", async () => {
  const { publish, remote, clone, badgeAt } = await repository();
  git(clone, 'remote', 'add', 'origin', remote);
  await publish(await reportOn(), ['--badge-branch', 'badges'], { GITHUB_REPOSITORY: undefined }, clone);
  expect(badgeAt('badges:badge.json').message).toBe('100/100 (A)');
  expect([git(clone, 'status', '--porcelain'), git(clone, 'rev-list', '--count', '--all')]).toEqual(['', '1']);
});

test('a file that is no badge is kept, and a refused push is reported without the token', async () => {
  const { publish, badgeAt } = await repository();
  const clash = await publish(await reportOn(), ['--badge-path', 'package.json']);
  expect([clash.code, clash.stderr, badgeAt('trunk:package.json')]).toEqual([
    1,
    expect.stringContaining('is no badge'),
    { name: 'books' },
  ]);
  const refused = await publish(await reportOn(), ['--to', 'badge'], { GITHUB_TOKEN: `${TOKEN}-old` });
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('contents: write')]);
  expect(refused.stderr).not.toContain(TOKEN);
});
