import { isObject, type Json, type JsonObject, own } from '../model/json';
import { LIMITS } from '../model/limits';

/** Stands where a value nested past the limit was. */
export const TOO_DEEP: JsonObject = Object.freeze({});

/** Parses JSON and cuts it off at the depth limit, so that all later code may recurse. Throws as JSON.parse does. */
export function parseBounded(text: string): Json {
  return prune(JSON.parse(text) as Json, 0);
}

function prune(value: Json, depth: number): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= LIMITS.jsonDepth) return TOO_DEEP;
  const container = value as Record<string, Json>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (prune(container[key] ?? null, depth + 1) === TOO_DEEP) container[key] = TOO_DEEP;
  }
  return value;
}

/** True if parsing would build more objects and arrays than the limit: a few megabytes of `{},` fill the memory. */
export function hasTooManyContainers(bytes: Uint8Array): boolean {
  if (bytes.length < LIMITS.messageContainers) return false;
  let count = 0;
  let quoted = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === 0x22) quoted = !quoted;
    else if (byte === 0x5c) at++;
    else if (!quoted && (byte === 0x5b || byte === 0x7b)) count++;
  }
  return count > LIMITS.messageContainers;
}

export function wasPruned(value: Json | undefined): boolean {
  return value === TOO_DEEP || (typeof value === 'object' && value !== null && Object.values(value).some(wasPruned));
}

export const pointerTo = (parent: string, key: string | number): string =>
  `${parent}/${typeof key === 'string' && /[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

export const keysOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  let value = root;
  for (const key of keysOf(pointer)) {
    if (typeof value !== 'object' || value === null) return undefined;
    value = own(value as JsonObject, key);
  }
  return value;
}

/** The first place where two values differ. The order of an object's keys is no difference. */
export function firstDifference(a: Json | undefined, b: Json | undefined): string | undefined {
  if (a === b) return undefined;
  const comparable = (isObject(a) && isObject(b)) || (Array.isArray(a) && Array.isArray(b));
  if (!comparable) return '';
  const [left, right] = [a as JsonObject, b as JsonObject];
  for (const key of [...Object.keys(left), ...Object.keys(right).filter((name) => !Object.hasOwn(left, name))]) {
    const below = firstDifference(own(left, key), own(right, key));
    if (below !== undefined) return pointerTo('', key) + below;
  }
  return undefined;
}

export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

export const typeOf = (value: Json): JsonType =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as JsonType);
