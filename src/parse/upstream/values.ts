// What kind of value a cell holds, and how it fares in a coercion.

import type { Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Coercion, Condition, Sampled, Tally, ValueKind } from '../../model/upstream';
import { comparable } from '../flow/checks';
import { counted } from '../text/wording';

const INTEGER = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}(['’ \u00a0\u202f\u2009,_])\d{3}(?:\1\d{3})*(\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?(?:\d+|\d{1,3}(?:['’ \u00a0\u202f.]\d{3})+),\d+$/;
const NULL_LITERAL = /^(?:null|none|nil|nan|#?n\/?a|n\.a\.|\\N|undefined)$/i;
/** parseInt and parseFloat are made for these: a number, and then a unit or the rest of a date. */
const LEADING_NUMBER = /^[+-]?\d+(?:\.\d+)?\s?[^\d+]{1,12}$|^\d{4}-\d\d-\d\d/;

export function kindOf(value: Json): ValueKind {
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'fractional';
  if (typeof value !== 'string') return value === null ? 'null literal' : 'other text';
  const text = value.trim();
  if (text === '') return 'empty';
  if (INTEGER.test(text)) return 'integer';
  const grouped = GROUPED.exec(text);
  if (grouped) return grouped[2] ? 'fractional' : 'integer';
  if (DECIMAL.test(text) || DECIMAL_COMMA.test(text)) return 'fractional';
  return NULL_LITERAL.test(text) ? 'null literal' : 'other text';
}

type Fate = 'taken' | 'altered' | 'refused';

function fateOf(value: Json, kind: ValueKind, { coercer, isText }: Coercion): Fate {
  const text = typeof value === 'string' ? value.trim() : undefined;
  const isRaw = text === undefined && !isText;
  const isParser = coercer === 'parseInt' || coercer === 'parseFloat';
  if (kind === 'integer') return 'taken';
  if (kind === 'empty') return coercer === 'Number' || coercer === 'BigInt' ? 'altered' : 'refused';
  if (kind === 'null literal') return coercer === 'Number' && isRaw ? 'altered' : 'refused';
  if (kind === 'other text') {
    const isFlag = typeof value === 'boolean' && isRaw && !isParser;
    return isFlag || (isParser && LEADING_NUMBER.test(text ?? '')) ? 'taken' : 'refused';
  }
  if (coercer === 'helper') return 'taken';
  if (coercer === 'BigInt' || (text !== undefined && !DECIMAL.test(text) && !GROUPED.test(text))) return 'refused';
  if (coercer === 'int') return isRaw ? 'altered' : 'refused';
  return coercer === 'parseInt' && !/\.0*$/.test(text ?? '') ? 'altered' : 'taken';
}

/** Another field of the same record; nothing if the source has no such column. */
export type Siblings = (name: string) => Json | undefined;

function meets({ field, values, isAmong }: Condition, own: Json, siblings: Siblings): boolean {
  const value = field === undefined ? own : siblings(field);
  if (value === undefined) return true;
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : comparable(value);
  const isFalse = (value === false || value === 0) && values.includes('') && values.includes(null);
  return (isFalse || values.includes(text)) === isAmong;
}

const sampled = (): Sampled => ({ count: 0, samples: [], first: 0 });

function note(into: Sampled, value: Json, record: number): void {
  into.count++;
  into.first ||= record;
  if (into.samples.length >= LIMITS.valueSamples) return;
  // Secrets are masked later, and a part of one would not be recognised. So a value is shown whole, or not at all.
  const text = JSON.stringify(value);
  const sample = text.length > LIMITS.sampleChars ? `(${counted(text.length, 'character')})` : text;
  if (!into.samples.includes(sample)) into.samples.push(sample);
}

export interface Counter {
  tally: Tally;
  add: (value: Json, record: number, siblings: Siblings) => void;
}

export function counterFor(coercion: Coercion): Counter {
  const kinds = { integer: 0, fractional: 0, empty: 0, 'null literal': 0, 'other text': 0 };
  const tally: Tally = { kinds, unguarded: sampled(), guarded: sampled(), altered: sampled(), grouped: sampled() };
  const edits = coercion.edits.map(({ pattern, flags, by }) => ({ pattern: new RegExp(pattern, flags), by }));
  const edited = (text: string): string =>
    edits.reduce((result, { pattern, by }) => result.replace(pattern, () => by), text);
  const add: Counter['add'] = (sent, record, siblings) => {
    const value = typeof sent === 'string' ? edited(sent) : sent;
    const kind = kindOf(value);
    kinds[kind]++;
    const fate = fateOf(value, kind, coercion);
    if (fate === 'taken') {
      if (typeof value === 'string' && GROUPED.test(value.trim())) note(tally.grouped, sent, record);
      return;
    }
    const guard = sent === null ? coercion.guards.null : coercion.guards.text;
    const isReached = coercion.conditions.every((condition) => meets(condition, sent, siblings));
    if (fate === 'refused') note(isReached && !guard ? tally.unguarded : tally.guarded, sent, record);
    else if (isReached && !coercion.isVetted) note(tally.altered, sent, record);
  };
  return { tally, add };
}
