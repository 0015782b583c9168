import type { Glance } from '../model/http';
import { arrayOf, type Json, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { type Listing, LISTS } from '../model/facts';
import type { Exit, Failure, Reply } from '../model/wire';
import { counted, opening, seconds, shown, size } from './text/wording';

// eslint-disable-next-line no-control-regex
const COLOUR = /\u001b\[[\d;]*m/g;
const NOT_THE_CAUSE = /^\s*(?:at\s.*(?::\d+:?\d*\)?|\))(?: \{)?|Node\.js v[\d.]+|[\^~\s|]*)$/;
const LINE_CHARS = 300;
const TAIL_CHARS = 1000;

/** The last lines of stderr, less the stack frames that would push the error itself out of view. */
export function lastLines(stderr: string): string {
  const lines = stderr.replace(COLOUR, '').split(/\r?\n/);
  const telling = lines.map((line) => opening(line.trimEnd(), LINE_CHARS)).filter((line) => !NOT_THE_CAUSE.test(line));
  const kept = telling.slice(-LIMITS.stderrLines);
  while (kept.length > 1 && kept.join().length > TAIL_CHARS) kept.shift();
  return kept.join('\n');
}

export function describeExit({ code, signal, gone }: Exit): string {
  if (gone) return 'stopped serving';
  if (code !== null) return `exited with code ${code}`;
  return signal ? `was ended by ${signal}` : 'closed its stdout';
}

export function describeStderr(stderr: string): string {
  const lines = lastLines(stderr);
  return lines ? `Its stderr ends:\n${lines}` : 'Its stderr is empty.';
}

/** The evidence for how a server ended. */
export const lastSignOf = ({ gone, stderr }: Exit): string => gone ?? describeStderr(stderr);

/** "HTTP 403: Forbidden", or why no response came. */
export function describeGlance({ status, text, code }: Glance): string {
  if (status === 0) return /^no answer/.test(text) ? `${text}.` : `no answer. ${text}`;
  return `HTTP ${status}${code === undefined ? '' : ` with error ${shown(code, 20)}`}${text ? `: ${text}` : '.'}`;
}

/** What came of a request, as a sentence or two: `${what} got …`. */
export function describeReply(what: string, reply: Reply): string {
  switch (reply.kind) {
    case 'result':
      return `${what} got the result ${shown(reply.result)}`;
    case 'error':
      if (reply.status)
        return `${what} got ${describeGlance({ ...reply, status: reply.status, type: '', text: reply.message })}`;
      return `${what} got error ${shown(reply.code)}: ${opening(reply.message, LINE_CHARS)}`;
    case 'timeout':
      return reply.afterAnswer
        ? `${what} was answered, and then nothing else was for ${seconds(reply.ms)}.`
        : `${what} got no answer within ${seconds(reply.ms)}.${reply.state ? ` ${reply.state}` : ''}`;
    case 'exit': {
      const lead = reply.afterAnswer ? 'was answered, and then' : 'got no answer:';
      return `${what} ${lead} the server ${describeExit(reply.exit)}. ${lastSignOf(reply.exit)}`;
    }
    case 'overflow':
      return `${what} got a message too large to read: the size limit is ${size(LIMITS.messageBytes)}, or ${counted(LIMITS.messageContainers, 'object')}.`;
    case 'broken':
      return `${what} could not be measured: ${reply.cause}`;
  }
}

/** Why a list is not whole, if it is not. */
export function describeListProblem({ kind, problem, pages }: Listing): string | undefined {
  const { method } = LISTS[kind];
  switch (problem?.kind) {
    case undefined:
      return undefined;
    case 'failed':
      return describeReply(pages.length > 0 ? `Page ${pages.length + 1} of ${method}` : method, problem.reply);
    case 'shape':
      return `${method} returned no array: "${kind}" is ${problem.found}.`;
    case 'repeated-cursor':
      return `${method} returned the cursor ${problem.cursor} again on page ${pages.length}, so it never ends.`;
    case 'endless':
      return `${method} still had a next cursor after ${counted(pages.length, 'page')}.`;
    case 'one-page':
      return 'The saved list has a nextCursor, so it is one page of several.';
    case 'capped':
      return `${method} was read only up to the limit of ${problem.limit}.`;
  }
}

/** A tool says that it failed either with a JSON-RPC error or with an `isError` result. */
export const isSuccess = (reply: Reply): boolean => reply.kind === 'result' && objectOf(reply.result).isError !== true;

/** In the modern era a tool may ask for more input, which is neither success nor failure. */
export const isFinal = (result: Json): boolean => (objectOf(result).resultType ?? 'complete') === 'complete';

export const firstText = (result: Json): string =>
  arrayOf(objectOf(result).content)
    .map((block) => textOf(objectOf(block).text))
    .find(Boolean) ?? '';

/** A result that is not flagged as an error, but whose text says that it is one. */
export const soundsLikeError = (result: Json): boolean =>
  /\b(?:errors?|unknown|invalid|not found|no such|not exist|missing|required|fail(?:ed|ure)|must|cannot|can't|expected|unsupported)\b/i.test(
    firstText(result).slice(0, 200),
  );

/** What a failure did, as a predicate: "crashes the server". */
export function describeHarm({ kind, afterAnswer }: Failure): string {
  if (kind === 'exit') return 'crashes the server';
  if (kind === 'overflow') return 'gets a reply too large to read';
  return afterAnswer ? 'leaves the server hanging' : 'gets no answer';
}
