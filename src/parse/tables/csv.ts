import Papa from 'papaparse';
import { LIMITS } from '../../model/limits';
import { figure, size } from '../text/wording';
import { filledIn, type Layout, layoutOf, nameIn } from './layout';
import { type Sink, Unusable } from './sink';

export interface CsvOptions {
  delimiter?: string;
  isKnown: (name: string) => boolean;
  maxRows: number;
  /** Is told the header, and gives the function that takes each record. */
  open: (names: string[]) => (cells: string[]) => void;
}

export interface CsvSummary extends Layout {
  count: number;
  /** Titles and footnotes. */
  notes: number;
  /** Rows with more cells than the header, which are not handed over. */
  misfits: { count: number; first: number };
  /** The last row, if the text ends before all its cells have come. */
  cutRow?: number;
}

/** "Source: …", "* provisional", or a sentence. */
const PROSE = /^\s*[*#(©]|:\s|\S\s+\S+\s+\S+\s+\S/;

/** Reads a table as publishers save it, one record at a time. */
export class CsvReader implements Sink<CsvSummary> {
  isFull = false;
  private pending = '';
  private endedInReturn = false;
  private table?: { layout: Layout; take: (cells: string[]) => void };
  private row = 0;
  private count = 0;
  private notes = 0;
  private isAfterBlank = false;
  private hasShortRows = false;
  private cutRow?: number;
  /** Rows that are footnotes if no record follows them. */
  private readonly held: string[][] = [];
  private readonly misfits = { count: 0, first: 0 };

  constructor(private readonly options: CsvOptions) {}

  write(text: string): void {
    const rest = this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.endedInReturn = text.endsWith('\r');
    this.pending += rest.replace(/\r+\n|\r/g, '\n');
    if (this.table || this.pending.length >= LIMITS.tableHeadBytes) this.parse(false);
    if (this.pending.length > LIMITS.rowBytes)
      throw new Unusable(
        `has no end to row ${figure(this.row + 1)} within ${size(LIMITS.rowBytes)}. A quote may be left open.`,
      );
  }

  end(isWhole: boolean): CsvSummary {
    const layout = this.parse(isWhole);
    const { count, notes, held, misfits, cutRow } = this;
    return { ...layout, count, notes: notes + held.length, misfits, cutRow };
  }

  /** Takes the rows that are complete. The last one may still go on, unless `isLast`. */
  private parse(isLast: boolean): Layout {
    const { layout } = (this.table ??= this.open());
    const parser = new Papa.Parser({ delimiter: layout.delimiter, newline: '\n' });
    const { data, errors, meta } = parser.parse(this.pending, 0, !isLast) as Papa.ParseResult<string[]>;
    const broken = errors.find(({ row = 0 }) => row < data.length && this.row + row >= layout.above);
    if (broken)
      throw new Unusable(
        `has a stray or open quote in row ${figure(this.row + (broken.row ?? 0) + 1)}, so its rows cannot be told apart.`,
      );
    const last = isLast && !this.pending.endsWith('\n') ? data.at(-1) : undefined;
    this.pending = this.pending.slice(meta.cursor);
    for (const cells of data) {
      if (this.isFull) break;
      this.sort(cells, layout, cells === last);
    }
    return layout;
  }

  private open(): NonNullable<CsvReader['table']> {
    const { delimiter, isKnown, open } = this.options;
    const layout = layoutOf(this.pending, delimiter, isKnown);
    return { layout, take: open(layout.names) };
  }

  private sort(cells: string[], { above, names }: Layout, isUnended: boolean): void {
    const [row, filled, [first = '']] = [this.row++, filledIn(cells), cells];
    if (filled === 0) this.isAfterBlank = true;
    if (filled === 0 || row === above || cells.every((cell, index) => nameIn(cell) === names[index])) return;
    const isLone = names.length > 1 && filled === 1 && first.trim() !== '';
    const isShort = cells.length < names.length;
    const readsAsNote = (isLone || isShort) && PROSE.test(first);
    if (row < above || (isShort && (readsAsNote || (isLone && (this.isAfterBlank || !isUnended))))) this.notes++;
    else if (isLone && (readsAsNote || this.isAfterBlank) && this.held.length < LIMITS.titleRows) this.held.push(cells);
    else if (isShort && isUnended && !this.hasShortRows) this.cutRow = this.row;
    else if (cells.length > names.length && filledIn(cells.slice(names.length)) > 0) {
      this.misfits.count++;
      this.misfits.first ||= this.row;
    } else {
      this.hasShortRows ||= isShort;
      this.isAfterBlank = false;
      if (this.held.length > 0) for (const record of this.held.splice(0)) this.take(record);
      this.take(cells);
    }
  }

  private take(cells: string[]): void {
    this.isFull = this.count >= this.options.maxRows;
    if (this.isFull) return;
    this.count++;
    this.table?.take(cells);
  }
}
