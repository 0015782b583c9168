// Conditions, and the code that runs under them.

import { amongTest, bothTest, comparisonTest, eitherTest, testOf } from './checks';
import { inspect } from './coercions';
import { membership } from './library';
import type { Frame, Run } from './run';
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
  const guards = run.trace.coercions.map((coercion) => [coercion, coercion.guards] as const);
  const start = run.trace.reads.length;
  const condition = run.evaluate(step.test, frame);
  inspect(condition);
  if (isRefusal && frame.caught.length === 0) {
    for (const coercion of run.trace.coercions.slice(guards.length)) coercion.guards = {};
    for (const [coercion, before] of guards) coercion.guards = before;
  }
  const test: Test = isRefusal && frame.caught.length === 0 ? { kind: 'test', yes: [], no: [] } : testOf(condition);
  const tested = namesSince(start, run);

  const { scope } = frame;
  const before = scope.values;
  const [yes, no] = (['yes', 'no'] as const).map((side): Outcome => {
    scope.values = new Map(before);
    const first = run.trace.reads.length;
    const value = run.evaluate(step[side], under(frame, test[side]));
    return {
      value,
      values: scope.values,
      checks: test[side],
      read: namesSince(first, run),
      leaves: !!exitOf(written[side]),
    };
  }) as [Outcome, Outcome];
  scope.values = joined(
    before,
    [yes, no].filter(({ leaves }) => !leaves),
  );
  if (!isRefusal) noteAlternatives(step.test, tested, yes.read, no.read, run);
  return either(yes.value, no.value);
}

interface Outcome {
  value: Value;
  values: Map<string, Value>;
  checks: Check[];
  read: string[];
  leaves: boolean;
}

const namesSince = (start: number, run: Run): string[] => run.trace.reads.slice(start).map(({ name }) => name);

function joined(before: Map<string, Value>, outcomes: Outcome[]): Map<string, Value> {
  const after = new Map(before);
  const changed = outcomes.flatMap(({ values }) =>
    [...values.keys()].filter((name) => values.get(name) !== before.get(name)),
  );
  for (const name of changed)
    after.set(name, either(...outcomes.map(({ values, checks }) => passing(values.get(name) ?? [], checks))));
  return after;
}

/** `r["a"] if "a" in r else r["b"]` needs only one of the two. So does a search through several names. */
function noteAlternatives(test: Step, tested: string[], yes: string[], no: string[], run: Run): void {
  if (test.is === 'not') return noteAlternatives(test.of, tested, no, yes, run);
  const asksPresence = test.is === 'compare' ? test.operator === 'in' || isNull(test.right) : test.is !== 'and';
  if (!asksPresence || tested.length === 0) return;
  const [present, absent] = test.is === 'compare' && test.operator === 'equals' ? [no, yes] : [yes, no];
  if (tested.every((name) => present.includes(name))) run.trace.alternatives.push([...tested, ...absent.slice(0, 1)]);
}

const isNull = (step: Step): boolean => step.is === 'literal' && step.value === null;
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
  if (step.is === 'or') inspect(left);
  if (cellsIn(left).length > 0 && cellsIn(right).length > 0)
    run.trace.alternatives.push(cellsIn(either(left, right)).map(({ read }) => read?.name ?? ''));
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
  if (step.left.is === 'name') inspect(left);
  return [testOf(only('data', either(left, right)).filter(({ given }) => given))];
}

export function evaluateTry({ body, handlers }: Try, frame: Frame, run: Run): Value {
  const swallowing = handlers.filter((handler) => exitOf(handler.body) !== 'raise');
  const caught = swallowing.flatMap(({ catches }) => (catches.length > 0 ? catches : '*'));
  const start = run.trace.reads.length;
  run.evaluate(body, { ...frame, caught: [...frame.caught, ...caught] });
  const tried = namesSince(start, run);
  for (const handler of handlers) {
    const [before, first] = [new Map(frame.scope.values), run.trace.reads.length];
    run.evaluate(handler.body, frame);
    for (const [name, value] of before)
      frame.scope.values.set(name, exitOf(handler.body) ? value : either(value, frame.scope.values.get(name) ?? []));
    const instead = namesSince(first, run);
    if (handler.catches.includes('KeyError') && tried.length === 1) run.trace.alternatives.push([...tried, ...instead]);
  }
  return [];
}
