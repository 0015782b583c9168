import type { Json } from '../../model/json';

export const figure = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${figure(count)} ${count === 1 ? noun : plural}`;

export const seconds = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${Math.round(ms / 100) / 10} s`);

export function size(bytes: number): string {
  if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MiB`;
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${Math.round(bytes / 1e5) / 10} MB`;
}

/** "a, b and c", or "a, b and 7 more". */
export function listed(items: readonly string[], most = 5, conjunction = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** How far a cut may move so as not to fall inside a word. */
const REACH = 400;
const GAPS = [/\s/, /[^\w+/=.:@%~-]/];

/** Secrets are masked after text is cut, and half of one would not be recognised. So cuts fall between words. */
function boundary(text: string, from: number, step: 1 | -1): number {
  for (const gap of GAPS) {
    for (let at = from; Math.abs(at - from) <= REACH; at += step) {
      if (at <= 0 || at >= text.length) return step > 0 ? text.length : 0;
      if (gap.test(text.charAt(step > 0 ? at : at - 1))) return at;
    }
  }
  return from;
}

/** The stretch from `start` to `end` with a little on either side. */
export function excerpt(text: string, start: number, end: number, margin = 40): string {
  const from = start > margin ? boundary(text, start - margin, -1) : 0;
  const to = end + margin < text.length ? boundary(text, end + margin, 1) : text.length;
  return `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
}

/** About the first `length` characters. */
export const opening = (text: string, length = 160): string => excerpt(text, 0, length, 0);

/** At most `length` characters. Only for text whose secrets are masked already. */
export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** A value as JSON, cut short. */
export const shown = (value: Json | undefined, length = 160): string =>
  value === undefined ? 'nothing' : opening(JSON.stringify(value), length);
