// Names that the code gives to columns itself. The source need not send them.

import type { Arguments } from './functions';
import type { Run } from './run';
import { type Step, stepsIn } from './steps';
import { contentsOf, only, type Value } from './values';

const NAMING_CALL = /^(?:rename|rename_axis|set_axis|alias|reset_index|to_frame|insert|melt|withColumnRenamed)$/;
/** An option of a table's reader, or an attribute of a table. */
const NAMING_KEY = /^(?:fieldnames|names|columns|new_columns|headers?|transformHeader|mapHeaders)$/;
const SQL_ALIAS = /\bas\s+["`[]?(\w+)/gi;

const literalsIn = (step: Step): string[] =>
  step.is === 'literal' ? [String(step.value)] : stepsIn(step).flatMap(literalsIn);

/** Written out, in a list, as the values of a mapping, or in a function that translates a header. */
function textsWithin(value: Value): string[] {
  return [...value, ...contentsOf(value)].flatMap((each) => {
    if (each.kind === 'function') return literalsIn(each.step.body);
    return each.kind === 'literal' ? String(each.value) : [];
  });
}

export function noteNamesUnder(key: string, value: Value, run: Run): void {
  if (NAMING_KEY.test(key)) for (const name of textsWithin(value)) run.givenNames.add(name);
}

export function noteNamesPassed(callee: string, { args, named }: Arguments, run: Run): void {
  const options = only('object', args.flat()).flatMap(({ fields }) => [...fields]);
  for (const [key, value] of [...options, ...(named ?? [])]) noteNamesUnder(key, value, run);
  const texts = textsWithin([...args, ...(named?.values() ?? [])].flat());
  const aliases = texts
    .filter((text) => /\bselect\b/i.test(text))
    .flatMap((query) => [...query.matchAll(SQL_ALIAS)].map(([, alias = '']) => alias));
  for (const name of NAMING_CALL.test(callee) ? texts : aliases) run.givenNames.add(name);
}
