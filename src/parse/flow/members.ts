// Reading and writing a part of something. This is where the read of a field is recorded.

import { type FieldRead, ITEM } from '../../model/upstream';
import { isAbout } from './checks';
import { valueIn } from './names';
import { catches, type Frame, isPython, type Run } from './run';
import type { Written } from './steps';
import { addTo, type Alternative, type Built, cellsIn, contentsOf, type Data, either, only } from './values';
import { keyOf, partOf, textsIn, type Value } from './values';

export interface Access extends Written {
  /** `attribute` is Python's dot, which reads no field. */
  how: 'raising' | 'silent' | 'attribute';
}

/** `client.get(…)` looks like `row.get(…)`. */
const URL_LIKE = /^\/|:\/\//;

export function readMember(holder: Value, key: Value, access: Access, frame: Frame, run: Run): Value {
  const names = textsIn(key);
  if (names.some((name) => URL_LIKE.test(name))) return [];
  if (names.length > 0) return either(...names.map((name) => readNamed(holder, name, access, frame, run)));
  // A data frame under a mask is the same frame.
  if (key.length > 0 && key.every(({ kind }) => kind === 'test')) return only('data', holder);
  const index = only('literal', key).find(({ value }) => typeof value === 'number')?.value;
  const holders = only('data', holder);
  if (frame.isOwn && index === undefined && holders.length > 0)
    run.trace.computed.push({ holders, written: access.written });
  const partsOf = (each: Alternative): Value =>
    (each.kind === 'list' && typeof index === 'number' && each.tuple?.at(index)) || contentsOf([each]);
  return either(...holder.map(partsOf));
}

function readNamed(holder: Value, name: string, access: Access, frame: Frame, run: Run): Value {
  const objects = only('object', holder);
  const scopes = only('scope', holder).filter(({ scope }) => scope.has(name));
  const known = either(
    ...objects.map(({ fields, rest }) => fields.get(name) ?? rest),
    ...scopes.map(({ scope }) => valueIn(scope, name, run)),
    // A member of a Python enum.
    name === 'value' ? only('literal', holder) : [],
  );
  if (access.how === 'attribute') return known;
  const spread = objects.flatMap(({ fields, spread }) => (fields.has(name) ? [] : spread));
  const holders = only('data', either(holder, spread));
  const stored = run.stored.findLast(
    (each) => each.name === name && holders.some((data) => stems(data, each.root, run)),
  );
  if (stored || holders.length === 0) return either(known, stored?.value ?? []);
  const read = readOf(holders, name, access, frame);
  read.mayBeOther ||= objects.some((object) => new Set(object.spread.map(keyOf)).size > 1);
  read.mayBeGiven = [...run.joins].some((root) => holders.some((data) => stems(data, root, run)));
  if (frame.isOwn) run.trace.reads.push(read);
  return either(
    holders.map((data) => partOf(data, name, read)),
    known,
  );
}

const stems = ({ root }: Data, from: string, run: Run): boolean =>
  root === from || run.trace.roots.get(root)?.from.includes(from) === true;

function readOf(holders: Data[], name: string, { how, line, written }: Access, frame: Frame): FieldRead {
  const isChecked = holders.some((data) => data.checks.some(({ field }) => field === name));
  const raises = how === 'raising' && !isChecked && !catches(frame, 'KeyError');
  return {
    name,
    holders: holders.map(({ root, path }) => ({ root, path })),
    file: frame.scope.file,
    line,
    written,
    raises: raises ? 'KeyError' : undefined,
    mayBeOther: false,
    mayBeGiven: false,
    mayBeBuiltIn: !isPython(frame) && (name === 'length' || name === 'size'),
  };
}

/** The code goes on to use a value in a way that `None` or `undefined` does not survive. */
export function relyOn(value: Value, error: NonNullable<FieldRead['raises']>, frame: Frame): void {
  for (const cell of catches(frame, error) ? [] : cellsIn(value)) {
    const isSafe = cell.hasFallback || cell.isText || cell.checks.some((check) => isAbout(check, cell));
    if (cell.read && !isSafe && cell.path.at(-1) !== ITEM) cell.read.raises ??= error;
  }
}

export function writeMember(holder: Value, key: Value, value: Value, run: Run): void {
  const names = textsIn(key);
  addTo(holder, value);
  for (const object of only('object', holder)) writeInto(object, key, value, run);
  for (const name of names) {
    for (const { scope } of only('scope', holder)) scope.values.set(name, value);
    for (const { root } of only('data', holder)) run.stored.push({ root, name, value });
  }
}

export function writeInto(object: Built, key: Value, value: Value, run: Run): void {
  const names = textsIn(key);
  for (const name of names) object.fields.set(name, value);
  if (names.length > 0) return;
  // Keyed by a field's value, it is an index or a tally. Keyed by anything else, it may be a record made from a header.
  const isIndex = key.some(
    (each) => each.kind !== 'data' || (each.path.at(-1) !== ITEM && (each.read || each.given?.length)),
  );
  const holdsBuilt = value.some(({ kind }) => kind === 'object' || kind === 'list');
  object.rest = either(object.rest, value);
  if (!isIndex && !holdsBuilt && object.spread.length === 0) object.spread = [run.fresh('item', 'a dictionary')];
}

/** `{**other}`, `{...other}` and their kin. */
export function spreadInto(object: Built, value: Value): void {
  for (const other of only('object', value)) {
    for (const [name, field] of other.fields) object.fields.set(name, field);
    object.rest = either(object.rest, other.rest);
  }
  object.spread = only('data', either(object.spread, value, ...only('object', value).map(({ spread }) => spread)));
}
