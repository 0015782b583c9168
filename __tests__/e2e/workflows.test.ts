// The workflows that `init` writes, run by act against a real git remote and stand-ins for GitHub and Telegram.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/run';
import { tool } from '../support/saved';
import { git, poisoned } from '../support/watching';
import { act, ACTION, BUILD, change, expectRun, heard, manifest, push, remoteOf, scratch, world } from './act';

const issues = () => world.issues.map(({ state, title }) => `${state} ${title}`);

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
