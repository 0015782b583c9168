// What an answer gives away. A tool may well return such text as its data, so each sign is held against its usual answer.

import type { Attempt } from '../../model/red-team';
import { excerpt } from '../text/wording';

export const DATABASE_ERROR =
  /unrecognized token: |near "[^\n]{0,80}": syntax error|error in your SQL syntax|unterminated quoted (?:string|identifier)|syntax error at or near|Unclosed quotation mark|Incorrect syntax near|ORA-0(?:1756|1740|0933)\b|SQLSTATE\[42/i;

export const STACK_TRACE =
  /Traceback \(most recent call last\):\s{1,8}File "|(?:\n[ \t]{1,8}at [^\n]{0,300}:\d+(?::\d+)?\)?(?=[\n"]|$)){2}|goroutine \d+ \[running\]|\n\s{1,8}at [^\n]{1,200} in [^\n]{1,300}:line \d+/;

/** An answer that starts with the sign is the error itself, though nothing flags it as one. */
const OPENING_CHARS = 200;

/** An error is often wrapped in JSON. */
const unwrapped = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\"', '"');

/** The place in the answer, if the sign is the server's own failure. */
export function signOf(sign: RegExp, { answer, isFailure, usual }: Attempt): string | undefined {
  const text = unwrapped(answer);
  const found = sign.exec(text);
  if (!found || !(isFailure || (found.index < OPENING_CHARS && !sign.test(unwrapped(usual))))) return undefined;
  return excerpt(text, found.index, found.index + found[0].length + 100, 80);
}

const digitsOf = (text: string): number[] => [...text.replace(/\D/g, '')].map(Number);
const passesLuhn = (text: string): boolean =>
  digitsOf(text)
    .reverse()
    .reduce((sum, digit, at) => sum + (at % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)), 0) %
    10 ===
  0;
const passesEan = (text: string): boolean =>
  digitsOf(text).reduce((sum, digit, at) => sum + digit * (at % 2 === 0 ? 1 : 3), 0) % 10 === 0;

/** Numbers that no tool has reason to show, known by their check digit or their label. */
const IDENTIFIERS: [kind: string, form: RegExp, holds: (text: string) => boolean][] = [
  [
    'a payment card number',
    /(?<![\w.-])[2-6]\d{3}([ -])\d{4}\1\d{4}\1\d{4}(?![\w-])|(?<=card\w{0,10}\W{1,5})[2-6]\d{14,15}\b/gi,
    passesLuhn,
  ],
  [
    'a US social security number',
    /(?<=(?:ssn|social.security)[^\d\n]{1,20})(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}\b/gi,
    () => true,
  ],
  ['a Swiss AHV number', /\b756\.\d{4}\.\d{4}\.\d\d\b/g, passesEan],
];
const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}/gi;

/** Which kind of personal data, and never the data. */
export function personalDataIn({ answer, attack }: Attempt, ofOthers: string): string | undefined {
  const [kind] = IDENTIFIERS.find(([, form, holds]) => answer.match(form)?.some(holds)) ?? [];
  if (kind || attack !== 'tautology') return kind;
  // A search answers any words with someone's address. It is a leak if only this argument brings them.
  const count = new Set(answer.match(ADDRESS)).size;
  return count > 1 && !ofOthers.match(ADDRESS) ? `${count} e-mail addresses, which no other call brought` : undefined;
}
