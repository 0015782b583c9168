// What a name stands for: a local, a constant, or something that another module of the project defines.

import type { Root } from '../../model/upstream';
import { type Frame, frameIn, type Run } from './run';
import { type Module, Scope } from './scope';
import { type Step, tailOf } from './steps';
import { either, itemsOf, only, passing, type Value } from './values';

const undefinedName = (name: string, run: Run): Value => [
  run.outside(`name ${name}`, { kind: 'name', name, from: [] }),
];

export function valueOfName(name: string, scope: Scope, run: Run): Value {
  const owner = scope.ownerOf(name);
  return owner ? valueIn(owner, name, run) : undefinedName(name, run);
}

export function valueIn(scope: Scope, name: string, run: Run): Value {
  const known = scope.values.get(name);
  if (known) return known;
  // A definition may lead back to itself.
  scope.values.set(name, []);
  const isMember = (step: Step): boolean => step.is === 'function' && scope.parent?.values.has('this') === true;
  const values = (scope.definitions.get(name) ?? []).map((step) =>
    run.evaluate(step, frameIn(isMember(step) && scope.parent ? scope.parent : scope)),
  );
  scope.values.set(name, either(...values));
  return either(...values);
}

export function scopeOfModule({ file, body }: Module, run: Run): Scope {
  const scope = run.modules.get(file) ?? new Scope(file, undefined, body);
  run.modules.set(file, scope);
  return scope;
}

export function imported({ from, name }: Extract<Step, { is: 'import' }>, { file }: Scope, run: Run): Value {
  const scopeAt = (specifier: string): Scope | undefined => {
    const module = run.setting.load(file, specifier);
    return module && scopeOfModule(module, run);
  };
  const scope = scopeAt(from);
  if (name === undefined) return scope ? [{ kind: 'scope', scope }] : undefinedName(from, run);
  const value = scope?.has(name) ? valueIn(scope, name, run) : [];
  if (value.length > 0) return value;
  const submodule = file.endsWith('.py') ? scopeAt(from.replace(/[^.]$/, '$&.') + name) : undefined;
  return submodule ? [{ kind: 'scope', scope: submodule }] : undefinedName(name === 'default' ? from : name, run);
}

/** The same text in the same file is taken to mean the same data. */
function unknownAt(step: Step, kind: Root['kind'], frame: Frame, run: Run): Value {
  const id = `${frame.scope.file} ${kind} ${'written' in step ? step.written : tailOf(step)}`;
  return passing([run.outside(id, { kind, name: tailOf(step), from: [] })], frame.checks);
}

/** What is used as a record or a collection, and of which nothing is known, came from outside. */
export const containerFrom = (step: Step, value: Value, frame: Frame, run: Run): Value =>
  value.some((each) => each.kind !== 'literal' || typeof each.value === 'string')
    ? value
    : unknownAt(step, 'name', frame, run);

export function itemsFrom(step: Step, value: Value, frame: Frame, run: Run): Value {
  const items = itemsOf(containerFrom(step, value, frame, run));
  // A list that is empty here is filled somewhere else.
  return items.length === 0 && only('list', value).length > 0 ? unknownAt(step, 'item', frame, run) : items;
}
