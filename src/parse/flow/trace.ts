import type { Trace } from '../../model/upstream';
import { evaluate } from './evaluate';
import { enter } from './functions';
import { scopeOfModule } from './names';
import { frameIn, Run, type Setting } from './run';
import { classScope, type Module, Scope } from './scope';
import { type FunctionStep, type Step, stepsIn, tailOf } from './steps';

interface Definition {
  step: FunctionStep;
  /** Its own name, after those of what it lies in. */
  names: string[];
  /** The functions and classes around it, outermost first. */
  around: Step[];
}

/** The name that a step gives to the functions in one of its parts. A tool's handler goes by the tool's name. */
function nameFor(part: Step, step: Step): string {
  if (step.is === 'assign') return tailOf(step.target);
  const key = step.is === 'object' ? step.entries.find(({ value }) => value === part)?.key : undefined;
  const label = step.is === 'call' && /tool|resource|prompt/i.test(tailOf(step.callee)) ? step.args[0] : key;
  return label?.is === 'literal' && typeof label.value === 'string' ? label.value : '';
}

/** `isNamed`: no function lies between the last of `names` and here. */
function definitionsIn(step: Step, names: string[], around: Step[], isNamed: boolean): Definition[] {
  const isFunction = step.is === 'function';
  const inner = isFunction || step.is === 'class' ? [...around, step] : around;
  const below = stepsIn(step).flatMap((part) => {
    const name = nameFor(part, step);
    // The lambda in `total = sum(map(lambda …))` is no function called `total`, but in `total = cached(lambda …)` it is.
    const keepsName = isNamed && !isFunction && (step.is !== 'call' || around.length === 0 || step.args.length === 1);
    return definitionsIn(part, name ? [...names, name] : names, inner, name !== '' || keepsName);
  });
  return isFunction && isNamed ? [{ step, names, around }, ...below] : below;
}

export const functionNames = ({ body }: Module): string[] => [
  ...new Set(definitionsIn(body, [], [], false).map(({ names }) => names.at(-1) ?? '')),
];

/** The functions of that name, at any depth. Failing that, those of the class or object of that name. */
function definitionsOf({ body }: Module, symbol: string): Definition[] {
  const all = definitionsIn(body, [], [], false);
  const endsInSymbol = (names: string[]): boolean => `.${names.join('.')}`.endsWith(`.${symbol}`);
  const exact = all.filter(({ names }) => endsInSymbol(names));
  return exact.length > 0 ? exact : all.filter(({ names }) => endsInSymbol(names.slice(0, -1)));
}

function scopeInside(outer: Scope, step: Step): Scope {
  if (step.is === 'class') return classScope(step.body, outer).ofMethods;
  if (step.is !== 'function') return outer;
  const scope = new Scope(outer.file, outer, step.body);
  for (const { name } of step.params) scope.values.set(name, []);
  return scope;
}

/** What the function called `symbol` does with data; nothing if there is no such function. Throws TooIntricate. */
export function traceOf(module: Module, symbol: string, setting: Setting): Trace | undefined {
  const definitions = definitionsOf(module, symbol);
  if (definitions.length === 0) return undefined;
  const run = new Run(setting, evaluate);
  for (const { step, around } of definitions) {
    const scope = around.reduce(scopeInside, scopeOfModule(module, run));
    run.uncalled.set(step, { kind: 'function', step, scope, isOwn: true });
  }
  for (const closure of run.uncalled.values()) enter(closure, frameIn(closure.scope), run);
  for (const read of run.trace.reads) read.mayBeGiven ||= run.givenNames.has(read.name);
  return run.trace;
}
