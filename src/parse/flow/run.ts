import { LIMITS } from '../../model/limits';
import type { Dataset, Root, Trace } from '../../model/upstream';
import type { Module, Scope } from './scope';
import type { Step } from './steps';
import type { Check, Closure, Data, Value } from './values';

export interface Setting {
  coercers: Dataset['coercers'];
  /** The project's own module that `file` imports as `specifier`. */
  load: (file: string, specifier: string) => Module | undefined;
}

export type Failure = 'KeyError' | 'ValueError' | 'TypeError' | 'AttributeError';

/** Where in the code a run is. */
export interface Frame {
  scope: Scope;
  /** Only what the declared function does itself is recorded. Helpers are followed for what they give back. */
  isOwn: boolean;
  checks: Check[];
  /** The exceptions that are caught around here, and not raised again. */
  caught: Failure[];
  /** This is the test of an `if` that raises. */
  isRefusal?: boolean;
  returned: Value[];
  yielded: Value[];
  /** The functions that are under way. */
  active: Closure['step'][];
}

/** The code takes more steps than the limit allows. */
export class TooIntricate extends Error {}

/** The state of one pass through a declared function. */
export class Run {
  readonly trace: Trace = { roots: new Map(), reads: [], computed: [], coercions: [], alternatives: [] };
  /** Fields that the code sets itself. */
  readonly stored: { root: string; name: string; value: Value }[] = [];
  readonly givenNames = new Set<string>();
  /** The roots that hold the columns of two tables. */
  readonly joins = new Set<string>();
  /** Functions written inside the declared one that nothing has called yet. */
  readonly uncalled = new Map<Closure['step'], Closure>();
  readonly called = new Set<Closure['step']>();
  readonly modules = new Map<string, Scope>();
  private steps = 0;

  constructor(
    readonly setting: Setting,
    private readonly evaluator: (step: Step, frame: Frame, run: Run) => Value,
  ) {}

  evaluate(step: Step, frame: Frame): Value {
    if (++this.steps > LIMITS.tracedSteps) throw new TooIntricate();
    return this.evaluator(step, frame, this);
  }

  /** Helpers are no longer followed once they have used half of the steps. */
  get mayFollowHelpers(): boolean {
    return this.steps < LIMITS.tracedSteps / 2;
  }

  /** Data from outside. The same `id` is the same data. */
  outside(id: string, root: Root): Data {
    if (!this.trace.roots.has(id)) this.trace.roots.set(id, root);
    return { kind: 'data', root: id, path: [], checks: [], edits: [] };
  }

  fresh(kind: Root['kind'], name: string): Data {
    return this.outside(`${this.trace.roots.size} ${name}`, { kind, name, from: [] });
  }
}

export const frameIn = (scope: Scope): Frame => ({
  scope,
  isOwn: false,
  checks: [],
  caught: [],
  returned: [],
  yielded: [],
  active: [],
});

export const isPython = ({ scope }: Frame): boolean => scope.file.endsWith('.py');

export const catches = ({ caught }: Frame, failure: Failure): boolean => caught.includes(failure);
