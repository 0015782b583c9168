import { isObject, type Json, type JsonObject, own } from '../model/json';

/** Where records usually are, in the order in which they are looked for. */
export const RECORD_PATHS = ['result.records', 'features', 'results', 'records', 'entries', 'data', 'items'];

function atPath(root: Json, path: string): Json | undefined {
  let value: Json | undefined = root;
  for (const key of path.split('.').filter(Boolean))
    value = typeof value === 'object' && value !== null ? own(value as JsonObject, key) : undefined;
  return value;
}

/** The members of the array or object at a dotted path. With no path: a top-level array, or the first of the usual ones. */
export function recordsIn(value: Json, path?: string): Json[] | undefined {
  const found =
    path === undefined
      ? [value, ...RECORD_PATHS.map((usual) => atPath(value, usual))].find((each) => Array.isArray(each))
      : atPath(value, path);
  return Array.isArray(found) ? found : isObject(found) ? (Object.values(found) as Json[]) : undefined;
}
