// Which of the names that a source sends is the one that the code reads.

import type { Dataset, Shape } from '../../model/upstream';

/** A name without its case, accents and separators. */
export const folded = (name: string): string =>
  name
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Z}\s_.\-/()[\]:]/gu, '') || name;

const NORMALISE = {
  lower: (name: string): string => name.toLowerCase(),
  upper: (name: string): string => name.toUpperCase(),
  casefold: (name: string): string => name.toUpperCase().toLowerCase().replaceAll('ς', 'σ'),
};

export interface Match {
  sent: string;
  /** What the code gets, after the declared normalisation. */
  seen: string;
  isExact: boolean;
  shape: Shape;
}

/** A normalisation is sure to reach the names of a record, and may or may not reach those nested in it. */
export function matchIn(
  level: Shape,
  name: string,
  normalised: Dataset['normalised'],
  isNested: boolean,
): Match | undefined {
  const [wanted, loosely] = [name.trim().normalize(), folded(name)];
  const matches = [...level.fields]
    .filter(([sent]) => folded(sent) === loosely)
    .map(([sent, shape]): Match => {
      const seen = normalised ? NORMALISE[normalised](sent) : sent;
      const isExact = seen.trim().normalize() === wanted || (isNested && sent === name);
      return { sent, seen, shape, isExact };
    });
  return matches.find(({ isExact }) => isExact) ?? matches[0];
}
