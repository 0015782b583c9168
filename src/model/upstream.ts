// What is known of the data sources that a project reads, and of the code that reads them.

import type { Secret } from './options';
import type { Place } from './project';
import type { LeftOut } from './report';

/** A request that a manifest declares, with its variables filled in. */
export interface SourceRequest {
  /** The URL as the manifest has it, less its query and login. The only form that a report shows. */
  shown: string;
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Why it cannot be sent, if it cannot. */
  obstacle?: string;
  secrets: Secret[];
}

export interface Dataset {
  id: string;
  /** Where the manifest declares it. */
  place: Place;
  request: SourceRequest;
  format: 'csv' | 'json';
  delimiter?: string;
  encoding?: string;
  normalised?: 'lower' | 'upper' | 'casefold';
  recordPath?: string;
  fixture?: string;
  maxRows?: number;
  sites: { file: string; symbol: string; ignore: string[] }[];
  coercers: { name: string; tolerant: boolean }[];
}

export interface Endpoint {
  name: string;
  place: Place;
  request: SourceRequest;
  fixture: string;
  minCount?: number;
  countPath?: string;
}

/** Stands in a path for any item of a list. */
export const ITEM = '[]';

/** Something that a function does not build itself: a parameter, what a call gives, or a part of either. */
export interface Holder {
  root: string;
  path: string[];
}

export interface Root {
  /** An `item` is one of a collection that was not seen. */
  kind: 'parameter' | 'name' | 'result' | 'item';
  /** What the code calls it. */
  name: string;
  /** The roots of the arguments of the call that gave it. */
  from: string[];
}

export interface FieldRead extends Place {
  name: string;
  /** All that it may be read from. */
  holders: Holder[];
  written: string;
  /** What a miss raises. Absent if it is silent. */
  raises?: 'KeyError' | 'TypeError' | 'AttributeError';
  /** It need not come from the source: the code sets it if it is absent, or reads it from a merger of two objects. */
  mayBeOther: boolean;
  /** The code gives a column this name, or joins in another table. */
  mayBeGiven: boolean;
  /** `length` or `size`, which a list has too. */
  mayBeBuiltIn: boolean;
}

/** A condition that a record meets before it reaches a coercion. Values are trimmed, and in lower case. */
export interface Condition {
  /** Absent for the coerced field itself. */
  field?: string;
  values: (string | null)[];
  isAmong: boolean;
}

/** A replacement that the code makes in a value. `pattern` is a literal text, or one class of characters. */
export interface Edit {
  pattern: string;
  flags: string;
  by: string;
}

export type Coercer = 'int' | 'float' | 'Number' | 'parseInt' | 'parseFloat' | 'BigInt' | 'helper';

export interface Coercion extends Place {
  read: FieldRead;
  /** What it may be given: the field, or an item of it. */
  holder: Holder;
  coercer: Coercer;
  /** As the code calls it. */
  called: string;
  written: string;
  edits: Edit[];
  conditions: Condition[];
  /** The value was turned into a string first. */
  isText: boolean;
  /** The code has asked something about the value, such as whether it is all digits. */
  isVetted: boolean;
  /** The value was changed on its way, and it is not known how. */
  isReworked: boolean;
  /** What keeps a text, and a null, from doing harm. */
  guards: { text?: string; null?: string };
}

/** What one function does with data. */
export interface Trace {
  roots: Map<string, Root>;
  reads: FieldRead[];
  /** Reads under a name that is not known until the code runs. */
  computed: Pick<FieldRead, 'holders' | 'written'>[];
  coercions: Coercion[];
  /** Reads of which the code needs only one. */
  alternatives: FieldRead[][];
}

export interface Site extends Trace {
  file: string;
  symbol: string;
}

export interface TracedDataset extends Omit<Dataset, 'sites'> {
  sites: Site[];
  /** Why a declared site could not be read. */
  gaps: string[];
  ignored: LeftOut[];
}

export const VALUE_KINDS = ['integer', 'fractional', 'empty', 'null literal', 'other text'] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

export interface Sampled {
  count: number;
  samples: string[];
  /** The record that held the first, counted from 1. */
  first: number;
}

/** How the values of one field fare in one coercion. */
export interface Tally {
  kinds: Record<ValueKind, number>;
  /** The coercer cannot take them, and they reach it. */
  unguarded: Sampled;
  guarded: Sampled;
  /** The coercer takes them, and gives another number than they say. */
  altered: Sampled;
  /** Numbers with a mark between their thousands. */
  grouped: Sampled;
}

/** All the values that were seen at one path, merged. */
export interface Shape {
  /** By JSON type, how many. */
  types: Map<string, number>;
  fields: Map<string, Shape>;
  items?: Shape;
  tallies?: Map<Coercion, Tally>;
}

export interface Records {
  shape: Shape;
  count: number;
  /** Such as `CSV, separated by ";"`. */
  layout: string;
  /** Why the rest was not read, if it was not: our own limit, or a fault. */
  stop?: { isFault: boolean; reason: string };
  /** Rows that could not be used, and so hide their values. */
  doubts: string[];
  /** Names that more than one column has. */
  repeated: string[];
  leftOut: LeftOut[];
}

export interface Document {
  shape: Shape;
  /** The collection that a floor applies to. Absent if there is none. */
  counted?: { path: string; count: number };
}

/** What was read, or the rest of a sentence that says why nothing was. */
export type Read<T> = T | { problem: string };

export interface Checks<T> {
  examined: number;
  found: T[];
  leftOut: LeftOut[];
}

/** Where a check was made, for its evidence. */
export interface Origin {
  id: string;
  url: string;
  layout: string;
  place: Place;
}

export interface FieldProblem {
  kind: 'spelling' | 'missing';
  origin: Origin;
  symbol: string;
  read: FieldRead;
  /** The fields that lead to it from the record. */
  parents: string[];
  /** The names that the source sends at that level. */
  sent: string[];
  /** The one that was meant: as it is sent, and as the code gets it. */
  match?: { sent: string; seen: string };
  normalised?: Dataset['normalised'];
}

export type HeaderRemark = { origin: Origin; names: string[] } & (
  { kind: 'mixed-case'; lower: string[] } | { kind: 'old-fixture'; fixture: string }
);

export interface CoercedColumn {
  origin: Origin;
  column: string;
  /** Why only a part was read, if so. */
  stop?: string;
  uses: { symbol: string; coercion: Coercion; tally: Tally }[];
}

export interface ShapeChange {
  kind: 'removed' | 'retyped' | 'added';
  endpoint: Pick<Endpoint, 'name' | 'place'> & { url: string; fixture: string };
  path: string;
  /** By type, how many values the fixture and the reply have there. */
  before: Map<string, number>;
  now: Map<string, number>;
  /** The names that are new beside a removed one. */
  newNames: string[];
  /** The fixture has it in only some objects, and the reply has too few to tell. */
  mayBeOptional: boolean;
}

export interface Floor {
  name: string;
  place: Place;
  url: string;
  path: string;
  count: number;
  least: number;
}

export interface UpstreamFacts {
  datasets: TracedDataset[];
  /** The datasets whose values are to be sorted. */
  coercedDatasets: TracedDataset[];
  endpoints: Endpoint[];
  /** One download of each URL serves all three probes. */
  replies: { records: Map<TracedDataset, Read<Records>>; documents: Map<Endpoint, Read<Document>> };
  fieldChecks: Checks<FieldProblem> & { remarks: HeaderRemark[] };
  valueChecks: Checks<CoercedColumn>;
  shapeChecks: Checks<ShapeChange> & { floors: Floor[] };
}
