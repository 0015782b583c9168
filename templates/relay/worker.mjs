// Takes Telegram's webhook, and starts the workflow that answers. It holds no bot token, and answers no command itself.

const MOST_CHARS = 1000;
/** Telegram waits about a minute, and then sends the update again. */
const GITHUB_MS = 15_000;
const SETTINGS = ['WEBHOOK_SECRET', 'TELEGRAM_ALLOW_FROM', 'GITHUB_TOKEN', 'GITHUB_REPOSITORY', 'BRANCH', 'WORKFLOW'];

const plain = (status, text) => new Response(`${text}\n`, { status });

/** Digests are compared, so that the time it takes tells nothing of the secret. */
async function isSame(given, secret) {
  const [left, right] = await Promise.all(
    [given, secret].map(
      async (text) => new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))),
    ),
  );
  return left.reduce((difference, byte, at) => difference | (byte ^ right[at]), 0) === 0;
}

/** All that the workflow needs of a command by an allowed user. Nothing for any other message. */
function commandIn(message, allowList) {
  const { from, chat, text, forward_origin: forwarded } = message ?? {};
  const isAllowed = Number.isInteger(from?.id) && allowList.split(/[\s,;[\]"']+/).includes(String(from.id));
  const isCommand = typeof text === 'string' && text.startsWith('/') && !forwarded && Number.isInteger(chat?.id);
  if (!isAllowed || !isCommand) return undefined;
  const topic = message.is_topic_message && { is_topic_message: true, message_thread_id: message.message_thread_id };
  return { from: { id: from.id }, chat: { id: chat.id }, text: text.slice(0, MOST_CHARS), ...topic };
}

function dispatch(id, command, env) {
  const api = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
  return fetch(`${api}/repos/${env.GITHUB_REPOSITORY}/actions/workflows/${env.WORKFLOW}/dispatches`, {
    method: 'POST',
    headers: {
      authorization: `token ${env.GITHUB_TOKEN.trim()}`,
      'content-type': 'application/json',
      'user-agent': 'mcp-steward-relay',
    },
    body: JSON.stringify({ ref: env.BRANCH, inputs: { 'update-id': String(id), message: JSON.stringify(command) } }),
    redirect: 'manual',
    signal: AbortSignal.timeout(GITHUB_MS),
  });
}

const mayPass = ({ status, headers }) =>
  status >= 500 || status === 429 || headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0';

export default {
  async fetch(request, env) {
    if (request.method !== 'POST') return plain(405, 'Only POST is taken.');
    const unset = SETTINGS.filter((name) => !env[name]);
    if (unset.length > 0) return plain(500, `Not set: ${unset.join(', ')}.`);
    if (!(await isSame(request.headers.get('x-telegram-bot-api-secret-token') ?? '', env.WEBHOOK_SECRET.trim())))
      return plain(401, 'The secret is wrong.');

    // Telegram sends again whatever gets no 2xx, so what is of no use is taken and dropped.
    const update = await request.json().catch(() => undefined);
    const command = commandIn(update?.message, String(env.TELEGRAM_ALLOW_FROM));
    if (!command || !Number.isInteger(update.update_id)) return plain(200, 'Ignored.');

    const answer = await dispatch(update.update_id, command, env).catch(() => undefined);
    if (answer?.ok) return plain(200, 'Started.');
    if (!answer || mayPass(answer)) return plain(502, 'GitHub is not available.');
    // A webhook may reply with a call of the Bot API, and so tell the user without the bot's token.
    return Response.json({
      method: 'sendMessage',
      chat_id: command.chat.id,
      message_thread_id: command.message_thread_id,
      text: `The relay could not start the workflow: GitHub answered ${answer.status}. Check its token, repository, branch and workflow.`,
    });
  },
};
