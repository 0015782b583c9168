import { type Step, stepsIn } from './steps';
import type { Value } from './values';

export interface Module {
  file: string;
  body: Step;
}

/** The names of a function, a class or a module. */
export class Scope {
  values = new Map<string, Value>();
  /** In code that is not stepped through, what each name is assigned. It is worked out when first asked for. */
  readonly definitions = new Map<string, Step[]>();

  constructor(
    readonly file: string,
    readonly parent?: Scope,
    body?: Step,
  ) {
    if (body) this.define(body);
  }

  has(name: string): boolean {
    return this.values.has(name) || this.definitions.has(name);
  }

  ownerOf(name: string): Scope | undefined {
    return this.has(name) ? this : this.parent?.ownerOf(name);
  }

  private define(step: Step): void {
    if (step.is === 'assign' && step.target.is === 'name') {
      const { name } = step.target;
      this.definitions.set(name, [...(this.definitions.get(name) ?? []), step.value]);
    }
    if (/^(?:block|if|try|loop|assign)$/.test(step.is)) for (const part of stepsIn(step)) this.define(part);
  }
}

/** Its methods reach its members through `this`, and not by their bare names. */
export function classScope(body: Step, outer: Scope): { members: Scope; ofMethods: Scope } {
  const ofMethods = new Scope(outer.file, outer);
  const members = new Scope(outer.file, ofMethods, body);
  ofMethods.values.set('this', [{ kind: 'scope', scope: members }]);
  return { members, ofMethods };
}
