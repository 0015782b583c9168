// What takes the place of a stale version or tag, in the manner of the old one.

import type { Stale } from '../model/fix';
import { compareTags, majorOf } from '../parse/tags';

/** Any other ending, as in `1.2.0-alpine`, says something that a replacement would lose. */
const PLAIN_VERSION =
  /^v?\d+(?:\.(?:\d+|x))+(?:[-.]?(?:alpha|beta|rc|a|b|dev|post|pre|next|canary)[-.\d]*)*(?:\+[\w.-]+)?$/i;
/** A tag comes from another's repository, and must not be able to end a string or a link. */
const PLAIN_TAG = /^\w[\w.+@/-]*$/;

export interface Spelt extends Stale {
  file: string;
  /** The old and the new text, as the file spells them. */
  written: string;
  next: string;
  /** The new one without a badge's escapes. */
  plain: string;
}

/** Nothing where no replacement is sure to be right. */
export function spellingOf(stale: Stale): Spelt | undefined {
  const { kind, file, what, from, to } = stale;
  if (!file || !PLAIN_TAG.test(from) || !PLAIN_TAG.test(to)) return undefined;
  if (kind === 'pin') return { ...stale, file, written: from, next: to, plain: to };
  if (!PLAIN_VERSION.test(from)) return undefined;
  const isBadge = /\.md$/i.test(file);
  // Neither a badge's path nor an image's tag can hold a "+".
  const parts = to.replace(isBadge || what.includes('.identifier') ? /^v|\+.*/g : /^v/, '').split('.');
  const version = from.endsWith('.x')
    ? from.split('.').map((part, at) => (part === 'x' ? part : (parts[at] ?? '0')))
    : parts;
  const spelt = (text: string): string => (isBadge ? text.replaceAll('-', '--') : text);
  const plain = `${/^v/i.exec(from)?.[0] ?? ''}${version.join('.')}`;
  return { ...stale, file, written: spelt(from), next: spelt(plain), plain };
}

export function cautionOn({ kind, from, to }: Stale): string | undefined {
  if (compareTags(from, to) > 0)
    return kind === 'pin'
      ? `This goes back from ${from} to ${to}.`
      : `This goes back from ${from} to ${to}. If it is the manifest that is behind, raise that instead.`;
  return kind === 'pin' && majorOf(from) !== majorOf(to)
    ? `${to} is a new major version. Read what changed since ${from}.`
    : undefined;
}
