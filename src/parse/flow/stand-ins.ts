// Reads of which the code needs only one, because it takes another field where the first is absent.

import type { FieldRead } from '../../model/upstream';
import type { Run } from './run';
import type { Step } from './steps';
import { cellsIn, type Value } from './values';

/** What a stretch of code read from records, and the names that it stored in them. */
export interface Touched {
  reads: FieldRead[];
  stored: string[];
}

export function watching<T>(run: Run, work: () => T): [T, Touched] {
  const [reads, stored] = [run.trace.reads.length, run.stored.length];
  const result = work();
  return [result, { reads: run.trace.reads.slice(reads), stored: run.stored.slice(stored).map(({ name }) => name) }];
}

/** `a or b`, `a ?? b` and `r.get("a", b)`. A first read that raises never gets to the second. */
export function noteFallback(first: Value, second: Value, run: Run): void {
  const [tried = [], instead = []] = [first, second].map((value) => cellsIn(value).flatMap(({ read }) => read ?? []));
  const silent = tried.filter(({ raises }) => !raises);
  if (silent.length > 0 && instead.length > 0) run.trace.alternatives.push([...silent, ...instead]);
}

/** `r["a"] if "a" in r else r["b"]`, a search through several names, or a field that is set if it is absent. */
export function noteChoice(test: Step, tested: FieldRead[], yes: Touched, no: Touched, run: Run): void {
  if (test.is === 'not') return noteChoice(test.of, tested, no, yes, run);
  const isNullTest = test.is === 'compare' && test.right.is === 'literal' && test.right.value === null;
  const asksPresence = test.is === 'compare' ? test.operator === 'in' || isNullTest : test.is !== 'and';
  if (!asksPresence || tested.length === 0 || tested.some(({ raises }) => raises)) return;
  const [present, absent] = isNullTest ? [no, yes] : [yes, no];
  for (const read of tested) read.mayBeOther ||= absent.stored.includes(read.name);
  const used = present.reads.filter(({ name }) => tested.some((read) => read.name === name));
  const instead = absent.reads.filter(({ name }) => name === absent.reads[0]?.name);
  if (used.length > 0) run.trace.alternatives.push([...tested, ...used, ...instead]);
}
