// Stepping into a function.

import { LIMITS } from '../../model/limits';
import type { Frame, Run } from './run';
import { Scope } from './scope';
import { type Closure, either, listOf, type Value } from './values';

export interface Arguments {
  args: Value[];
  named?: Map<string, Value>;
}

/** What it gives back. Nothing is known of a helper that lies too deep, or that calls itself. */
export function invoke(closure: Closure, { args, named }: Arguments, caller: Frame, run: Run): Value {
  const { step, isOwn } = closure;
  const isTooFar = !isOwn && (caller.active.length >= LIMITS.tracedCalls || !run.mayFollowHelpers);
  if (isTooFar || caller.active.includes(step)) return [];
  run.uncalled.delete(step);
  run.called.add(step);
  const scope = new Scope(closure.scope.file, closure.scope);
  const frame: Frame = { ...caller, scope, isOwn, returned: [], yielded: [], active: [...caller.active, step] };
  step.params.forEach(({ name, fallback }, index) => {
    const given = args[index] ?? named?.get(name);
    scope.values.set(name, given ?? (fallback ? run.evaluate(fallback, { ...frame, isOwn: false }) : []));
  });
  run.evaluate(step.body, frame);
  return frame.yielded.length > 0 ? listOf(either(...frame.yielded)) : either(...frame.returned);
}

/** Runs a function whose caller is unknown. A parameter that defaults to a text may well name a field. */
export function enter(closure: Closure, frame: Frame, run: Run): void {
  const args = closure.step.params.map(({ name, fallback }): Value => {
    const usual = fallback ? run.evaluate(fallback, { ...frame, scope: closure.scope, isOwn: false }) : [];
    const texts = usual.filter(
      (each) => each.kind === 'literal' && typeof each.value === 'string' && each.value !== '',
    );
    return [run.fresh('parameter', name), ...texts];
  });
  invoke(closure, { args }, frame, run);
}
