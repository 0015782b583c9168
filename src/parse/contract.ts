// Reading what a declared call returned.

import { arrayOf, type Json, objectOf, textOf } from '../model/json';
import type { Found, Judgement } from '../model/rule';
import type { ContractCall, ContractCase, WatchFacts } from '../model/watch';
import type { Reply } from '../model/wire';
import { parseBounded } from './json';
import { recordsIn } from './records';
import { firstText, isSuccess } from './replies';
import { shown } from './text/wording';

const OUTAGE =
  /\bE(?:CONN\w+|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)\b|timed? ?out|Connect(?:ion)?Error|connection (?:\w+ )?(?:refused|reset|error|failed)|fetch failed|name resolution|service not known|rate.?limit|too many requests|unavailable|unreachable|bad gateway|(?:http|status|code|error|fehler)\W{0,12}(?:429|50[0234])\b|nicht (?:erreichbar|verfügbar)|zeitüberschreitung/i;
/** The source answered, and the server could not use the answer; or the case itself is out of date. */
const OWN_FAULT =
  /\b(?:Key|Type|Value|Attribute|Index|Name|Syntax|Reference|Validation|JSONDecode)Error\b|cannot read propert|validation|invalid (?:arg|param|literal)|-3260[12]\b|(?:http|status|code|error|fehler)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const REFUSED = /(?:http|status(?: code)?)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const ERROR_IN_WORDS = /^\W*(?:error|fehler|erreur|errore|failed|could not|unable)\b/i;

/** All the text of an answer, an error's included. */
export function textIn(reply: Reply): string {
  if (reply.kind !== 'result') return reply.kind === 'error' ? `${shown(reply.code)}: ${reply.message}` : '';
  const { content, structuredContent } = objectOf(reply.result);
  const blocks = arrayOf(content).map((block) =>
    textOf(objectOf(block).text ?? objectOf(objectOf(block).resource).text),
  );
  return [...blocks, structuredContent === undefined ? '' : JSON.stringify(structuredContent)]
    .filter(Boolean)
    .join('\n')
    .normalize();
}

/** The value that `text` spells, or none. */
export function asJson(text: string): Json[] {
  try {
    return [parseBounded(text)];
  } catch {
    return [];
  }
}

/** The readings of a result as data: its structured content, then its first text block as JSON. */
export function dataOf(result: Json): Json[] {
  const { structuredContent } = objectOf(result);
  return [...(structuredContent === undefined ? [] : [structuredContent]), ...asJson(firstText(result))];
}

export function countIn(result: Json, path: string | undefined): number | undefined {
  // Python's SDK wraps a list that a tool returns as {"result": […]}.
  const readings = dataOf(result).flatMap((data) => [data, objectOf(data).result ?? null]);
  return readings.map((data) => recordsIn(data, path)).find(Boolean)?.length;
}

/** The words of a failure, also of one that is reported as an ordinary result, as many servers do. */
export function failureIn(reply: Reply): string | undefined {
  const words = textIn(reply).slice(0, 2000);
  const isFlagged = reply.kind === 'result' && Boolean(objectOf(dataOf(reply.result).at(-1)).error);
  return !isSuccess(reply) || isFlagged || ERROR_IN_WORDS.test(words) ? words : undefined;
}

/** A call that failed for want of its data source shows nothing about the server. */
export function isOutage({ isLive, isError }: ContractCase, reply: Reply): boolean {
  if (reply.kind === 'timeout') return isLive;
  const failure = isError || reply.kind === 'exit' ? undefined : failureIn(reply);
  // Node's fetch reports a source that is down as a TypeError.
  if (failure === undefined || OWN_FAULT.test(failure.replaceAll('TypeError: fetch failed', ''))) return false;
  return OUTAGE.test(failure) || (isLive && !isSuccess(reply));
}

/** An ordinary result that says that the source refused the request, such as "Error: HTTP 410". */
export const isRefusalInWords = (reply: Reply): boolean => REFUSED.test(failureIn(reply) ?? '');

export type Breach = Pick<Found, 'message' | 'evidence' | 'key'>;

/** A finding is about the tool, so that it lands on the tool's line, and names the case. */
export const judgeCases = (
  { made, leftOut }: WatchFacts['contractCalls'],
  judge: (call: ContractCall) => Breach[],
): Judgement => ({
  examined: made.length,
  leftOut,
  findings: made.flatMap((call) =>
    judge(call).map(({ message, evidence, key = '' }) => ({
      subject: call.tool,
      key: `${call.name} ${key}`,
      message: `The case "${call.name}" ${message}.`,
      evidence: `Arguments: ${shown(call.arguments)}\n${evidence}`,
    })),
  ),
});
