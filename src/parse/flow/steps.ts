// Code, reduced to what moves a record or one of its values about. Python and JavaScript are both read into this.

export type Literal = string | number | boolean | null;

export interface Written {
  line: number;
  /** The source text. */
  written: string;
}

export interface Member extends Written {
  is: 'member';
  of: Step;
  key: Step;
  /** `subscript` and `attribute` are Python's `a[k]` and `a.k`. JavaScript's are a `property`, or `optional` with `?.`. */
  form: 'subscript' | 'attribute' | 'property' | 'optional';
}

export interface Call extends Written {
  is: 'call';
  callee: Step;
  args: Step[];
  named: [string, Step][];
}

export interface FunctionStep {
  is: 'function';
  params: { name: string; fallback?: Step }[];
  body: Step;
}

export interface If {
  is: 'if';
  test: Step;
  yes: Step;
  no: Step;
}

export interface Try {
  is: 'try';
  body: Step;
  /** A handler that names no exception catches all. */
  handlers: { catches: string[]; body: Step }[];
}

export type Step =
  | Member
  | Call
  | FunctionStep
  | If
  | Try
  | { is: 'literal'; value: Literal }
  | { is: 'pattern'; source: string; flags: string }
  | { is: 'name'; name: string }
  /** Any one item of a collection. */
  | { is: 'item'; of: Step }
  | { is: 'list'; items: Step[] }
  /** An entry without a key spreads its value. */
  | { is: 'object'; entries: { key?: Step; value: Step }[] }
  | { is: 'class'; body: Step }
  /** Without `name`, the module itself. */
  | { is: 'import'; from: string; name?: string }
  | { is: 'assign'; target: Step; value: Step }
  | { is: 'and' | 'or' | 'nullish'; left: Step; right: Step }
  | { is: 'not'; of: Step }
  | ({ is: 'compare'; operator: 'equals' | 'in' | 'orders'; left: Step; right: Step } & Written)
  | { is: 'loop'; body: Step }
  /** `skip` is a break or a continue. */
  | { is: 'return' | 'yield' | 'raise' | 'skip'; value: Step }
  /** Its value is that of its last step. */
  | { is: 'block'; steps: Step[] }
  /** Its parts run, and its value is not followed. */
  | { is: 'other'; parts: Step[] };

export const block = (...steps: Step[]): Step => ({ is: 'block', steps });
export const other = (...parts: Step[]): Step => ({ is: 'other', parts });
export const literal = (value: Literal): Step => ({ is: 'literal', value });
export const named = (name: string): Step => ({ is: 'name', name });
export const itemOf = (of: Step): Step => ({ is: 'item', of });
export const not = (of: Step): Step => ({ is: 'not', of });
export const assign = (target: Step, value: Step): Step => ({ is: 'assign', target, value });
export const NOTHING = block();

/** The steps directly inside one. */
export function stepsIn(step: Step): Step[] {
  const within = (part: unknown): Step[] =>
    typeof part !== 'object' || part === null
      ? []
      : 'is' in part
        ? [part as Step]
        : Object.values(part).flatMap(within);
  return Object.values(step).flatMap(within);
}

/** How a step ends on every path through it, if it never runs on. `raise` only if every path raises. */
export function exitOf(step: Step): 'raise' | 'leave' | undefined {
  if (step.is === 'raise') return 'raise';
  if (step.is === 'return' || step.is === 'skip') return 'leave';
  if (step.is === 'if') {
    const [yes, no] = [exitOf(step.yes), exitOf(step.no)];
    return yes && no ? (yes === no ? yes : 'leave') : undefined;
  }
  if (step.is !== 'block') return undefined;
  const exit = step.steps.map(exitOf).find(Boolean);
  return exit && step.steps.some(mayLeave) ? 'leave' : exit;
}

const mayLeave = (step: Step): boolean =>
  step.is === 'return' ||
  step.is === 'skip' ||
  ((step.is === 'if' || step.is === 'block') && stepsIn(step).some(mayLeave));

/** The last part of a name such as `a.b.c`. */
export function tailOf(step: Step): string {
  if (step.is === 'name') return step.name;
  return step.is === 'member' && step.key.is === 'literal' ? String(step.key.value) : '';
}
