// What a condition establishes about the fields that it looks at.

import { ITEM } from '../../model/upstream';
import type { Literal } from './steps';
import { cellsIn, type Check, type Data, itemsOf, keyOf, only, type Test, type Value } from './values';

/** As conditions and cells are compared: code often trims and folds a value first. */
export const comparable = (value: Literal): string | null =>
  value === null ? null : String(value).trim().toLowerCase();

const FALSY = ['', null];
export const NO_TEST: Test = { kind: 'test', yes: [], no: [] };

/** The record and the field that a value was read from. */
export function placeOf({ root, path, read }: Data): Omit<Check, 'condition'> {
  const end = read ? path.findLastIndex((key) => key !== ITEM) : path.length;
  return { record: keyOf({ root, path: path.slice(0, end) }), field: path[end] };
}

export function isAbout(check: Check, cell: Data): boolean {
  const { record, field } = placeOf(cell);
  return check.record === record && (check.field === undefined || check.field === field);
}

export function amongTest(cells: Data[], values: (string | null)[]): Test {
  const checks = (isAmong: boolean): Check[] =>
    cells.map((cell) => ({ ...placeOf(cell), condition: { values, isAmong } }));
  return { kind: 'test', yes: checks(true), no: checks(false) };
}

/** The code asked something about these, and gets the benefit of the doubt on both branches. */
export function vetting(data: Data[]): Test {
  const checks = data.map(placeOf);
  return { kind: 'test', yes: checks, no: checks };
}

export const negated = ({ yes, no }: Test): Test => ({ kind: 'test', yes: no, no: yes });

const givenTo = (value: Value): Data[] => only('data', value).flatMap(({ given = [] }) => given);

/** A value, used as a condition. */
export function testOf(value: Value): Test {
  const tests = only('test', value);
  if (tests.length === 0) {
    const looked = [...givenTo(value), ...only('number', value).map(({ cell }) => cell)];
    tests.push(vetting(looked), negated(amongTest(cellsIn(value), FALSY)));
  }
  return { kind: 'test', yes: tests.flatMap(({ yes }) => yes), no: tests.flatMap(({ no }) => no) };
}

export function bothTest(left: Test, right: Test): Test {
  // Where one of two failed, it is not known which. Only a field that both are about has been looked at.
  const no = left.no.flatMap((first): Check[] => {
    const second = right.no.find(({ record, field }) => record === first.record && field === first.field);
    if (!second) return [];
    const [a, b] = [first.condition, second.condition];
    const condition = a?.isAmong && b?.isAmong ? { isAmong: true, values: [...a.values, ...b.values] } : undefined;
    return [{ ...first, condition }];
  });
  return { kind: 'test', yes: [...left.yes, ...right.yes], no };
}

export const eitherTest = (left: Test, right: Test): Test => negated(bothTest(negated(left), negated(right)));

/** `cell == other`, or with `isList`, `cell in other`. */
export function comparisonTest(subject: Value, other: Value, isList: boolean): Test {
  const values = isList ? itemsOf(other) : other;
  const literals = only('literal', values);
  if (givenTo(subject).length > 0) return vetting(givenTo(subject));
  if (literals.length > 0 && literals.length === values.length)
    return amongTest(
      cellsIn(subject),
      literals.map(({ value }) => comparable(value)),
    );
  const isUnseenConstant = only('data', other).some(({ root }) => root.startsWith('name '));
  return isUnseenConstant ? vetting(cellsIn(subject)) : NO_TEST;
}
