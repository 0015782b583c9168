// A function indexes many things. This tells which of them are the dataset's records.

import { type Dataset, type Holder, ITEM, type Root, type Shape, type Trace } from '../../model/upstream';
import { keyOf } from '../flow/values';
import { matchIn } from './names';

export interface Source {
  shape: Shape;
  normalised: Dataset['normalised'];
}

/** Something in the code that holds a record, or the part of one that `parents` lead to. */
export interface Anchor extends Holder {
  shape: Shape;
  parents: string[];
}

interface Candidate extends Holder {
  names: string[];
  origin: Root;
  /** What the code calls it, or its collection. */
  label: string;
  isItem: boolean;
  /** How many of its names the source sends: as they are, and in any spelling. */
  exact: number;
  hits: number;
}

/** A tool's arguments often share a name with a column. */
const ARGUMENTS =
  /^_*(?:args|arguments|params|parameters|options|opts|kwargs|config|cfg|settings|env|environ|query|filters?|headers|input|request|req|ctx|context)$/i;
const RECORD = /^_*(?:r|row|rec|record|entry|item|feature|raw)$/i;

export const isWithin = (inner: Holder, outer: Holder): boolean =>
  inner.root === outer.root && outer.path.every((key, depth) => inner.path[depth] === key);

/** The shape that `keys` lead to, with the names that the source has for them. */
export function descend(
  { normalised }: Source,
  from: Pick<Anchor, 'shape' | 'parents'>,
  keys: string[],
): Pick<Anchor, 'shape' | 'parents'> | undefined {
  let { shape, parents } = from;
  for (const key of keys) {
    const match = key === ITEM ? undefined : matchIn(shape, key, normalised, parents.length > 0);
    const next = key === ITEM ? shape.items : match?.shape;
    if (!next) return undefined;
    [shape, parents] = [next, [...parents, match?.sent ?? ITEM]];
  }
  return { shape, parents };
}

function candidatesIn({ reads, roots }: Trace, { shape, normalised }: Source, isNested = false): Candidate[] {
  const holders = new Map<string, Holder & { names: Set<string> }>();
  for (const { holders: from, name, mayBeBuiltIn } of reads.filter(({ mayBeOther }) => !mayBeOther)) {
    for (const holder of from.filter(({ path }) => !mayBeBuiltIn || path.at(-1) === ITEM)) {
      const known = holders.get(keyOf(holder)) ?? { ...holder, names: new Set() };
      holders.set(keyOf(holder), known);
      known.names.add(name);
    }
  }
  return [...holders.values()].flatMap(({ root, path, names }) => {
    const origin = roots.get(root);
    if (!origin) return [];
    const label = path.findLast((key) => key !== ITEM) ?? (origin.kind === 'result' ? '' : origin.name);
    const matches = [...names].flatMap((name) => matchIn(shape, name, normalised, isNested) ?? []);
    const isItem = path.length > 0 ? path.at(-1) === ITEM : origin.kind === 'item';
    const exact = matches.filter(({ isExact }) => isExact).length;
    return ARGUMENTS.test(label)
      ? []
      : { root, path, names: [...names], origin, label, isItem, exact, hits: matches.length };
  });
}

/** Of two that lie one within the other, the outer is the record if it leads to the inner, and else its envelope. */
function isOutranked(one: Candidate, other: Candidate, source: Source): boolean {
  const [outer, inner] = one.path.length < other.path.length ? [one, other] : [other, one];
  const between = inner.path.slice(outer.path.length);
  if (!isWithin(inner, outer) || between.every((key) => key === ITEM)) return false;
  const isRecord = descend(source, { ...source, parents: [] }, between) !== undefined || outer.hits > inner.hits;
  return one === (isRecord ? inner : outer);
}

const isMostlyExact = ({ exact, names }: Candidate): boolean => exact * 2 > names.length;
const stemsFrom = (one: Candidate, other: Holder): boolean => one.origin.from.includes(other.root);

/** The likeliest, and any other of which most names fit. */
function chosenOf(fitting: Candidate[], all: Candidate[]): Candidate[] {
  const items = fitting.filter(({ isItem }) => isItem);
  const loopsElsewhere = (one: Candidate): boolean => all.some((other) => other.isItem && other.root !== one.root);
  const pool =
    items.length > 0
      ? items
      : fitting.filter((one) => !loopsElsewhere(one) || RECORD.test(one.label) || isMostlyExact(one));
  const originals = pool.filter((one) => !pool.some((other) => stemsFrom(one, other) && !stemsFrom(other, one)));
  const rank = ({ hits, origin, label }: Candidate): number =>
    hits - (origin.kind === 'item' ? 0.5 : 0) + (items.length === 0 && RECORD.test(label) ? 0.5 : 0);
  const best = Math.max(...originals.map(rank));
  return fitting.filter((one) => {
    if (originals.includes(one) && rank(one) === best) return true;
    if (one.isItem) return isMostlyExact(one);
    return RECORD.test(one.label) || (isMostlyExact(one) && one.exact > 1 && one.origin.kind === 'result');
  });
}

export interface Anchoring {
  anchors: Anchor[];
  /** They may be records or not. */
  doubtful: Holder[];
}

/** `rivals` are the other datasets that the same function is declared to read. */
export function anchoring(trace: Trace, source: Source, rivals: Source[]): Anchoring {
  const all = candidatesIn(trace, source);
  const theirs = rivals.flatMap((rival) => candidatesIn(trace, rival));
  const isTheirs = (one: Candidate): boolean =>
    theirs.some((other) => keyOf(other) === keyOf(one) && other.hits > one.hits);
  const hit = all.filter(({ hits }) => hits > 0);
  const fitting = hit.filter((one) => !hit.some((other) => isOutranked(one, other, source)));
  const ours = fitting.filter((one) => !isTheirs(one));
  const chosen = chosenOf(ours.length > 0 ? ours : fitting, all);
  const anchors = chosen.map(({ root, path }): Anchor => ({ root, path, shape: source.shape, parents: [] }));
  const doubtful = all.filter(
    (one) =>
      !isTheirs(one) &&
      !anchors.some((anchor) => isWithin(one, anchor) || isWithin(anchor, one)) &&
      (one.isItem
        ? one.hits > 0 || anchors.some((anchor) => stemsFrom(one, anchor))
        : one.hits > one.exact && one.origin.kind === 'result'),
  );
  return anchors.length > 0 ? { anchors, doubtful } : { anchors: nestedAnchors(trace, source), doubtful: [] };
}

/** A function may be given only a part of each record, such as the properties of a feature. */
function nestedAnchors(trace: Trace, source: Source): Anchor[] {
  const levels = [...source.shape.fields].map(([name, shape]) =>
    candidatesIn(trace, { ...source, shape }, true)
      .filter((one) => !one.isItem && (one.label === name || isMostlyExact(one)) && one.hits > 0)
      .map(({ root, path, hits }) => ({ root, path, shape, parents: [name], hits })),
  );
  const best = levels.flat().sort((a, b) => b.hits - a.hits)[0];
  return best ? [best] : [];
}
