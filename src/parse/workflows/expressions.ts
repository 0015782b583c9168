// GitHub's expressions, as they come out in a scheduled run. What depends on secrets, steps or the repository is unknown.

import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import { Grouping, Logical } from '@actions/expressions/ast';
import { isObject, type Json, type JsonObject } from '../../model/json';

/** Stands in a command for a value that is not known before the run. */
export const UNKNOWN = '__unknown__';

const CONTEXTS = [
  'github',
  'inputs',
  'env',
  'matrix',
  'secrets',
  'vars',
  'steps',
  'needs',
  'job',
  'runner',
  'strategy',
];
const FUNCTIONS = ['success', 'failure', 'always', 'cancelled', 'hashFiles'].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));

class NotKnown extends Error {}

/** A context of which only some keys are known. */
class Partly extends data.Dictionary {
  override get(key: string): data.ExpressionData | undefined {
    const value = super.get(key);
    if (value === undefined || (value instanceof data.StringData && value.value.includes(UNKNOWN)))
      throw new NotKnown();
    return value;
  }
}

function dataOf(value: Json | undefined, key = ''): data.ExpressionData {
  if (!isObject(value)) return JSON.parse(JSON.stringify(value ?? null), data.reviver) as data.ExpressionData;
  // A scheduled run has no inputs but those that a calling workflow gives.
  const dictionary = key === 'inputs' ? new data.Dictionary() : new Partly();
  for (const [name, item] of Object.entries(value)) dictionary.add(name, dataOf(item, name));
  return dictionary;
}

function evaluate(expression: Expr, contexts: data.Dictionary): data.ExpressionData | undefined {
  if (expression instanceof Grouping) return evaluate(expression.group, contexts);
  try {
    return new Evaluator(expression, contexts).evaluate();
  } catch {
    if (!(expression instanceof Logical)) return undefined;
    // One side may settle it although the other is unknown.
    const settles = expression.operator.lexeme === '||';
    return expression.args.map((side) => evaluate(side, contexts)).find((value) => value && isTrue(value) === settles);
  }
}

const isTrue = (value: data.ExpressionData): boolean =>
  value instanceof data.StringData ? value.value !== '' : !value.primitive || Boolean(value.number());

function valueOf(text: string, known: JsonObject): data.ExpressionData | undefined {
  try {
    const expression = new Parser(new Lexer(text).lex().tokens, CONTEXTS, FUNCTIONS).parse();
    const github = { event_name: 'schedule', head_ref: '', base_ref: '', event: { inputs: {}, pull_request: null } };
    return evaluate(expression, dataOf({ github, ...known }) as data.Dictionary);
  } catch {
    return undefined;
  }
}

/** False only for a condition that no scheduled run can meet. */
export function mayHold(condition: Json | undefined, known: JsonObject): boolean {
  if (typeof condition !== 'string') return condition !== false;
  const value = valueOf(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'), known);
  return value === undefined || isTrue(value);
}

/** What is unknown keeps its name, which may say where a message goes. */
export const interpolated = (text: string, known: JsonObject): string =>
  text.replace(
    /\$\{\{([^]*?)\}\}/g,
    (_, expression: string) => valueOf(expression, known)?.coerceString() ?? UNKNOWN + expression.replace(/\W/g, ''),
  );
