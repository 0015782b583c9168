// Conditions, and the code that runs under them.

import { amongTest, bothTest, comparisonTest, eitherTest, NO_TEST, testOf } from './checks';
import { inspect } from './coercions';
import { membership } from './library';
import { narrowedBy } from './narrowing';
import { catches, type Failure, type Frame, type Run } from './run';
import { noteChoice, noteFallback, type Touched, watching } from './stand-ins';
import { block, exitOf, type If, type Step, type Try } from './steps';
import { cellsIn, type Check, either, only, passing, type Test, textsIn, type Value } from './values';

const under = (frame: Frame, checks: Check[]): Frame => ({ ...frame, checks: [...frame.checks, ...checks] });

/** What follows an `if` that leaves is its other branch. */
export function evaluateBlock(steps: Step[], frame: Frame, run: Run): Value {
  let value: Value = [];
  for (const [index, step] of steps.entries()) {
    if (step.is === 'if' && index < steps.length - 1 && !exitOf(step.yes) !== !exitOf(step.no)) {
      const open = exitOf(step.yes) ? 'no' : 'yes';
      return evaluateIf({ ...step, [open]: block(step[open], ...steps.slice(index + 1)) }, frame, run, step);
    }
    value = run.evaluate(step, frame);
  }
  return value;
}

/** `written` is the statement as the code has it, before the rest of its block was added to a branch. */
export function evaluateIf(step: If, frame: Frame, run: Run, written = step): Value {
  // A check that ends in an exception makes the failure clearer, and still fails the call.
  const isRefusal = [written.yes, written.no].some((branch) => exitOf(branch) === 'raise');
  const isGuard = !isRefusal || catches(frame, 'ValueError');
  const [condition, { reads }] = watching(run, () => run.evaluate(step.test, { ...frame, isRefusal: !isGuard }));
  if (isGuard) inspect(condition, frame);
  const test = isGuard ? testOf(condition) : NO_TEST;

  const before = frame.scope.values;
  const outcomeOf = (side: 'yes' | 'no'): Outcome => {
    frame.scope.values = before;
    const narrowed = reads.length > 0 ? new Map<string, Value>() : narrowedBy(step.test, side === 'yes', frame, run);
    frame.scope.values = new Map([...before, ...narrowed]);
    const [value, touched] = watching(run, () => run.evaluate(step[side], under(frame, test[side])));
    const { values } = frame.scope;
    for (const [name, narrow] of narrowed) if (values.get(name) === narrow) values.set(name, before.get(name) ?? []);
    return { value, values, touched, checks: test[side], leaves: exitOf(written[side]) !== undefined };
  };
  const [yes, no] = [outcomeOf('yes'), outcomeOf('no')];
  frame.scope.values = joined(
    before,
    [yes, no].filter(({ leaves }) => !leaves),
  );
  if (!isRefusal) noteChoice(step.test, reads, yes.touched, no.touched, run);
  return either(yes.value, no.value);
}

interface Outcome {
  value: Value;
  values: Map<string, Value>;
  touched: Touched;
  checks: Check[];
  leaves: boolean;
}

function joined(before: Map<string, Value>, outcomes: Outcome[]): Map<string, Value> {
  const after = new Map(before);
  const changed = outcomes.flatMap(({ values }) =>
    [...values.keys()].filter((name) => values.get(name) !== before.get(name)),
  );
  for (const name of changed)
    after.set(name, either(...outcomes.map(({ values, checks }) => passing(values.get(name) ?? [], checks))));
  return after;
}

const withoutTests = (value: Value): Value => value.filter(({ kind }) => kind !== 'test');

export function evaluateAnd(left: Step, right: Step, frame: Frame, run: Run): Value {
  const first = testOf(run.evaluate(left, frame));
  const second = run.evaluate(right, under(frame, first.yes));
  return either([bothTest(first, testOf(second))], withoutTests(second));
}

export function evaluateOr(step: Extract<Step, { is: 'and' | 'or' | 'nullish' }>, frame: Frame, run: Run): Value {
  const left = run.evaluate(step.left, frame);
  const nulls = amongTest(cellsIn(left), [null]);
  const first: Test = step.is === 'or' ? testOf(left) : { ...nulls, yes: nulls.no, no: nulls.yes };
  const right = run.evaluate(step.right, under(frame, first.no));
  if (step.is === 'or') inspect(left, frame);
  noteFallback(left, right, run);
  // A fallback that is no number only swaps one value that cannot be coerced for another.
  const isUsable = textsIn(right).every((text) => /^-?\d/.test(text));
  const kept = passing(withoutTests(left), isUsable ? first.yes.filter(({ condition }) => condition) : []);
  const safe = kept.map((each) => (each.kind === 'data' ? { ...each, hasFallback: true } : each));
  return either([eitherTest(first, testOf(right))], safe, withoutTests(right));
}

export function evaluateComparison(step: Extract<Step, { is: 'compare' }>, frame: Frame, run: Run): Value {
  const [left, right] = [run.evaluate(step.left, frame), run.evaluate(step.right, frame)];
  if (step.operator === 'in') return membership(left, right, step, frame, run);
  const isReversed = only('data', left).length === 0;
  if (step.operator === 'equals') return [comparisonTest(isReversed ? right : left, isReversed ? left : right, false)];
  // No NaN is greater than anything, so `if (n > 0)` keeps it out of what follows.
  if (step.left.is === 'name') inspect(left, frame);
  return [testOf(only('data', either(left, right)).filter(({ given }) => given))];
}

const PARENTS: Record<Failure, string[]> = {
  KeyError: ['LookupError'],
  ValueError: [],
  TypeError: [],
  AttributeError: [],
};

/** The first handler that fits takes an exception. One that raises again guards nothing. */
function isSwallowed(failure: Failure, handlers: Try['handlers']): boolean {
  const names = [failure, ...PARENTS[failure], 'Exception', 'BaseException'];
  const handler = handlers.find(
    (each) => each.catches.length === 0 || each.catches.some((name) => names.includes(name)),
  );
  return handler !== undefined && exitOf(handler.body) !== 'raise';
}

export function evaluateTry({ body, handlers }: Try, frame: Frame, run: Run): Value {
  const caught = (Object.keys(PARENTS) as Failure[]).filter((failure) => isSwallowed(failure, handlers));
  const [, tried] = watching(run, () => run.evaluate(body, { ...frame, caught: [...frame.caught, ...caught] }));
  for (const handler of handlers) {
    const before = new Map(frame.scope.values);
    const [, instead] = watching(run, () => run.evaluate(handler.body, frame));
    for (const [name, value] of before)
      frame.scope.values.set(name, exitOf(handler.body) ? value : either(value, frame.scope.values.get(name) ?? []));
    if (handler.catches.includes('KeyError') && tried.reads.length === 1)
      run.trace.alternatives.push([...tried.reads, ...instead.reads]);
  }
  return [];
}
