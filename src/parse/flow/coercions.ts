// Turning a field into a number, and what guards that.

import type { Coercer, Coercion, Condition } from '../../model/upstream';
import { isAbout, placeOf } from './checks';
import { relyOn } from './members';
import { catches, type Failure, type Frame, isPython, type Run } from './run';
import type { Written } from './steps';
import { cellsIn, type Data, only, type Value } from './values';

const PYTHON: Coercer[] = ['int', 'float'];
const JAVASCRIPT: Coercer[] = ['Number', 'parseInt', 'parseFloat', 'BigInt'];

export interface Converter {
  coercer: Coercer;
  called: string;
  tolerant?: boolean;
}

export function converterNamed(called: string, frame: Frame, run: Run): Converter | undefined {
  const helper = run.setting.coercers.find(({ name }) => name.split('.').at(-1) === called);
  const coercer = (isPython(frame) ? PYTHON : JAVASCRIPT).find((name) => name === called);
  return coercer ? { coercer, called } : helper && { coercer: 'helper', called, tolerant: helper.tolerant };
}

export function coerce(converter: Converter, value: Value, { line, written }: Written, frame: Frame, run: Run): Value {
  if (converter.coercer === 'int' || converter.coercer === 'float') relyOn(value, 'TypeError', frame);
  const direct = cellsIn(value);
  const reworked = cellsIn(only('data', value).flatMap(({ given = [] }) => given));
  return [...direct, ...reworked].flatMap((cell): Value => {
    if (!cell.read) return [];
    const coercion: Coercion = {
      ...converter,
      file: frame.scope.file,
      line,
      written,
      read: cell.read,
      holder: { root: cell.root, path: cell.path },
      edits: cell.edits,
      conditions: conditionsOn(cell),
      isText: cell.isText === true,
      isVetted: isVetted(cell),
      isReworked: !direct.includes(cell),
      guards: guardsOf(converter, cell, frame),
    };
    run.trace.coercions.push(coercion);
    return [{ kind: 'number', coercion, cell }];
  });
}

function conditionsOn(cell: Data): Condition[] {
  const own = placeOf(cell);
  return cell.checks.flatMap(({ record, field, condition }) =>
    condition && record === own.record ? { ...condition, field: field === own.field ? undefined : field } : [],
  );
}

const isVetted = (cell: Data): boolean => cell.checks.some((check) => !check.condition && isAbout(check, cell));
const always = (guard: string): Coercion['guards'] => ({ text: guard, null: guard });

function guardsOf({ coercer, called, tolerant }: Converter, cell: Data, frame: Frame): Coercion['guards'] {
  if (tolerant) return always(`${called} is declared tolerant`);
  if (isVetted(cell)) return always('the value is checked first');
  // These give NaN, and throw nothing that could be caught.
  if (/^(?:Number|parse)/.test(coercer)) return {};
  const ifCaught = (error: Failure): string | undefined =>
    catches(frame, error) ? 'the failure is caught' : undefined;
  const isValueError = cell.isText || coercer === 'helper';
  return { text: ifCaught('ValueError'), null: ifCaught(isValueError ? 'ValueError' : 'TypeError') };
}

/** The code looks at the number that it got, and so would see a NaN. */
export function inspect(value: Value, { isRefusal }: Frame): void {
  for (const { coercion } of isRefusal ? [] : only('number', value))
    if (/^(?:Number|parse)/.test(coercion.coercer)) coercion.guards = always('the result is checked');
}
