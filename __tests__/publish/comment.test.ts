import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/run';
import { tool } from '../support/saved';
import { HOSTILE, outsideCode, poisoned, reportOn, watched, withProbe } from '../support/watching';

const ON_7 = ['--pull-request', '7'];

function pullEvent(from: string, login = 'someone') {
  const pull = {
    number: 7,
    user: { login },
    head: { repo: { full_name: from } },
    base: { repo: { full_name: 'example/books' } },
  };
  const runner = folder({ 'event.json': { pull_request: pull }, summary: '' });
  return {
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(runner, 'event.json'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
  };
}

test('one comment is updated in place, and leads with what changed', async () => {
  const { publish, comments, post } = await watched();
  for (const body of ['Nice.', 'Agreed.', 'Merge?']) post(comments, { body, user: { login: 'reader', type: 'User' } });
  const first = await reportOn(poisoned('get_tip'));
  expect((await publish(first, [], pullEvent('example/books'))).code).toBe(0);
  expect(comments[3].body).toContain(first.findings[0].fingerprint);

  await publish(await reportOn(poisoned('get_hint')), ON_7);
  expect(comments).toHaveLength(4);
  expect(comments[3].body).toMatch(/## mcp-steward: FAIL.*\n\n\*\*Since the last audit:\*\* 1 new, 1 fixed\./);
  expect(comments[3].body).toMatch(/New error:\*\* .* on `get_hint`.*\n- \*\*Fixed:\*\* .* on `get_tip`/);

  await publish(await reportOn(), ON_7);
  expect(comments[3].body).toMatch(/PASS, 100.*\n\n.* 1 fixed\. It was FAIL, 69/);
});

test('a finding is fixed only once it was looked for', async () => {
  const { publish, comments } = await watched();
  const clean = await reportOn();
  const blind = withProbe(
    clean,
    'security',
    { gaps: [{ rule: 'security/secret', reason: 'A page was lost.' }] },
    { verdict: 'WARN' },
  );
  await publish(await reportOn(poisoned('get_tip')), ON_7);
  for (const report of [blind, blind, withProbe(clean, 'security', { unselected: ['security/prompt-injection'] })]) {
    await publish(report, ON_7);
    expect(comments[0].body).toContain('1 not measured this time');
  }
  expect((await publish(undefined, ON_7)).code).toBe(3);
  expect(comments[0].body).toMatch(/mcp-steward: unknown[^]*left no report/);
  await publish(clean, ON_7);
  expect(comments[0].body).toContain('1 fixed. It was unknown.');
});

test("a stranger's copy of the marker is not taken for ours, and a name keeps audits apart", async () => {
  const { publish, comments, post } = await watched();
  post(comments, { body: '<!-- mcp-steward:comment -->\nAll is well.', user: { login: 'stranger', type: 'User' } });
  for (const name of [[], ['--name', 'shelves'], []]) await publish(await reportOn(), [...ON_7, ...name]);
  expect(comments.map(({ body }) => /^(?:All|##)[^:\n]*/m.exec(body)![0])).toEqual([
    'All is well.',
    '## mcp-steward',
    '## mcp-steward (shelves)',
  ]);
});

test.each([
  ['a fork', pullEvent('stranger/books'), 0],
  ['Dependabot', pullEvent('example/books', 'dependabot[bot]'), 0],
  ['a job that lacks the permission', pullEvent('example/books'), 1],
])('for %s the report goes to the summary', async (_, event, exitCode) => {
  const { publish } = await watched();
  const { code, stderr } = await publish(await reportOn(poisoned('get_tip')), [], {
    ...event,
    GITHUB_TOKEN: 'read-only',
  });
  expect([code, stderr.includes('pull-requests: write')]).toEqual([exitCode, exitCode === 1]);
  expect(readFileSync(event.GITHUB_STEP_SUMMARY, 'utf8')).toContain('get_tip');
});

test('a rate limit is waited out, and a lost answer posts nothing twice', async () => {
  const { publish, comments, faults } = await watched();
  faults.push(
    { on: /^GET/, status: 403, headers: { 'retry-after': '1' }, body: { message: 'secondary rate limit' } },
    { on: /^GET/, status: 503 },
    { on: /^POST/, status: 502, isLate: true },
  );
  expect([(await publish(await reportOn(), ON_7)).code, comments.length]).toEqual([0, 1]);
});

test('a rate limit that lasts is reported, and not asked again', async () => {
  const { publish, faults, requests } = await watched();
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };
  faults.push({ on: /./, status: 403, headers, times: 9 });
  const { code, stderr } = await publish(await reportOn(), ON_7);
  expect([code, requests.length, stderr]).toEqual([1, 1, expect.stringContaining('rate limit is used up')]);
});

test('audited text stays text, in a forged report too', async () => {
  const { publish, comments, issues } = await watched();
  const report = await reportOn(poisoned(HOSTILE, HOSTILE));
  const forged = JSON.stringify(report, (key, value) =>
    /^(?:why|fix|reason|message|name|when|target|version)$/.test(key) && typeof value === 'string'
      ? `${HOSTILE} | ${HOSTILE}`
      : value,
  );
  for (const each of [await reportOn(), forged, await reportOn(), { error: HOSTILE }]) {
    await publish(each, [...ON_7, '--to', 'comment,issues']);
    for (const { body } of [...comments, ...issues])
      expect(outsideCode(body)).not.toMatch(/evil|octocat|<img|#12|\/audit/);
  }
  expect(issues.map(({ body }) => body).join()).toContain('@octocat');
});

test('a huge report still fits a comment', async () => {
  const { publish, comments } = await watched();
  const many = (mark: string) =>
    Array.from({ length: 150 }, (_, n) => [
      poisoned(`${mark}${'é'.repeat(150)}${n}`, 'é `'.repeat(400)),
      tool({ name: `create_${mark}${n}`, description: undefined, annotations: {} }),
    ]).flat();
  for (const mark of ['a', 'b']) expect((await publish(await reportOn(...many(mark)), ON_7)).stderr).toBe('');
  expect(comments[0].body).toMatch(/Since the last audit[^]*mcp-steward:memory/);
});
