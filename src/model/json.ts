export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Audited JSON may hold anything anywhere. These read it as the expected type, or as nothing.
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const arrayOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const stringsOf = (value: Json | undefined): string[] =>
  arrayOf(value).filter((item) => typeof item === 'string');

/** Reads a key that the audited side chose, which may be `constructor` or `__proto__`. */
export const own = <T>(object: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(object, key) ? object[key] : undefined;
