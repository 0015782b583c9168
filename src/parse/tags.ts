import type { Stale } from '../model/fix';
import type { Pin } from '../model/watch';
import { listed } from './text/wording';

/** `v1.2.0`, `1.2`, `v4` or `books-v1.2.0-rc.1`; not `main`, `1.x` or a commit. */
const VERSION = /^(.*?[-_@/])??(?:v(\d+(?:\.\d+)*)|(\d+(?:\.\d+)+))([-+]?[a-z][\w.-]*|\.(?:post|dev)\d+)?$/i;

interface Version {
  /** What stands before the number, and tells one package's tags from another's. */
  series: string;
  parts: number[];
  isEarly: boolean;
}

function versionOf(tag: string): Version | undefined {
  const [, series = '', marked, dotted, suffix = ''] = VERSION.exec(tag) ?? [];
  const number = marked ?? dotted;
  return number
    ? { series, parts: number.split('.').map(Number), isEarly: /^-?(?:a|b|rc|pre|next|\.?dev)/i.test(suffix) }
    : undefined;
}

export const isVersionTag = (tag: string): boolean => versionOf(tag) !== undefined;

/** Negative if `a` is older than `b`. A short tag moves, so `v4` is neither older nor newer than `v4.2.1`. */
export function compareTags(a: string, b: string): number {
  const [left, right] = [versionOf(a), versionOf(b)];
  if (!left || left.series !== right?.series) return 0;
  const steps = left.parts.slice(0, right.parts.length).map((part, at) => part - (right.parts[at] ?? 0));
  const isSameLength = left.parts.length === right.parts.length;
  return steps.find((step) => step !== 0) ?? (isSameLength ? Number(right.isEarly) - Number(left.isEarly) : 0);
}

/** The pins as they would be at `to`. Nothing if that is no release of the same series, as in a monorepo. */
export const raised = (pins: Pin[], to = ''): Stale[] =>
  pins
    .filter(({ tag }) => isVersionTag(to) && versionOf(tag)?.series === versionOf(to)?.series)
    .map(({ repository, tag, file }) => ({ kind: 'pin', file, what: repository.toLowerCase(), from: tag, to }));

export const majorOf = (tag: string): number | undefined => versionOf(tag)?.parts[0];

export const placesOf = (pins: Pin[]): string =>
  listed([...new Set(pins.map(({ file, line }) => (file ? `${file}${line ? `:${line}` : ''}` : 'the settings')))]);
