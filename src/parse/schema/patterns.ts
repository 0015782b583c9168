import { objectOf } from '../../model/json';
import type { SchemaNode } from '../../model/schema';
import { pointerTo } from '../json';

export interface PlacedPattern {
  source: string;
  pointer: string;
}

/** The regular expressions of one subschema. */
export function patternsAt({ schema: { pattern, patternProperties }, pointer }: SchemaNode): PlacedPattern[] {
  const own = typeof pattern === 'string' ? [{ source: pattern, pointer: `${pointer}/pattern` }] : [];
  if (patternProperties === undefined) return own;
  const keys = Object.keys(objectOf(patternProperties));
  return [...own, ...keys.map((source) => ({ source, pointer: pointerTo(`${pointer}/patternProperties`, source) }))];
}

/** As clients do, takes a pattern that is valid only without the `u` flag. Throws on one that is valid in neither way. */
export function compilePattern(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch {
    return new RegExp(source);
  }
}

/** The pattern with each escape, and then the inside of each character class, blanked out. */
export const withoutEscapes = (source: string): string => source.replace(/\\[^]/g, '__');
export const withoutClasses = (source: string): string => withoutEscapes(source).replace(/\[[^\]]*\]?/g, '_');
