import { expect, test } from '@jest/globals';
import { BOT_TOKEN } from '../support/github';
import { cli } from '../support/run';
import { HOSTILE, poisoned, reportOn, watched } from '../support/watching';

const BOT = { TELEGRAM_BOT_TOKEN: BOT_TOKEN, TELEGRAM_ALLOW_FROM: '41, 42' };
const TO_TELEGRAM = ['--to', 'telegram'];

test('it announces to the chat that is named, or else to the first allowed user, with audited text as code', async () => {
  const { publish, messages } = await watched();
  await publish(await reportOn(poisoned(HOSTILE)), TO_TELEGRAM, { ...BOT, TELEGRAM_ANNOUNCE_TO: '-100200' });
  await publish({ error: HOSTILE }, TO_TELEGRAM, BOT);
  expect(messages.map(({ chat_id: chat, text }) => `${chat} ${/<b>(.*?)<\/b>/.exec(text)![1]}`)).toEqual([
    expect.stringMatching(/^-100200 mcp-steward: FAIL/),
    '41 mcp-steward: unknown',
  ]);
  for (const { text } of messages) {
    expect(text).toContain('@octocat');
    expect(text.replace(/<code>[^<]*<\/code>/g, '')).not.toMatch(/evil|octocat|\/audit/);
  }
});

test('a schedule is quiet while the audit passes and nothing is new', async () => {
  const { publish, messages } = await watched();
  const [clean, bad] = [await reportOn(), await reportOn(poisoned('get_tip'))];
  for (const report of [clean, bad, bad, clean, clean])
    await publish(report, [], { ...BOT, GITHUB_EVENT_NAME: 'schedule' });
  expect(messages.map(({ text }) => `${/PASS|FAIL/.exec(text)} ${/Opened|Closed/.exec(text)}`)).toEqual([
    'FAIL Opened',
    'FAIL null',
    'PASS Closed',
  ]);
});

test("it follows Telegram's waits and moves, and tells of another channel's failure", async () => {
  const { publish, messages, faults } = await watched();
  faults.push(
    { on: /issues/, status: 410 },
    { on: /sendMessage/, status: 429, body: { ok: false, parameters: { retry_after: 1 } } },
    { on: /sendMessage/, status: 400, body: { ok: false, parameters: { migrate_to_chat_id: -100777 } } },
  );
  const { code } = await publish(await reportOn(), ['--to', 'issues,telegram'], BOT);
  expect([code, messages]).toMatchObject([
    1,
    [{ chat_id: -100777, text: expect.stringContaining('Issues are switched off') }],
  ]);
});

test('a refusal is reported, and never with the token', async () => {
  const { publish, faults } = await watched();
  faults.push({ on: /./, status: 403, body: { ok: false, description: `Forbidden: ${BOT_TOKEN} was blocked` } });
  const { code, stderr } = await publish(await reportOn(), TO_TELEGRAM, BOT);
  expect([code, stderr]).toEqual([1, expect.stringContaining('403 (Forbidden: [masked token] was blocked)')]);
});

const RUN = { id: 5, head_branch: 'main', display_title: 'MCP canary', created_at: '2026-12-21T05:17:00Z' };

async function chat(...sent: [from: number, text: string, more?: object][]) {
  const world = await watched();
  world.updates = sent.map(([id, text, more], at) => ({
    update_id: 500 + at,
    message: { from: { id }, chat: { id: 900 }, text, ...more },
  }));
  for (const ref of ['main', 'v1.2.0']) world.pages[`/repos/example/books/commits/${ref}`] = { sha: `sha-of-${ref}` };
  return Object.assign(world, { intake: (env = {}) => cli(['intake'], { env: { ...world.env, ...BOT, ...env } }) });
}

test('each command of an allowed user is handled once', async () => {
  const { intake, messages, dispatches, pages, publish } = await chat(
    [42, '/audit'],
    [666, '/audit'],
    [41, '/audit@steward_bot v1.2.0'],
    [41, '/audit@other_bot'],
    [41, '/audit', { forward_origin: { type: 'user' } }],
    [41, 'Good morning'],
    [41, '/status'],
    [41, '/help'],
  );
  pages['/repos/example/books/actions/workflows/mcp-steward-canary.yml/runs'] = {
    workflow_runs: [{ ...RUN, event: 'schedule', conclusion: 'failure' }],
  };
  await publish(await reportOn(poisoned('get_tip')), ['--to', 'issues']);
  expect([(await intake()).code, (await intake()).stdout]).toEqual([0, 'No command is waiting.\n']);
  const route = 'POST /actions/workflows/mcp-steward-canary.yml/dispatches';
  expect(dispatches).toEqual([
    { route, ref: 'main', inputs: {} },
    { route, ref: 'main', inputs: { ref: 'sha-of-v1.2.0' } },
  ]);
  expect(messages.map(({ text }) => text)).toEqual(
    [/main.*has started/, /v1\.2\.0.*has started/, /2026-12-21.*failure[^]*security has 1 error/, /^\/audit/].map(
      (text) => expect.stringMatching(text),
    ),
  );
});

test('a command in a topic is answered there, and one in a chain of replies in the chat', async () => {
  const { intake, messages } = await chat(
    [41, '/help', { message_thread_id: 12, is_topic_message: true }],
    [41, '/help', { message_thread_id: 13 }],
  );
  await intake();
  expect(messages.map(({ message_thread_id: topic }) => topic)).toEqual([12, undefined]);
});

test('an empty allow-list admits nobody', async () => {
  const { intake, messages, dispatches } = await chat([41, '/audit'], [0, '/help']);
  await intake({ TELEGRAM_ALLOW_FROM: '' });
  expect([messages, dispatches]).toEqual([[], []]);
});

test('a ref that is none starts nothing', async () => {
  const refs = ['a; rm -rf', '--upload-pack=x', 'refs/pull/3/head', '../x', 'gone'];
  const { intake, messages, dispatches } = await chat(...refs.map((ref): [number, string] => [41, `/audit ${ref}`]));
  await intake();
  expect([messages.length, dispatches]).toEqual([refs.length, []]);
});

test('a command that fails is answered and not repeated', async () => {
  const { intake, messages } = await chat([41, '/audit']);
  expect([(await intake({ GITHUB_TOKEN: 'read-only' })).code, (await intake()).code]).toEqual([1, 0]);
  expect(messages.map(({ text }) => text)).toEqual([expect.stringContaining('actions: write')]);
});

test.each([
  ["Conflict: can't use getUpdates method while webhook is active", "remove this workflow's schedule"],
  ['Conflict: terminated by other getUpdates request', 'Another program polls'],
])('a poll that can never get a command fails: %s', async (description, advice) => {
  const { intake, faults } = await chat([41, '/audit']);
  faults.push({ on: /getUpdates/, status: 409, body: { ok: false, description } });
  expect(await intake()).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
});

test('/status passes over every run that may have audited another ref', async () => {
  const started = { ...RUN, event: 'workflow_dispatch', conclusion: 'success' };
  const others = [
    { ...started, display_title: 'MCP canary: c0ffee' },
    { ...started, display_title: 'MCP canary: next', head_branch: 'next' },
    started,
  ];
  const own = { ...started, id: 4, display_title: 'MCP canary: main', conclusion: 'failure' };
  const answers = [];
  for (const runs of [others, [...others, own]]) {
    const { intake, messages, pages } = await chat([41, '/status']);
    pages['/repos/example/books/actions/workflows/mcp-steward-canary.yml/runs'] = { workflow_runs: runs };
    await intake();
    answers.push(messages[0].text);
  }
  expect(answers).toEqual([expect.stringContaining('is not known'), expect.stringMatching(/runs\/4.*failure/)]);
});

test('/fix starts the fix workflow with the fingerprint that was announced, or with none', async () => {
  const report = await reportOn(poisoned('get_tip'));
  const { fingerprint } = report.findings[0];
  const texts = ['/fix abcdef', `/fix ${fingerprint.toUpperCase()}`, '/fix', '/fix $(id)'];
  const { intake, publish, messages, dispatches, faults } = await chat(
    ...texts.map((text): [number, string] => [41, text]),
  );
  faults.push({ on: /dispatches/, status: 404 });
  await publish(report, TO_TELEGRAM, BOT);
  await intake();
  const route = 'POST /actions/workflows/mcp-steward-fix.yml/dispatches';
  expect(dispatches).toEqual([
    { route, ref: 'main', inputs: { fingerprint } },
    { route, ref: 'main', inputs: {} },
  ]);
  expect(messages.map(({ text }) => text)).toEqual(
    [`/fix ${fingerprint}`, 'init --workflows fix', 'has started', 'has started', 'is no fingerprint'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});
