// What an HTTP response means when it is not simply the reply that was asked for.

import { type HttpResponse, plainUrl, readBody } from '../../io/http';
import { within } from '../../io/timers';
import type { Glance } from '../../model/http';
import { isObject, type JsonObject, objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Reply } from '../../model/wire';
import { describeGlance } from '../../parse/replies';
import { opening } from '../../parse/text/wording';
import { readLine } from '../messages';
import { EVENT_STREAM, readEvents } from './events';

/** These say something about us, or about what stands in front of the server, and nothing about the request. */
const NOT_THE_SERVERS_WORD = [401, 402, 403, 407, 408, 421, 429, 502, 503, 504];

export function describeBody(text: string, type: string): string {
  if (!type.includes('html') && !/^\s*<(?:!doctype|html)/i.test(text)) return opening(text.trim(), 200);
  const [, title = ''] = /<(?:title|h1)[^>]{0,200}>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
  const [, detail = ''] = /<pre>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
  return `an HTML page${title.trim() && `, "${opening(`${title} ${detail}`.replace(/\s+/g, ' ').trim(), 100)}"`}`;
}

/** Reads the opening of a body, or the first event of a stream, and closes it. A body that stalls counts as empty. */
export async function glanceAt({ status, type, body }: HttpResponse): Promise<Glance & { error?: JsonObject }> {
  let text = '';
  const reading: Promise<unknown> =
    type === EVENT_STREAM
      ? readEvents(body, (_, data) => Boolean((text = data)))
      : readBody(body, LIMITS.errorBodyBytes).then(({ bytes }) => (text = bytes.toString()));
  await within(
    LIMITS.drainMs,
    reading.catch(() => undefined),
  );
  body.destroy();
  const { error } = objectOf(readLine(text).message);
  if (!isObject(error) || error.code === undefined) return { status, type, text: describeBody(text, type) };
  return { status, type, text: opening(textOf(error.message), 200), code: error.code, error };
}

/** A response that is no success, as the reply to its request. */
export async function refusalIn(response: HttpResponse, asked: URL): Promise<Reply> {
  const { error, ...glance } = await glanceAt(response);
  const { status, text } = glance;
  if (status >= 400 && !NOT_THE_SERVERS_WORD.includes(status)) {
    return { kind: 'error', status, code: error?.code, message: text, data: error?.data, ms: 0 };
  }
  const moved =
    response.url.origin === asked.origin
      ? ''
      : ` That was after a redirect to ${plainUrl(response.url)}, which gets none of your headers.`;
  const location = response.header('location');
  const target =
    URL.canParse(location, response.url.href) && location
      ? ` It points to ${plainUrl(new URL(location, response.url))}`
      : '';
  return { kind: 'broken', status, cause: `The server answered ${describeGlance(glance)}${moved}${target}` };
}
