// What the functions and methods of both standard libraries do to records and their values.

import type { Edit } from '../../model/upstream';
import { comparisonTest, testOf, vetting } from './checks';
import { inspect } from './coercions';
import { type Access, readMember, spreadInto, writeMember } from './members';
import { type Frame, isPython, type Run } from './run';
import { noteFallback } from './stand-ins';
import type { Written } from './steps';
import { addTo, cellsIn, contentsOf, type Data, either, emptyObject, itemsOf, keysOf, listOf } from './values';
import { only, passing, textsIn, tupleOf, type Value } from './values';

/** A call. `self` is the receiver of a method, or the first argument of a function; `args` has the rest. */
export interface Use {
  name: string;
  self: Value;
  items: Value;
  args: Value[];
  named: Map<string, Value>;
  at: Written;
  frame: Frame;
  run: Run;
  /** Calls the function that it was given, as an argument or as `key=`. */
  callBack: (...args: Value[]) => Value;
}

/** Gives nothing where the call is not the one that its name suggests. */
type Behaviour = (use: Use) => Value | undefined;

const table = (entries: Record<string, Behaviour>): Map<string, Behaviour> =>
  new Map(Object.entries(entries).flatMap(([names, behaviour]) => names.split(' ').map((name) => [name, behaviour])));

/** `key in holder`. */
export function membership(key: Value, holder: Value, at: Written, frame: Frame, run: Run): Value {
  if (textsIn(key).length === 0) return [comparisonTest(key, holder, true)];
  const cells = cellsIn(readMember(only('data', holder), key, { ...at, how: 'silent' }, frame, run));
  // That a field is there says nothing of its value.
  const present = vetting(cells).yes.map((check) => ({ ...check, condition: { values: [], isAmong: false } }));
  const searched = vetting(cellsIn(holder)).yes;
  return [{ kind: 'test', yes: [...present, ...searched], no: searched }];
}

function get({ name, self, items, args: [key, fallback], at, frame, run }: Use): Value {
  if (!key) return items;
  const access: Access = { ...at, how: name === 'pop' && !fallback ? 'raising' : 'silent' };
  const value = readMember(self, key, access, frame, run);
  if (!fallback) return value;
  noteFallback(value, fallback, run);
  return either(changed(value, { hasFallback: true }), fallback);
}

const changed = (value: Value, change: Partial<Data>): Value =>
  value.map((each) => (each.kind === 'data' ? { ...each, ...change } : each));

function kept({ items, frame, callBack }: Use): Value {
  const answer = callBack(items);
  inspect(answer, frame);
  return passing(items, testOf(answer).yes, 2);
}

function ordered({ items, callBack }: Use): Value {
  callBack(items, items);
  return listOf(items);
}

const extreme = (use: Use): Value => (use.args.length > 0 ? [] : itemsOf(ordered(use)));

function asked({ items, callBack }: Use): Value {
  const answer = callBack(items);
  return [{ kind: 'test', yes: testOf(answer).yes, no: [] }];
}

function grouped({ items, callBack }: Use): Value {
  callBack(items);
  return listOf(items);
}

function entries({ self }: Use): Value {
  const written = only('object', self).flatMap(({ fields }) =>
    [...fields].map(([name, value]) => tupleOf([{ kind: 'literal', value: name }], value)),
  );
  const rest = self.flatMap((each) => (each.kind === 'object' ? each.rest : itemsOf([each])));
  return listOf(either(...written, rest.length > 0 ? tupleOf([], rest) : []));
}

function added({ self, args }: Use): Value {
  addTo(self, either(...args));
  return [];
}

function merged({ self, args, named, run }: Use): Value {
  for (const object of only('object', self)) spreadInto(object, either(...args));
  const written = only('object', either(...args)).flatMap(({ fields }) => [...fields]);
  for (const [name, value] of [...written, ...named]) writeMember(self, [{ kind: 'literal', value: name }], value, run);
  return self;
}

function dictionary(use: Use): Value | undefined {
  const pairs = only('list', itemsOf(use.self));
  const object = emptyObject();
  for (const { tuple: [key = [], value = []] = [] } of pairs) writeMember([object], key, value, use.run);
  return merged({ ...use, self: [object], args: [use.self] });
}

function defaultDictionary({ callBack }: Use): Value {
  return [{ ...emptyObject(), rest: callBack() }];
}

const recased = (change: (text: string) => string): Behaviour => {
  return ({ self, args }) =>
    args.length > 0
      ? undefined
      : self.map((each) =>
          each.kind === 'literal' && typeof each.value === 'string' ? { ...each, value: change(each.value) } : each,
        );
};

/** One character, or one class of them. No other pattern of the audited code is ever run. */
const SIMPLE_PATTERN = /^(?:\\u[\da-f]{4}|\\[^\dbk]|[^\\^$()[\]{}|*+?]|\[(?:\\.|[^\]\\])+\])\+?$/i;

function editOf({ name, args: [target = [], replacement], frame }: Use): Edit | undefined {
  const [[text], [pattern], [by]] = [textsIn(target), only('pattern', target), textsIn(replacement)];
  if (by === undefined || target.length > 1) return undefined;
  if (pattern && SIMPLE_PATTERN.test(pattern.source))
    return { pattern: pattern.source, flags: pattern.flags.replace(/[^gi]/g, ''), by };
  const flags = name === 'replaceAll' || isPython(frame) ? 'g' : '';
  return text ? { pattern: text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), flags, by } : undefined;
}

function replaced(use: Use): Value | undefined {
  const edit = editOf(use);
  return edit && only('data', use.self).map((data) => ({ ...data, edits: [...data.edits, edit] }));
}

function inspected({ self, frame }: Use): Value {
  inspect(self, frame);
  return [vetting([...cellsIn(self), ...only('number', self).map(({ cell }) => cell)])];
}

const asText: Behaviour = ({ self }) => changed(self, { isText: true });
const same: Behaviour = ({ self }) => self;
const copied: Behaviour = ({ items }) => listOf(items);

const IN_BOTH: Record<string, Behaviour> = {
  filter: (use) => listOf(kept(use)),
  map: ({ items, callBack }) => listOf(callBack(items)),
  'entries items': entries,
  values: ({ self }) => listOf(contentsOf(self)),
  keys: ({ self }) => listOf(keysOf(self)),
  'hasOwn hasOwnProperty has includes': ({ self, args: [key = []], at, frame, run }) =>
    membership(key, self, at, frame, run),
  reduce({ items, args, callBack }) {
    const start = args.find((each) => only('function', each).length === 0) ?? [];
    return either(start, callBack(start, items));
  },
};

export const METHODS = table({
  ...IN_BOTH,
  'get pop': get,
  'find findLast': kept,
  'at shift': ({ items }) => items,
  'sort toSorted': ordered,
  'forEach findIndex some every': asked,
  flatMap({ items, callBack }) {
    const results = callBack(items);
    return listOf(either(...results.map((each) => (each.kind === 'object' ? [each] : itemsOf([each])))));
  },
  flat: ({ self }) => listOf(itemsOf(itemsOf(self))),
  then: ({ self, callBack }) => callBack(self),
  'reverse toReversed copy catch finally': same,
  slice: ({ self }) => (cellsIn(self).length > 0 ? undefined : self),
  concat: ({ self, args }) => listOf(itemsOf(either(self, ...args))),
  'append push add unshift appendleft': added,
  extend: (use) => added({ ...use, args: use.args.map(itemsOf) }),
  update: merged,
  'set setdefault'({ self, args: [key = [], value = []], run }) {
    writeMember(self, key, value, run);
    return value;
  },
  'strip lstrip rstrip trim trimStart trimEnd': recased((text) => text.trim()),
  'lower casefold toLowerCase': recased((text) => text.toLowerCase()),
  'upper toUpperCase': recased((text) => text.toUpperCase()),
  'replace replaceAll': replaced,
  toString: asText,
});

export const FUNCTIONS = table({
  ...IN_BOTH,
  'list tuple set frozenset Set iter reversed islice tqdm': copied,
  all: (use) => (isPython(use.frame) ? undefined : use.self),
  'copy deepcopy structuredClone freeze resolve bool Boolean': same,
  from: ({ items, args, callBack }) => listOf(args.length > 0 ? callBack(items) : items),
  cast: ({ args: [value] }) => value,
  'str String': asText,
  sorted: ordered,
  'min max': extreme,
  next: ({ items }) => items,
  chain: ({ self, args }) => listOf(itemsOf(either(self, ...args))),
  enumerate: ({ items }) => listOf(tupleOf([{ kind: 'literal', value: 0 }], items)),
  zip: ({ self, args }) => listOf(tupleOf(...[self, ...args].map(itemsOf))),
  groupby: (use) => listOf(tupleOf([], grouped(use))),
  groupBy: (use) => [{ ...emptyObject(), rest: grouped(use) }],
  'dict OrderedDict Map fromEntries': dictionary,
  Counter: () => [emptyObject()],
  defaultdict: defaultDictionary,
  assign: merged,
  'isNaN isFinite isInteger isSafeInteger': inspected,
});
