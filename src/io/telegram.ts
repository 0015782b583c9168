import { setTimeout as pause } from 'node:timers/promises';
import { messageOf, UsageError } from '../model/errors';
import { type Json, type JsonObject, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { exchange, readBody } from './http';

export class TelegramError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

export const botToken = (): string | undefined => process.env.TELEGRAM_BOT_TOKEN?.trim() || undefined;

export const allowedUsers = (): string[] =>
  (process.env.TELEGRAM_ALLOW_FROM ?? '').split(/[\s,;[\]"']+/).filter(Boolean);

export function announcedChat(): string {
  const chat = process.env.TELEGRAM_ANNOUNCE_TO?.trim() || allowedUsers()[0];
  if (!chat) throw new TelegramError('Set TELEGRAM_ANNOUNCE_TO or TELEGRAM_ALLOW_FROM, to say who hears.');
  return chat;
}

/** Calls a method of the Bot API. No error shows the token, which is a part of the URL. */
export async function telegram(method: string, parameters: JsonObject): Promise<Json> {
  const token = botToken() ?? '';
  const address = `${process.env.TELEGRAM_API_URL?.replace(/\/$/, '') || 'https://api.telegram.org'}/bot${token}/${method}`;
  if (!/^[\w:-]+$/.test(token)) throw new TelegramError('TELEGRAM_BOT_TOKEN is not set, or is no token.');
  if (!URL.canParse(address)) throw new UsageError('TELEGRAM_API_URL is no URL.');
  for (let tried = 1, sent = parameters; ; tried++) {
    const { status, reply, cause } = await post(new URL(address), sent);
    if (reply.ok === true) return reply.result ?? null;
    const { retry_after: after, migrate_to_chat_id: moved } = objectOf(reply.parameters);
    if (moved) sent = { ...sent, chat_id: moved };
    const mayPass = status === 0 || status === 429 || status >= 500;
    const wait = moved ? 0 : after ? Number(after) * 1000 : mayPass ? LIMITS.retryMs * 2 ** (tried - 1) : Infinity;
    if (tried >= LIMITS.tries || !(wait <= LIMITS.retryAfterMs))
      throw new TelegramError(cause.replaceAll(token, '[masked token]'), status);
    await pause(wait);
  }
}

async function post(url: URL, parameters: JsonObject): Promise<{ status: number; reply: JsonObject; cause: string }> {
  let status = 0;
  let reply: JsonObject = {};
  try {
    const headers = { 'content-type': 'application/json' };
    const signal = AbortSignal.timeout(LIMITS.apiMs);
    const response = await exchange({
      url,
      method: 'POST',
      headers,
      credentials: {},
      body: JSON.stringify(parameters),
      signal,
    });
    status = response.status;
    reply = objectOf(JSON.parse((await readBody(response.body, LIMITS.messageBytes)).bytes.toString()));
  } catch (error) {
    if (status === 0) return { status, reply, cause: `Telegram gave no answer. ${messageOf(error)}` };
  }
  const said = textOf(reply.description).slice(0, 200);
  return { status, reply, cause: `Telegram answered ${status}${said && ` (${said})`}.` };
}

/** `html` is in Telegram's own subset. With no `topic`, a forum shows it under General. */
export async function sendMessage(chat: string | number, html: string, topic?: number): Promise<void> {
  await telegram('sendMessage', {
    chat_id: chat,
    message_thread_id: topic,
    text: html,
    parse_mode: 'HTML',
    link_preview_options: { is_disabled: true },
  });
}
