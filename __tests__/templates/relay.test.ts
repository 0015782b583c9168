import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import relay from '../../templates/relay/worker.mjs';
import { BOT_TOKEN, TOKEN } from '../support/github';
import { cli, folder } from '../support/run';
import { listening } from '../support/scripted';
import { watched } from '../support/watching';

const SECRET = 'stand-in-webhook-secret';
const update = (id: number, text: string, more = {}) => ({
  update_id: 77,
  message: { from: { id, first_name: 'Ada' }, chat: { id: 900 }, text, ...more },
});

/** The Worker behind a socket, with the GitHub stand-in behind it. */
async function relayed(changes = {}) {
  const world = await watched();
  const env = {
    ...world.env,
    WEBHOOK_SECRET: SECRET,
    TELEGRAM_ALLOW_FROM: '41, 42',
    BRANCH: 'main',
    WORKFLOW: 'mcp-steward-telegram.yml',
    ...changes,
  };
  const port = await listening(async (request, response) => {
    const init = { method: 'POST', headers: request.headers as never, body: await buffer(request) };
    const answer = await relay.fetch(new Request('http://127.0.0.1/', init), env);
    response.writeHead(answer.status).end(await answer.text());
  });
  const send = (body: unknown, secret = SECRET) =>
    fetch(`http://127.0.0.1:${port}`, {
      method: 'POST',
      headers: secret ? { 'x-telegram-bot-api-secret-token': secret } : {},
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  /** The run that a dispatch starts. */
  const run = (inputs: unknown, more: Record<string, string> = {}) =>
    cli(['intake'], {
      env: {
        ...env,
        TELEGRAM_BOT_TOKEN: BOT_TOKEN,
        GITHUB_EVENT_NAME: 'workflow_dispatch',
        GITHUB_EVENT_PATH: join(folder({ event: { inputs } }), 'event'),
        ...more,
      },
    });
  return Object.assign(world, { send, run });
}

test('only a command of an allowed user, with the secret, starts anything', async () => {
  const { send, requests } = await relayed();
  const answers = [
    await send(update(41, '/help'), ''),
    await send(update(41, '/help'), `${SECRET}x`),
    await send(update(4, '/help')),
    await send(update(41, 'Good morning')),
    await send(update(41, '/help', { forward_origin: {} })),
    await send({ update_id: 78, edited_message: update(41, '/help').message }),
    await send('{'),
    await send('null'),
  ];
  expect([answers.map(({ status }) => status), requests]).toEqual([[401, 401, 200, 200, 200, 200, 200, 200], []]);
});

test.each(['WEBHOOK_SECRET', 'TELEGRAM_ALLOW_FROM'])('with no %s, nobody is let in', async (name) => {
  const { send, requests } = await relayed({ [name]: '' });
  const answer = await send(update(41, '/help'), '');
  expect([answer.status, await answer.text(), requests]).toEqual([500, `Not set: ${name}.\n`, []]);
});

test('an update that is sent twice is answered once, with no poll', async () => {
  const { send, run, faults, dispatches, pages, messages, requests } = await relayed();
  faults.push({ on: /dispatches/, status: 502, isLate: true });
  expect([(await send(update(42, '/help'))).status, (await send(update(42, '/help'))).status]).toEqual([502, 200]);
  const inputs = { 'update-id': '77', message: '{"from":{"id":42},"chat":{"id":900},"text":"/help"}' };
  const route = 'POST /actions/workflows/mcp-steward-telegram.yml/dispatches';
  expect(dispatches).toEqual(Array(2).fill({ route, ref: 'main', inputs }));

  const titled = (id: number, of: number) => ({ id, display_title: `Telegram update ${of}` });
  pages['/repos/example/books/actions/runs'] = { workflow_runs: [titled(100, 77), titled(99, 77), titled(98, 76)] };
  const runs = [
    await run(inputs, { GITHUB_RUN_ID: '100' }),
    await run(inputs),
    await run(inputs, { GITHUB_RUN_ATTEMPT: '2' }),
  ];
  expect(runs.map(({ code, stdout }) => `${code} ${stdout.trim()}`)).toEqual([
    '0 An earlier run has taken update 77.',
    '0 Answered /help.',
    '0 An earlier run has taken update 77.',
  ]);
  expect([messages.map(({ chat_id: chat }) => chat), requests.join()]).toEqual([
    [900],
    expect.not.stringContaining('getUpdates'),
  ]);
});

test('the topic of a command reaches the answer', async () => {
  const { send, run, dispatches, pages, messages } = await relayed();
  pages['/repos/example/books/actions/runs'] = { workflow_runs: [] };
  await send(update(41, '/help', { message_thread_id: 12, is_topic_message: true }));
  await run(dispatches[0].inputs);
  expect(messages).toMatchObject([{ chat_id: 900, message_thread_id: 12 }]);
});

test('the workflow checks for itself, and does nothing that it cannot tell is new', async () => {
  const { run, pages, messages } = await relayed();
  const from = (id: number) => ({ 'update-id': '77', message: JSON.stringify(update(id, '/help').message) });
  const unlisted = await run(from(41));
  pages['/repos/example/books/actions/runs'] = { workflow_runs: [] };
  const others = [await run(from(4)), await run({ ...from(41), message: '{' }), await run({ 'update-id': 'x' })];
  expect([[unlisted, ...others].map(({ code }) => code), messages]).toEqual([[1, 0, 2, 2], []]);
});

test('a refusal that will not pass is told to the user, and not sent again', async () => {
  const { send } = await relayed({ GITHUB_TOKEN: `expired-${TOKEN}` });
  const answer = await send(update(41, '/audit'));
  expect([answer.status, await answer.json()]).toEqual([
    200,
    { method: 'sendMessage', chat_id: 900, text: expect.stringContaining('403') },
  ]);
});
