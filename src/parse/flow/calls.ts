// A call: to a coercer, to a function of the project, to the standard library, or to something unknown.

import { coerce, converterNamed } from './coercions';
import { type Arguments, enter, invoke } from './functions';
import { noteNamesPassed } from './given-names';
import { FUNCTIONS, METHODS, type Use } from './library';
import { readMember, relyOn } from './members';
import { containerFrom, itemsFrom } from './names';
import { type Frame, isPython, type Run } from './run';
import { block, type Call, type FunctionStep, named, type Step, tailOf } from './steps';
import { cellsIn, either, itemsOf, only, type Value } from './values';

/** Their members are functions, and no methods. */
const NAMESPACE = /^(?:Object|Array|Number|Promise|Map|Math|Reflect|itertools|functools|collections|copy|typing)$/;
/** Python's, which take the function before the collection. */
const FUNCTION_FIRST = /^(?:map|filter|reduce)$/;
/** By its name, a helper that gives back some of the records that it was given. */
const SELECTS = /filter|sort|select|dedup|unique|pagina|search|match/i;
const JOINS = /^(?:merge|merge_asof|join)$/;
/** By its name, a helper that tells whether a record's values can be used. */
const VALIDATES = /valid|numeric|number|withheld|suppress|complete|usable/i;

export function evaluateCall(call: Call, frame: Frame, run: Run): Value {
  if (tailOf(call.callee) === 'itemgetter') return run.evaluate(getterOf(call), frame);
  const args = call.args.map((step) => run.evaluate(step, frame));
  const named = new Map(call.named.map(([name, step]) => [name, run.evaluate(step, frame)]));
  return apply(call, { args, named }, frame, run);
}

/** `itemgetter("a")` as the function that it stands for. */
function getterOf({ args, line, written }: Call): FunctionStep {
  const items = args.map((key): Step => ({ is: 'member', form: 'subscript', of: named('#of'), key, line, written }));
  const value: Step = items.length > 1 ? { is: 'list', items } : block(...items);
  return { is: 'function', params: [{ name: '#of' }], body: { is: 'return', value } };
}

function apply(call: Call, given: Arguments, frame: Frame, run: Run): Value {
  const { callee } = call;
  const name = tailOf(callee);
  const converter = converterNamed(name, frame, run);
  const [first = [...(given.named?.values() ?? [])][0] ?? []] = given.args;
  // A second argument is a base, in which other digits count.
  const isOtherBase =
    converter?.coercer !== 'helper' && only('literal', given.args[1]).some(({ value }) => value !== 10);
  if (converter && frame.isOwn && !isOtherBase) return coerce(converter, first, call, frame, run);

  const isMethod = callee.is === 'member' && !(callee.of.is === 'name' && NAMESPACE.test(callee.of.name));
  const receiver = isMethod ? containerFrom(callee.of, run.evaluate(callee.of, frame), frame, run) : [];
  if (isMethod && callee.form !== 'optional') relyOn(receiver, isPython(frame) ? 'AttributeError' : 'TypeError', frame);
  const target =
    callee.is === 'member'
      ? readMember(receiver, [{ kind: 'literal', value: name }], { ...call, how: 'attribute' }, frame, run)
      : run.evaluate(callee, frame);
  const classes = only('scope', target);
  if (callee.is !== 'member' && classes.length > 0) return classes;

  const closures = only('function', target);
  if (closures.length > 0) {
    const result = either(...closures.map((closure) => invoke(closure, given, frame, run)));
    const isTelling = result.some(({ kind }) => kind !== 'literal');
    return isTelling ? result : unknownResult(call, given.args, frame, run);
  }
  const known = (isMethod ? METHODS : FUNCTIONS).get(name)?.(useOf(call, isMethod && receiver, given, frame, run));
  if (known) return known;
  noteNamesPassed(name, given, run);
  runCallbacks(name, given, frame, run);
  return unknownResult(call, [receiver, ...given.args, ...(given.named?.values() ?? [])], frame, run);
}

function useOf(call: Call, receiver: Value | false, given: Arguments, frame: Frame, run: Run): Use {
  const name = tailOf(call.callee);
  const isFunctionFirst = !receiver && ((isPython(frame) && FUNCTION_FIRST.test(name)) || name === 'defaultdict');
  const values = receiver ? [receiver, ...given.args] : given.args;
  const [first = [], ...args] = isFunctionFirst ? values.slice(1) : values;
  const source = receiver && call.callee.is === 'member' ? call.callee.of : call.args[isFunctionFirst ? 1 : 0];
  const self = source ? containerFrom(source, first, frame, run) : first;
  const items = source ? itemsFrom(source, self, frame, run) : itemsOf(self);
  const callback = call.named.find(([key]) => key === 'key')?.[1] ?? call.args[receiver || isFunctionFirst ? 0 : 1];
  const callBack = (...passed: Value[]): Value => {
    // `filter(None, …)` keeps what is true.
    if (callback?.is === 'literal') return passed[0] ?? [];
    return callback ? apply({ ...call, callee: callback, args: [], named: [] }, { args: passed }, frame, run) : [];
  };
  return { name, self, items, args, named: given.named ?? new Map<string, Value>(), at: call, frame, run, callBack };
}

/** An unknown function is taken to call the functions that it is given with the items of its collection. */
function runCallbacks(name: string, { args, named }: Arguments, frame: Frame, run: Run): void {
  const values = either(...args, ...(named?.values() ?? []));
  const items = itemsOf(args.find((each) => each.some(({ kind }) => kind === 'data' || kind === 'list')));
  for (const closure of only('function', values).filter(({ isOwn }) => isOwn)) {
    if (items.length > 0) invoke(closure, { args: [items] }, frame, run);
    else if (name === 'on') invoke(closure, { args: [[run.fresh('item', 'an event')]] }, frame, run);
    else enter(closure, frame, run);
  }
}

function unknownResult({ callee, written }: Call, values: Value[], frame: Frame, run: Run): Value {
  const name = tailOf(callee);
  const all = either(...values);
  const data = only('data', either(all, itemsOf(only('list', all))));
  const from = data.flatMap(({ root }) => [root, ...(run.trace.roots.get(root)?.from ?? [])]);
  const given = [...(VALIDATES.test(name) ? data : cellsIn(data)), ...data.flatMap((each) => each.given ?? [])];
  const result = run.outside(`${frame.scope.file} ${written}`, { kind: 'result', name, from: [...new Set(from)] });
  if (JOINS.test(name)) run.joins.add(result.root);
  const collection = values.find((each, index) => each.length > 0 && (index > 0 || callee.is !== 'member'));
  const isSelection = SELECTS.test(name) && callee.is === 'name' && collection && cellsIn(collection).length === 0;
  return isSelection && itemsOf(collection).length > 0 ? collection : [{ ...result, given: [...new Set(given)] }];
}
