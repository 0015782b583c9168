import { expect, test } from '@jest/globals';
import { tool } from '../support/saved';
import { poisoned, reportOn, watched, withProbe } from '../support/watching';

const SCHEDULE = { GITHUB_EVENT_NAME: 'schedule' };
const unmeasured = (rule: string) => ({
  status: 'unmeasured',
  examined: 0,
  gaps: [{ rule, reason: 'It answered 404.' }],
});

async function canary() {
  const world = await watched();
  const run = (report: unknown) => world.publish(report, [], SCHEDULE);
  const states = () => world.issues.map(({ state, title }) => `${state} ${title.replace('mcp-steward: ', '')}`);
  return { ...world, run, states };
}

test('each probe with a warning or an error has one issue, which closes when it measures clean', async () => {
  const { run, states, issues, post } = await canary();
  for (const title of ['One', 'Two', 'Three']) post(issues, { title, user: { login: 'reader', type: 'User' } });
  const mute = tool({ name: 'list_books', description: undefined });
  await run(await reportOn(poisoned('get_tip'), mute));
  await run(await reportOn(poisoned('get_tip'), poisoned('get_hint'), mute));
  expect(states().slice(3)).toEqual(
    expect.arrayContaining(['open security has 2 errors', 'open quality has 1 warning']),
  );
  const count = issues.length;

  await run(await reportOn(mute));
  expect(states()).toEqual(expect.arrayContaining(['closed security has 2 errors', 'open quality has 1 warning']));
  expect(issues).toHaveLength(count);
});

test('nothing that is unknown closes an issue, or wipes its findings', async () => {
  const { run, states, issues } = await canary();
  const clean = await reportOn();
  await run(await reportOn(poisoned('get_tip')));
  const unknowns = [
    withProbe(clean, 'security', unmeasured('security/secret'), { verdict: 'WARN' }),
    withProbe(clean, 'security', { gaps: unmeasured('security/secret').gaps }, { verdict: 'WARN' }),
    withProbe(clean, 'security', { status: 'skipped' }),
    withProbe(clean, 'security', { unselected: ['security/prompt-injection'] }),
    { ...clean, verdict: 'MOVED_DURING_RUN', score: null, grade: null },
    { ...clean, schemaVersion: 2 },
    { ...clean, findings: undefined },
    JSON.stringify(clean).slice(0, 200),
    undefined,
  ];
  for (const report of unknowns) {
    await run(report);
    expect([states()[0], issues[0].body]).toEqual(['open security has 1 error', expect.stringContaining('get_tip')]);
  }
  expect(states()).toEqual(['open security has 1 error', 'open MCP canary could not audit']);
  await run(clean);
  expect(issues.map(({ state }) => state)).toEqual(['closed', 'closed']);
});

test('a gap that was there beside the finding does not hold the issue open for ever', async () => {
  const { run, issues } = await canary();
  const { gaps } = unmeasured('security/secret');
  await run(withProbe(await reportOn(poisoned('get_tip')), 'security', { gaps }));
  await run(withProbe(await reportOn(), 'security', { gaps }, { verdict: 'WARN' }));
  expect(issues.map(({ state }) => state)).toEqual(['closed']);
});

test('a configured online probe that could not measure opens an issue, and an offline one does not', async () => {
  const { run, states, issues } = await canary();
  const clean = await reportOn();
  const blind = withProbe(
    withProbe(clean, 'lockfile', unmeasured('lockfile/drift')),
    'contract',
    { ...unmeasured('contract/assertion'), status: 'clean', examined: 2 },
    { verdict: 'WARN' },
  );
  for (const report of [blind, blind, clean]) await run(report);
  expect([states(), issues[0].body]).toEqual([
    ['open contract could not measure'],
    expect.stringMatching(/It answered 404[^]*no longer applies/),
  ]);
  await run(withProbe(clean, 'contract', { status: 'clean', examined: 3 }));
  expect(issues[0].state).toBe('closed');
});

test('a server that does not start is one issue, with the cause', async () => {
  const { run, states, issues } = await canary();
  const dead = { verdict: 'UNREACHABLE', score: null, grade: null };
  await run(
    withProbe(
      withProbe(await reportOn(), 'contract', unmeasured('contract/assertion')),
      'protocol',
      unmeasured('protocol/handshake'),
      dead,
    ),
  );
  expect([states(), issues[0].body]).toEqual([
    ['open MCP canary could not audit'],
    expect.stringContaining('It answered 404.'),
  ]);
});

test('a lost answer opens no second issue, and a refusal is reported', async () => {
  const { run, issues, faults } = await canary();
  faults.push({ on: /^POST/, status: 500, isLate: true });
  expect([(await run(await reportOn(poisoned('get_tip')))).code, issues.length]).toEqual([0, 1]);
  faults.push({ on: /^PATCH/, status: 403 });
  const { code, stderr } = await run(await reportOn());
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^mcp-steward: Publishing to issues failed.*403.*issues: write"\.\n$/),
  ]);
});

test.each([
  [[], /nowhere to go/],
  [['--to', 'isues'], /Did you mean "?issues/],
  [['--to', 'comment'], /needs a pull request/],
  [['--badge-path', '../badge.json'], /inside the repository/],
  [['--badge-branch=-f'], /name of a branch/],
  [['--to', 'issues', '--repository', 'books'], /OWNER\/NAME/],
  [['--min-score', '90'], /does not go with publish/],
])('publish %j is refused before anything is sent', async (args, cause) => {
  const { publish, requests } = await watched();
  const { code, stderr } = await publish(await reportOn(), args);
  expect([code, requests, stderr]).toEqual([2, [], expect.stringMatching(cause)]);
});
