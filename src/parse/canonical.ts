import { createHash } from 'node:crypto';
import { isObject, type Json } from '../model/json';

/** By code unit, so that the order is the same in every locale. */
export const inOrder = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The same value with its keys sorted, and each string passed through `text`. */
export function canonical(value: Json, text: (written: string) => string = (written) => written): Json {
  if (typeof value === 'string') return text(value);
  if (Array.isArray(value)) return value.map((item) => canonical(item, text));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]): [string, Json][] =>
    item === undefined ? [] : [[text(key), canonical(item, text)]],
  );
  return Object.fromEntries(entries.sort(([a], [b]) => inOrder(a, b)));
}

/** Equal for values that differ only in the order of their keys. */
export const keyOf = (value: Json | undefined): string => (value === undefined ? '' : JSON.stringify(canonical(value)));

/** Equal too for texts that are only wrapped, indented or composed differently. */
export const wordingOf = (value: Json | undefined): string =>
  value === undefined || value === null || value === ''
    ? ''
    : JSON.stringify(
        canonical(value, (text) =>
          text
            .replace(/[ \t\r\n]+/g, ' ')
            .trim()
            .normalize(),
        ),
      );

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10);
