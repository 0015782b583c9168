// How one schema of a tool changed, for someone who calls it.

import { arrayOf, isObject, type Json, type JsonObject, objectOf, own, stringsOf } from '../../model/json';
import type { Change } from '../../model/watch';
import { keyOf } from '../canonical';
import { pointerTo } from '../json';
import { type Difference, keywordDifferences, otherDifference, TEXTS } from './keywords';
import { isTitleOf, rewordings } from './texts';
import { covers, type Shape, ShapeReader } from './shapes';

type Side = 'input' | 'output';
interface At {
  pointer: string;
  /** Such as `filter.tags[]`; empty at the root. */
  path: string;
}

/** A caller is hurt by an input that takes less, and by an output that promises less. */
const KINDS = {
  input: { narrower: 'narrowed', wider: 'added', other: 'changed' },
  output: { narrower: 'added', wider: 'weakened', other: 'changed' },
} as const;

/** Throws TooInvolved. */
export function schemaChanges(side: Side, before: JsonObject, after: JsonObject): Change[] {
  const comparison = new Comparison(side, new ShapeReader(before), new ShapeReader(after));
  comparison.run(before, after);
  return [...comparison.changes, ...rewordings(side, before, after, comparison.changes)];
}

class Comparison {
  readonly changes: Change[] = [];
  private readonly seen = new Map<unknown, Set<unknown>>();
  private readonly waiting: [Json | undefined, Json | undefined, At][] = [];

  constructor(
    private readonly side: Side,
    private readonly old: ShapeReader,
    private readonly now: ShapeReader,
  ) {}

  run(before: JsonObject, after: JsonObject): void {
    this.waiting.push([before, after, { pointer: `/${this.side}Schema`, path: '' }]);
    for (const [was, is, at] of this.waiting)
      if (this.isFirstTime(was, is)) this.compare(this.old.shapesOf(was), this.now.shapesOf(is), at);
  }

  /** A definition that is used twice, or by itself, is compared once. */
  private isFirstTime(was: Json | undefined, is: Json | undefined): boolean {
    if (!isObject(was) && !isObject(is)) return was !== is;
    const partners = this.seen.get(was) ?? new Set();
    this.seen.set(was, partners);
    return partners.size < partners.add(is).size;
  }

  private add(kind: Change['kind'], at: At, says: string, before?: Json, after?: Json): Change {
    const name = at.path ? `${this.side === 'input' ? 'parameter' : 'output field'} "${at.path}"` : this.side;
    const change = { kind, pointer: at.pointer, message: `Its ${name} ${says}.`, before, after };
    this.changes.push(change);
    return change;
  }

  private note({ way, keyword, says, before, after }: Difference, at: At): void {
    this.add(KINDS[this.side][way], { ...at, pointer: pointerTo(at.pointer, keyword) }, says, before, after);
  }

  private compare(before: Shape[], after: Shape[], at: At): void {
    this.old.spend(1 + before.length * after.length);
    const types = { keyword: 'type', before: before.map(({ type }) => type), after: after.map(({ type }) => type) };
    const pairs = paired(before, after);
    const lost = before.filter((shape) => !keeps(pairs.get(shape), shape, after));
    const origins = new Map([...pairs].map(([was, is]) => [is, was]));
    const gained = after.filter((shape) => !keeps(origins.get(shape), shape, before));
    // A changed type is one change, and the harmful half tells it.
    if (gained[0] && (lost.length === 0 || this.side === 'output'))
      this.note({ ...types, way: 'wider', says: `now admits ${kindOf(gained[0], before)}` }, at);
    else if (lost[0]) this.note({ ...types, way: 'narrower', says: `no longer admits ${kindOf(lost[0], after)}` }, at);

    for (const keyword of TEXTS) {
      const [was = {}, is = {}] = [before, after].map((shapes) => textsOf(shapes, keyword));
      const difference = otherDifference(keyword, was, is);
      const isDerived = keyword === 'title' && [was, is].every(({ title }) => isTitleOf(at.path, title));
      if (difference && !isDerived) this.note(difference, at);
    }
    for (const [was, is] of pairs) {
      if (was.type === 'null') continue;
      for (const difference of keywordDifferences(was, is)) this.note(difference, at);
      const isKnown =
        was.properties &&
        is.properties &&
        keyOf(was.required) === keyOf(is.required) &&
        !this.isFirstTime(was.properties, is.properties);
      if (was.type === 'object' && is.type === 'object' && !isKnown) this.compareMembers(was, is, at);
      if (was.type === 'array' && is.type === 'array') this.compareItems(was, is, at);
    }
  }

  private compareItems(was: Shape, is: Shape, at: At): void {
    const [old, now] = [arrayOf(was.prefixItems), arrayOf(is.prefixItems)];
    for (let place = 0; place < Math.max(old.length, now.length); place++) {
      const below = { pointer: `${at.pointer}/prefixItems/${place}`, path: `${at.path}[${place}]` };
      this.waiting.push([old[place] ?? was.items, now[place] ?? is.items, below]);
    }
    const restOf = ({ items, prefixItems, maxItems }: Shape): Json | undefined =>
      prefixItems && maxItems === arrayOf(prefixItems).length ? false : items;
    this.waiting.push([restOf(was), restOf(is), { pointer: `${at.pointer}/items`, path: `${at.path}[]` }]);
  }

  private compareMembers(was: Shape, is: Shape, at: At): void {
    const isInput = this.side === 'input';
    const [old, now] = [objectOf(was.properties), objectOf(is.properties)];
    const [oldRequired, nowRequired] = [new Set(stringsOf(was.required)), new Set(stringsOf(is.required))];
    for (const name of new Set([...Object.keys(old), ...Object.keys(now), ...oldRequired, ...nowRequired])) {
      const below = {
        pointer: pointerTo(`${at.pointer}/properties`, name),
        path: at.path ? `${at.path}.${name}` : name,
      };
      const [before, after] = [own(old, name), own(now, name)];
      const required = [[...oldRequired], [...nowRequired]].map((names) => ({ required: names }));
      if (before !== undefined && after === undefined)
        this.add(isInput ? 'removed' : 'weakened', below, 'is gone', before);
      else if (before === undefined && after !== undefined) {
        const isDemanded = isInput && nowRequired.has(name) && !oldRequired.has(name);
        this.add(
          isDemanded ? 'required' : 'added',
          below,
          isDemanded ? 'is new, and required' : 'is new',
          before,
          after,
        );
      } else {
        if (nowRequired.has(name) && !oldRequired.has(name))
          this.add(isInput ? 'required' : 'added', below, 'is now required', ...required);
        if (oldRequired.has(name) && !nowRequired.has(name))
          this.add(isInput ? 'added' : 'weakened', below, 'is now optional', ...required);
        this.waiting.push([before, after, below]);
      }
    }
    const [before, after] = [was.additionalProperties, is.additionalProperties];
    const pointer = `${at.pointer}/additionalProperties`;
    if ((before === false) === (after === false)) {
      if (isObject(before) || isObject(after)) this.waiting.push([before, after, { pointer, path: `${at.path}.*` }]);
    } else if (after !== false)
      this.add('added', { ...at, pointer }, 'now admits other keys', before, after).severity = 'note';
    else this.add(KINDS[this.side].narrower, { ...at, pointer }, 'no longer admits other keys', before, after);
  }
}

/** Whether the values of `shape` still have a place. Without a partner, only a plain, wider type gives them one. */
const keeps = (partner: Shape | undefined, shape: Shape, others: Shape[]): boolean =>
  partner
    ? covers(partner, shape)
    : others.some((other) => covers(other, shape) && !other.enum && (other.type === 'any' || !other.properties));

const kindOf = ({ type }: Shape, others: Shape[]): string =>
  type === 'any' ? 'any type' : `${others.some((other) => other.type === type) ? 'one form of' : 'the type'} ${type}`;

/** What the alternatives say under one keyword, wherever in the union it is written. */
function textsOf(shapes: Shape[], keyword: string): JsonObject {
  const values = new Map(
    shapes.flatMap(({ [keyword]: value }) => (value === undefined ? [] : [[keyOf(value), value]])),
  );
  const [first, second] = values.values();
  return { [keyword]: second === undefined ? first : [...values.keys()].sort().map((key) => values.get(key) ?? null) };
}

/** Each old alternative with the new one that is most like it. */
function paired(before: Shape[], after: Shape[]): Map<Shape, Shape> {
  const candidates = before.flatMap((was) =>
    after.flatMap((is) => (covers(is, was) || covers(was, is) ? { was, is, likeness: likenessOf(was, is) } : [])),
  );
  const [pairs, taken] = [new Map<Shape, Shape>(), new Set<Shape>()];
  for (const { was, is } of candidates.sort((a, b) => b.likeness - a.likeness)) {
    if (pairs.has(was) || taken.has(is)) continue;
    pairs.set(was, is);
    taken.add(is);
  }
  return pairs;
}

function likenessOf(was: Shape, is: Shape): number {
  const now = objectOf(is.properties);
  const tagOf = (schema: Json | undefined): string =>
    keyOf(objectOf(schema).const ?? arrayOf(objectOf(schema).enum)[0]);
  const members = Object.entries(objectOf(was.properties)).map(([name, schema]): number =>
    own(now, name) === undefined ? -1 : tagOf(schema) && tagOf(schema) === tagOf(now[name]) ? 100 : 1,
  );
  const alike = ['enum', 'pattern', 'format', 'items'].filter((key) => keyOf(was[key]) === keyOf(is[key])).length;
  return 10_000 * Number(was.type === is.type) + alike + members.reduce((sum, each) => sum + each, 0);
}
