import type { Secret } from '../../model/options';

/** Hides values that the user gave us, as they are and as JSON and URLs spell them. */
export function maskValues(text: string, secrets: readonly Secret[]): string {
  let masked = text;
  for (const { name, value } of secrets.toSorted((a, b) => b.value.length - a.value.length)) {
    const lines = value.split(/\r?\n/).filter((line) => line.length >= 16);
    const spellings = new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), ...lines]);
    for (const spelling of spellings) masked = masked.replaceAll(spelling, () => `[masked ${name}]`);
  }
  return masked;
}
