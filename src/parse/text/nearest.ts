import { closest, distance } from 'fastest-levenshtein';

/** " Did you mean …?" where one of `known` is near enough to be what was meant, else nothing. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0 || word.length > 100) return '';
  const plain = word.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-').toLowerCase();
  const nearest = closest(plain, known);
  return distance(plain, nearest) <= Math.max(2, plain.length / 3) ? ` Did you mean "${nearest}"?` : '';
}
