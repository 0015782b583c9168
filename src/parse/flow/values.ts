// What an expression may be, as far as that can be told without running it.

import { LIMITS } from '../../model/limits';
import { type Coercion, type Condition, type Edit, type FieldRead, type Holder, ITEM } from '../../model/upstream';
import type { Scope } from './scope';
import type { FunctionStep, Literal } from './steps';

/** What the code has established about one field. Without a condition, it asked something that we cannot follow. */
export interface Check {
  record: string;
  /** Absent for the whole record. */
  field?: string;
  condition?: Omit<Condition, 'field'>;
}

export interface Data extends Holder {
  kind: 'data';
  /** Present for the value of a field, or an item of it. */
  read?: FieldRead;
  checks: Check[];
  edits: Edit[];
  isText?: boolean;
  hasFallback?: boolean;
  /** For what an unknown function gave: the data that it was given. */
  given?: Data[];
}

export interface List {
  kind: 'list';
  items: Value;
  /** By position, while it is as it was written. */
  tuple?: Value[];
}

export interface Built {
  kind: 'object';
  fields: Map<string, Value>;
  /** What it holds under computed keys. */
  rest: Value;
  /** Data whose fields it has too. */
  spread: Data[];
}

export interface Closure {
  kind: 'function';
  step: FunctionStep;
  scope: Scope;
  /** It is the declared function, or written inside it. */
  isOwn: boolean;
}

export interface Test {
  kind: 'test';
  yes: Check[];
  no: Check[];
}

export type Alternative =
  | Data
  | List
  | Built
  | Closure
  | Test
  | { kind: 'literal'; value: Literal }
  | { kind: 'pattern'; source: string; flags: string }
  /** A class or a module. */
  | { kind: 'scope'; scope: Scope }
  | { kind: 'number'; coercion: Coercion; cell: Data };

/** Empty if nothing is known. */
export type Value = Alternative[];

export const only = <K extends Alternative['kind']>(kind: K, value: Value = []): Extract<Alternative, { kind: K }>[] =>
  value.filter((each): each is Extract<Alternative, { kind: K }> => each.kind === kind);

export const either = (...values: Value[]): Value => [...new Set(values.flat())].slice(0, LIMITS.tracedAlternatives);
export const listOf = (items: Value): Value => [{ kind: 'list', items }];
export const tupleOf = (...tuple: Value[]): Value => [{ kind: 'list', items: either(...tuple), tuple }];
export const emptyObject = (): Built => ({ kind: 'object', fields: new Map(), rest: [], spread: [] });

export const textsIn = (value: Value = []): string[] =>
  only('literal', value).flatMap((each) => (typeof each.value === 'string' ? each.value : []));

/** The values of fields. */
export const cellsIn = (value: Value = []): Data[] => only('data', value).filter(({ read }) => read);

export const keyOf = ({ root, path }: Holder): string => JSON.stringify([root, ...path]);

export const partOf = ({ root, path, checks }: Data, key: string, read: FieldRead | undefined): Data => ({
  kind: 'data',
  root,
  path: [...path, key],
  read,
  checks,
  edits: [],
});

export const itemsOf = (value: Value = []): Value =>
  either(
    ...value.map((each): Value => {
      if (each.kind === 'data') return [{ ...partOf(each, ITEM, each.read), given: each.given }];
      return each.kind === 'list' ? each.items : each.kind === 'object' ? keysOf([each]) : [];
    }),
  );

export const keysOf = (value: Value = []): Value =>
  only('object', value).flatMap(({ fields }) => [...fields.keys()].map((key) => ({ kind: 'literal', value: key })));

/** What a dictionary or a list holds. */
export const contentsOf = (value: Value = []): Value =>
  either(
    ...value.map((each) => (each.kind === 'object' ? either(each.rest, ...each.fields.values()) : itemsOf([each]))),
  );

export function addTo(list: Value, items: Value): void {
  for (const each of only('list', list)) Object.assign(each, { items: either(each.items, items), tuple: undefined });
}

/** The same value, known to have passed `checks`. With `depth`, also what it holds. */
export function passing(value: Value, checks: Check[], depth = 0): Value {
  if (checks.length === 0) return value;
  return value.map((each) => {
    const within = (part: Value): Value => passing(part, checks, depth - 1);
    if (each.kind === 'data') {
      const added = checks.filter((check) => !each.checks.includes(check));
      return added.length > 0 ? { ...each, checks: [...each.checks, ...added] } : each;
    }
    if (depth > 0 && each.kind === 'list' && each.tuple) return { ...each, tuple: each.tuple.map(within) };
    if (depth > 0 && each.kind === 'object') {
      const fields = new Map([...each.fields].map(([name, field]) => [name, within(field)]));
      return { ...each, fields, spread: only('data', within(each.spread)) };
    }
    return each;
  });
}
