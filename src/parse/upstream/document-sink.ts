// Reads an endpoint's reply, or its fixture, into its paths and types.

import { isObject, type Json } from '../../model/json';
import type { Document, Shape } from '../../model/upstream';
import { JsonReader } from '../tables/json';
import { type Sink, thenOf, Unusable } from '../tables/sink';
import { keysIn, USUAL_PATHS, usualPathIn, valueAtPath } from './record-paths';
import { emptyShape, Merger } from './shape';

/** Stands in a path for any key that is a value itself. */
export const ANY_KEY = '*';
/** A number, a date, an id such as Q42 or a UUID, or a URL with a number in it. */
const IS_VALUE = /^(?:-?\d[\d.:/TZ+\- ]*|[A-Z]{1,3}\d{2,}|(?=.*\d)[\da-fA-F-]{16,}|https?:\/\/.*\/\d+)$/;

export function documentSink(countPath: string | undefined): Sink<Document> {
  const shape = emptyShape();
  const counts = new Map<string, number>();
  const collections = new Set<Shape>();
  const merger = new Merger({ nameOf: (key, level) => (collections.has(level) || IS_VALUE.test(key) ? ANY_KEY : key) });
  const lists = new Map<string, Shape>();
  const take = (path: string, item: Json): boolean => {
    const items = lists.get(path) ?? emptyShape();
    lists.set(path, items);
    counts.set(path, (counts.get(path) ?? 0) + 1);
    merger.merge(items, item);
    return true;
  };
  const shapeAt = (root: Json, path: string): Shape =>
    keysIn(path).reduce((level, key, depth, keys) => {
      const isIndex = Array.isArray(valueAtPath(root, keys.slice(0, depth).join('.')));
      return isIndex ? merger.itemsOf(level) : merger.fieldOf(level, key);
    }, shape);

  // A list that lies on the way to the counted one must stay whole.
  const usual = USUAL_PATHS.filter((path) => !countPath || (path !== '' && !`${countPath}.`.startsWith(`${path}.`)));
  const paths = countPath === undefined ? usual : [countPath, ...usual];
  return thenOf(new JsonReader({ paths, take }), (rest) => {
    if (rest === undefined) throw new Unusable('was not read to its end.');
    const path = countPath ?? usualPathIn(rest);
    const found = path === undefined ? undefined : valueAtPath(rest, path);
    // The keys of an object that is counted name its members, and are no fields.
    if (path && isObject(found)) collections.add(shapeAt(rest, path));
    for (const [at, items] of lists) shapeAt(rest, at).items = items;
    merger.merge(shape, rest);
    if (path === undefined || typeof found !== 'object' || found === null) return { shape };
    return { shape, counted: { path, count: isObject(found) ? Object.keys(found).length : (counts.get(path) ?? 0) } };
  });
}
