import { arrayOf, isObject, type Json, type JsonObject } from '../model/json';
import { parseBounded } from '../parse/json';

export interface Line {
  message?: JsonObject;
  /** What came in place of a message, or in front of it. */
  noise?: string;
}

/** Reads one line. A message behind stray text is kept, so that the audit can go on. */
export function readLine(text: string): Line {
  const start = text.indexOf('{');
  const message = start < 0 ? undefined : parsed(text.slice(start));
  if (!isObject(message)) return isBlank(text) ? {} : { noise: text.trimEnd() };
  const before = text.slice(0, start);
  if (isBlank(before)) return { message };
  return 'jsonrpc' in message ? { message, noise: before } : { noise: text.trimEnd() };
}

/** The messages of a JSON-RPC batch. Undefined for any other text. */
export function readBatch(text: string): JsonObject[] | undefined {
  const items = /^[ \t\r\n]*\[/.test(text) ? arrayOf(parsed(text)) : [];
  const messages = items.filter(isObject).filter((item) => 'jsonrpc' in item);
  return items.length > 0 && messages.length === items.length ? messages : undefined;
}

// Not `trim`, which would also pass over a byte order mark that clients choke on.
const isBlank = (text: string): boolean => /^[ \t\r\n]*$/.test(text);

function parsed(text: string): Json | undefined {
  try {
    return parseBounded(text);
  } catch {
    return undefined;
  }
}

/** What is wrong with a reply's envelope, if anything. */
export function flawOfReply(reply: JsonObject): string | undefined {
  if (reply.jsonrpc !== '2.0') return 'lacks "jsonrpc": "2.0"';
  if ('result' in reply && 'error' in reply) return 'has both "result" and "error"';
  if ('result' in reply) return isObject(reply.result) ? undefined : 'has a "result" that is not an object';
  if (!('error' in reply)) return 'has neither "result" nor "error"';
  const { error } = reply;
  const wellFormed = isObject(error) && Number.isInteger(error.code) && typeof error.message === 'string';
  return wellFormed ? undefined : 'has an "error" without an integer "code" and a "message"';
}
