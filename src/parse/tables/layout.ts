// Finds the separator and the header of a table, from its first rows.

import Papa from 'papaparse';
import { LIMITS } from '../../model/limits';
import { Unusable } from './sink';

export interface Layout {
  delimiter: string;
  /** How many rows stand above the header, blank ones included. */
  above: number;
  names: string[];
}

interface Reading extends Layout {
  /** Rows from the header on that have its width. */
  fitting: number;
  known: number;
}

const DELIMITERS = [',', ';', '\t', '|'];

export const nameIn = (cell: string): string =>
  cell
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .trim()
    .normalize();
export const filledIn = (cells: string[]): number => cells.filter((cell) => cell.trim() !== '').length;
export const delimiterName = (delimiter: string): string => (delimiter === '\t' ? 'tabs' : `"${delimiter}"`);

/** `isKnown` tells the names that the code reads. They only choose among rows that could each be the header. */
export function layoutOf(head: string, declared: string | undefined, isKnown: (name: string) => boolean): Layout {
  const announced = /^"?sep=(.)"?\n/i.exec(head)?.[1];
  const readings = [...new Set([declared ?? announced ?? ',', ...DELIMITERS])]
    .flatMap((delimiter) => readingWith(head, delimiter, isKnown) ?? [])
    .sort(byMerit);
  const [best, second] = readings;
  const chosen = declared === undefined ? best : readings.find(({ delimiter }) => delimiter === declared);
  if (!best) throw new Unusable('has no row that could be a header.');
  if (!chosen || (chosen.names.length === 1 && best.names.length > 1 && chosen.known === 0)) {
    const [said, seen] = [declared ?? '', best.delimiter].map(delimiterName);
    throw new Unusable(`is separated by ${seen}, and the manifest declares ${said}.`);
  }
  if (declared === undefined && second && best.names.length > 1 && byMerit(best, second) === 0) {
    const both = [best, second].map(({ delimiter }) => delimiterName(delimiter)).join(' or by ');
    throw new Unusable(`may be separated by ${both}. Declare its "delimiter".`);
  }
  return chosen;
}

const byMerit = (a: Reading, b: Reading): number =>
  b.known - a.known ||
  Number(b.names.length > 1) - Number(a.names.length > 1) ||
  b.fitting - a.fitting ||
  b.names.length - a.names.length;

function readingWith(head: string, delimiter: string, isKnown: (name: string) => boolean): Reading | undefined {
  const rows = Papa.parse<string[]>(head, { delimiter, newline: '\n', preview: LIMITS.sampledRows }).data;
  const width = usualWidth(rows.filter((cells) => filledIn(cells) > 0));
  const knownIn = (cells: string[]): number => new Set(cells.map(nameIn).filter(isKnown)).size;
  // R leaves the column of row names out of the header, and some exports end each row but the header in a separator.
  const candidates = rows
    .map((cells, above) => ({ cells, above, known: knownIn(cells), filled: filledIn(cells) }))
    .filter(({ cells, filled, known }) => filled >= Math.min(width, 2) && cells.length >= width - Math.min(known, 1));
  let [header] = candidates;
  for (const row of candidates.slice(1, LIMITS.titleRows)) {
    const standsApart = filledIn(rows[row.above - 1] ?? []) === 0;
    if (header && outranks(row, header, standsApart)) header = row;
  }
  if (!header) return undefined;
  const { cells, above, known } = header;
  const fitting = rows.slice(above).filter(({ length }) => length === cells.length).length;
  return { delimiter, above, names: cells.map(nameIn), known, fitting };
}

interface Row {
  cells: string[];
  known: number;
  filled: number;
}

/** Whether an earlier row that looked like the header was a title. A record can hold a name too, so one is not enough. */
function outranks(row: Row, earlier: Row, standsApart: boolean): boolean {
  const isWords = row.cells.every((cell) => !/^\s*-?[\d.,']+\s*$/.test(cell));
  if (row.known > earlier.known) return row.known > 1 || (isWords && (standsApart || row.filled > earlier.filled));
  return row.known === earlier.known && isWords && earlier.filled <= row.filled / 2;
}

/** The commonest width. Of two, the greater: titles and footnotes are narrow. */
function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  const wide = rows.filter(({ length }) => length > 1);
  const isTable = wide.length > 1 || wide.length * 2 >= rows.length;
  for (const { length } of isTable ? wide : rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 1;
}
