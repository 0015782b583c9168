// In a loop over names, a branch is for only some of them: `int(r[c]) if c in NUMERIC else r[c]`.

import { valueOfName } from './names';
import type { Frame, Run } from './run';
import { type Step, stepsIn } from './steps';
import { itemsOf, only, textsIn, type Value } from './values';

const namesIn = (step: Step): string[] => (step.is === 'name' ? [step.name] : stepsIn(step).flatMap(namesIn));

/** What the variables that stand for several texts are on one side of a test. Where that is not known, nothing. */
export function narrowedBy(test: Step, holds: boolean, frame: Frame, run: Run): Map<string, Value> {
  if (test.is === 'not') return narrowedBy(test.of, !holds, frame, run);
  const several = [...frame.scope.values].filter(([, value]) => new Set(textsIn(value)).size > 1);
  if (!namesIn(test).some((name) => several.some(([each]) => each === name))) return new Map();
  const narrowed = new Map<string, Value>(several.map(([name]) => [name, []]));
  if (test.is !== 'compare' || test.operator === 'orders' || test.left.is !== 'name') return narrowed;
  const right = run.evaluate(test.right, { ...frame, isOwn: false });
  const listed = textsIn(test.operator === 'in' ? itemsOf(right) : right);
  const texts = only('literal', valueOfName(test.left.name, frame.scope, run));
  const kept = texts.filter(({ value }) => listed.includes(String(value)) === holds);
  return listed.length > 0 && narrowed.has(test.left.name) ? narrowed.set(test.left.name, kept) : narrowed;
}
