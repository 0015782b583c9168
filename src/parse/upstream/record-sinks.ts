// Reads a dataset's records, as CSV or as JSON, into one shape with its tallies.

import { isObject, type Json } from '../../model/json';
import type { Coercion, Dataset, Records, Shape } from '../../model/upstream';
import { CsvReader, type CsvSummary } from '../tables/csv';
import { JsonReader } from '../tables/json';
import { delimiterName } from '../tables/layout';
import { type Sink, thenOf, Unusable } from '../tables/sink';
import { counted, figure, listed } from '../text/wording';
import { folded } from './names';
import { pathName, USUAL_PATHS, usualPathIn, valueAtPath } from './record-paths';
import { countersOf, emptyShape, Merger } from './shape';

export interface RecordOptions extends Pick<Dataset, 'id' | 'format' | 'delimiter' | 'recordPath'> {
  maxRows: number;
  /** The names that the code reads. */
  names: string[];
  coercions: Coercion[];
}

export const recordSink = (options: RecordOptions): Sink<Records> =>
  (options.format === 'csv' ? csvSink : jsonSink)(options);

function csvSink({ id, delimiter, maxRows, names, coercions }: RecordOptions): Sink<Records> {
  const known = new Set(names.map(folded));
  const shape = emptyShape();
  const open = (header: string[]): ((cells: string[]) => void) => {
    const columns = new Map(header.map((name, index) => [folded(name), index]));
    const counters = header.flatMap((name, index) => {
      const column = emptyShape();
      if (name) shape.fields.set(name, column);
      return countersOf(column, name, coercions).map(({ add }) => ({ add, index }));
    });
    let record = 0;
    return (cells) => {
      record++;
      const siblings = (name: string): string | undefined => cells[columns.get(folded(name)) ?? -1];
      for (const { add, index } of counters) add(cells[index] ?? '', record, siblings);
    };
  };
  const reader = new CsvReader({ delimiter, maxRows, open, isKnown: (name) => known.has(folded(name)) });
  return thenOf(reader, (summary) => tableOf(summary, shape, id));
}

function tableOf({ delimiter, names, count, notes, misfits, cutRow }: CsvSummary, shape: Shape, id: string): Records {
  shape.types.set('object', count);
  for (const column of shape.fields.values()) column.types.set('string', count);
  const tooWide = `has ${counted(misfits.count, 'row')} with more cells than its header, first row ${figure(misfits.first)}. A separator may lack its quotes, so they were not counted.`;
  return {
    shape,
    count,
    layout: `CSV, separated by ${delimiterName(delimiter)}`,
    stop: cutRow ? { isFault: true, reason: `It ends inside row ${figure(cutRow)}, and may be cut off.` } : undefined,
    doubts: misfits.count > 0 ? [tooWide] : [],
    repeated: names.filter((name, index) => name && names.indexOf(name) < index),
    leftOut: notes > 0 ? [{ subject: `${counted(notes, 'row')} of ${id}`, reason: 'a title or a footnote' }] : [],
  };
}

function jsonSink({ recordPath, maxRows, coercions }: RecordOptions): Sink<Records> {
  const paths = recordPath === undefined ? USUAL_PATHS : [recordPath];
  const merger = new Merger({ coercions });
  // Which of the usual paths counts is not known until all have had their turn.
  const lists = new Map<string, { shape: Shape; count: number }>();
  const take = (path: string, record: Json): boolean => {
    const list = lists.get(path) ?? { shape: emptyShape(), count: 0 };
    lists.set(path, list);
    if (list.count >= maxRows) return false;
    merger.record = ++list.count;
    merger.merge(list.shape, record);
    return true;
  };
  return thenOf(new JsonReader({ paths, take }), (rest) => {
    const path = rest === undefined ? paths.find((each) => lists.has(each)) : (recordPath ?? usualPathIn(rest));
    const found = path === undefined ? undefined : valueAtPath(rest, path);
    if (path === undefined || (rest !== undefined && (typeof found !== 'object' || found === null)))
      throw new Unusable(noRecords(rest, recordPath));
    // An object is a record itself, or holds records by their ids.
    if (isObject(found))
      for (const record of Object.values(found).every(isObject) ? Object.values(found) : [found])
        take(path, record ?? null);
    const { shape = emptyShape(), count = 0 } = lists.get(path) ?? {};
    if (count > 0 && shape.fields.size === 0) throw new Unusable(`has no objects with fields at ${pathName(path)}.`);
    return { shape, count, layout: `JSON, at ${pathName(path)}`, doubts: [], repeated: [], leftOut: [] };
  });
}

function noRecords(rest: Json | undefined, recordPath: string | undefined): string {
  const keys = isObject(rest) ? Object.keys(rest).map((key) => JSON.stringify(key)) : [];
  const top = keys.length > 0 ? ` At its top it has ${listed(keys, 8)}.` : '';
  return recordPath === undefined
    ? `has no list of records in a usual place.${top} Declare a "record_path".`
    : `has no records at ${pathName(recordPath)}.${top}`;
}
