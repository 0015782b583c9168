// Goes through code once, taking every branch, with values that stand for all that may be there.

import { evaluateAnd, evaluateBlock, evaluateComparison, evaluateIf, evaluateOr, evaluateTry } from './branches';
import { evaluateCall } from './calls';
import { negated, testOf } from './checks';
import { inspect } from './coercions';
import { noteNamesUnder } from './given-names';
import { readMember, relyOn, spreadInto, writeInto, writeMember } from './members';
import { containerFrom, imported, itemsFrom, valueOfName } from './names';
import type { Frame, Run } from './run';
import { classScope } from './scope';
import { type FunctionStep, type Member, type Step, tailOf } from './steps';
import { type Closure, either, emptyObject, listOf, only, passing, tupleOf, type Value } from './values';

export const evaluate = (step: Step, frame: Frame, run: Run): Value => passing(valueOf(step, frame, run), frame.checks);

function valueOf(step: Step, frame: Frame, run: Run): Value {
  const at = (part: Step): Value => run.evaluate(part, frame);
  switch (step.is) {
    case 'literal':
      return [{ kind: 'literal', value: step.value }];
    case 'pattern':
      return [{ kind: 'pattern', source: step.source, flags: step.flags }];
    case 'name':
      return valueOfName(step.name, frame.scope, run);
    case 'import':
      return imported(step, frame.scope, run);
    case 'member':
      return member(step, frame, run);
    case 'call':
      return evaluateCall(step, frame, run);
    case 'item':
      return itemsFrom(step.of, at(step.of), frame, run);
    case 'list':
      return step.items.some(({ is }) => is === 'item')
        ? listOf(either(...step.items.map(at)))
        : tupleOf(...step.items.map(at));
    case 'object':
      return object(step.entries, frame, run);
    case 'function':
      return [closure(step, frame, run)];
    case 'class':
      return [{ kind: 'scope', scope: classScope(step.body, frame.scope).members }];
    case 'assign':
      return assignment(step.target, at(step.value), frame, run);
    case 'and':
      return evaluateAnd(step.left, step.right, frame, run);
    case 'or':
    case 'nullish':
      return evaluateOr(step, frame, run);
    case 'not': {
      const value = at(step.of);
      inspect(value, frame);
      return [negated(testOf(value))];
    }
    case 'compare':
      return evaluateComparison(step, frame, run);
    case 'if':
      return evaluateIf(step, frame, run);
    case 'try':
      return evaluateTry(step, frame, run);
    case 'block':
      return evaluateBlock(step.steps, frame, run);
    case 'loop':
      return at(step.body);
    case 'return':
    case 'yield':
      frame[step.is === 'return' ? 'returned' : 'yielded'].push(at(step.value));
      return [];
    case 'raise':
    case 'skip':
      return at(step.value);
    case 'other':
      step.parts.forEach(at);
      return [];
  }
}

function member(step: Member, frame: Frame, run: Run): Value {
  const holder = containerFrom(step.of, run.evaluate(step.of, frame), frame, run);
  if (step.form === 'property' || step.form === 'subscript') relyOn(holder, 'TypeError', frame);
  const how = step.form === 'subscript' ? 'raising' : step.form === 'attribute' ? 'attribute' : 'silent';
  return readMember(holder, run.evaluate(step.key, frame), { ...step, how }, frame, run);
}

function object(entries: { key?: Step; value: Step }[], frame: Frame, run: Run): Value {
  const built = emptyObject();
  for (const entry of entries) {
    const value = run.evaluate(entry.value, frame);
    if (entry.key) writeInto(built, run.evaluate(entry.key, frame), value, run);
    else spreadInto(built, value);
  }
  return [built];
}

function closure(step: FunctionStep, { scope, isOwn }: Frame, run: Run): Closure {
  const made: Closure = { kind: 'function', step, scope, isOwn };
  if (isOwn && !run.called.has(step)) run.uncalled.set(step, made);
  return made;
}

function assignment(target: Step, value: Value, frame: Frame, run: Run): Value {
  if (target.is === 'name') frame.scope.values.set(target.name, value);
  else if (target.is === 'member') {
    const holder = run.evaluate(target.of, frame);
    noteNamesUnder(tailOf(target), value, run);
    const settable = target.form === 'attribute' ? only('scope', holder) : holder;
    writeMember(settable, run.evaluate(target.key, frame), value, run);
  }
  return value;
}
