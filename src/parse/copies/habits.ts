// Calls, raises and catches that no property describes, and on which all copies agree against their template.

import { type Conduct, type Property, QUORUM, type ReadTemplate } from '../../model/copies';
import type { DeedKind } from './deeds';
import { tailOf } from './outline';

export const KIND_OF: Record<Property['kind'], DeedKind> = {
  calls: 'call',
  wraps: 'call',
  raises: 'raise',
  handles: 'catch',
  literal: 'text',
};

/** As `[unanimity] ignore` writes it. */
export const habitNamed = (kind: string, name: string): string =>
  `${kind === 'catch' ? 'except' : kind}:${tailOf(name)}`;

/** The copies that have a say, or none if they are too few. One in another language shares no names with its template. */
export function votersOf({ file, conduct, copies }: ReadTemplate): ReadTemplate['copies'] {
  const voters = copies.filter((copy) => copy.file.endsWith('.py') === file.endsWith('.py'));
  return conduct && voters.length >= QUORUM ? voters : [];
}

const lacks = ({ possibleHabits }: Conduct, habit: string): boolean => possibleHabits?.has(habit) === false;

/** The habits that every copy has and the template lacks, and those that only the template has. */
export function dissentOf(template: ReadTemplate, ignored: string[]): { added: string[]; dropped: string[] } {
  const { conduct, properties } = template;
  const voters = votersOf(template).map((copy) => copy.conduct);
  const [first] = voters;
  if (!conduct || !first) return { added: [], dropped: [] };
  const declared = properties.flatMap(({ kind, anyOf, outer }) =>
    [...anyOf, ...(outer ? [outer] : [])].map((name) => habitNamed(KIND_OF[kind], name)),
  );
  const openIn = ({ habits }: Conduct): string[] =>
    [...habits.keys()].filter((habit) => !ignored.includes(habit) && !declared.includes(habit)).sort();
  // What only the template has is then its repair, which the copies have yet to take.
  const areAllBehind = voters.every(({ breaches }) =>
    breaches.some(({ property }) => conduct.held.includes(property.id)),
  );
  return {
    added: openIn(first).filter((habit) => lacks(conduct, habit) && voters.every(({ habits }) => habits.has(habit))),
    // Narrowing `client.request(method)` to `client.get()` is how a template is adopted, and repairs nothing.
    dropped: (areAllBehind ? [] : openIn(conduct)).filter(
      (habit) => !conduct.habits.get(habit)?.isOnArgument && voters.every((voter) => lacks(voter, habit)),
    ),
  };
}
