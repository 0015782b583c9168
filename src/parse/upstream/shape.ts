// Merges JSON values into one shape, so that a million records take the room of one.

import { isObject, type Json, type JsonObject, own } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Coercion, Shape } from '../../model/upstream';
import { typeOf } from '../json';
import { Unusable } from '../tables/sink';
import { figure } from '../text/wording';
import { folded } from './names';
import { type Counter, counterFor, type Siblings } from './values';

export const emptyShape = (): Shape => ({ types: new Map(), fields: new Map() });
export const totalOf = ({ types }: Pick<Shape, 'types'>): number =>
  [...types.values()].reduce((sum, count) => sum + count, 0);

/** Starts the tallies of the field called `name`, for each coercion that may be of it. */
export function countersOf(shape: Shape, name: string, coercions: Coercion[]): Counter[] {
  const counters = coercions
    .filter(({ read }) => folded(read.name) === folded(name))
    .map((coercion) => [coercion, counterFor(coercion)] as const);
  if (counters.length > 0) shape.tallies = new Map(counters.map(([coercion, { tally }]) => [coercion, tally]));
  return counters.map(([, counter]) => counter);
}

export interface MergeOptions {
  coercions?: Coercion[];
  /** The name under which the value of `key` is merged. */
  nameOf?: (key: string, level: Shape) => string;
}

export class Merger {
  /** The record that is being merged, counted from 1. */
  record = 0;
  private paths = 0;
  private readonly counters = new Map<Shape, Counter[]>();

  constructor(private readonly options: MergeOptions) {}

  merge(shape: Shape, value: Json, name = '', parent: JsonObject = {}): void {
    const type = typeOf(value);
    shape.types.set(type, (shape.types.get(type) ?? 0) + 1);
    for (const { add } of this.counters.get(shape) ?? []) add(value, this.record, siblingsIn(parent));
    if (Array.isArray(value)) for (const item of value) this.merge(this.itemsOf(shape, name), item, name, parent);
    else if (isObject(value))
      for (const key of Object.keys(value)) this.merge(this.fieldOf(shape, key), value[key] ?? null, key, value);
  }

  itemsOf(shape: Shape, name = ''): Shape {
    return (shape.items ??= this.newShape(name));
  }

  fieldOf(shape: Shape, key: string): Shape {
    const name = this.options.nameOf?.(key, shape) ?? key;
    let field = shape.fields.get(name);
    if (!field) shape.fields.set(name, (field = this.newShape(name)));
    return field;
  }

  private newShape(name: string): Shape {
    if (++this.paths > LIMITS.shapePaths) throw new Unusable(`has over ${figure(LIMITS.shapePaths)} different paths.`);
    const shape = emptyShape();
    const counters = countersOf(shape, name, this.options.coercions ?? []);
    if (counters.length > 0) this.counters.set(shape, counters);
    return shape;
  }
}

const siblingsIn =
  (record: JsonObject): Siblings =>
  (name) =>
    own(record, name) ?? Object.entries(record).find(([key]) => folded(key) === folded(name))?.[1] ?? null;
