// Whether the result of one call gets into the arguments of another.

import { likeness } from './deeds';
import type { Target } from './names';
import type { Definition } from './outline';
import { isCode, type Reach, type Sighting } from './reach';

/** The calls of `inner` that feed `call`. Through variables that is sure; through a helper or a parameter it is not. */
export function feedersOf(call: Sighting, inner: string[], reach: Reach): Sighting[] {
  const argumentsOf = ({ module, mark }: Sighting): Sighting[] => (mark.args ? reach.within(module, mark.args) : []);
  const callsOf = (callee: Definition | undefined): Sighting[] =>
    reach.sightings.filter(
      (each) =>
        each.mark.args && [...each.targets, ...reach.guessesFor(each)].some(({ definition }) => definition === callee),
    );
  const queue = argumentsOf(call).map((sighting) => ({ sighting, isSure: true }));
  const entered = new Set<Definition>();
  const feeders: Sighting[] = [];
  for (const { sighting, isSure } of queue) {
    const match = sighting.mark.kind === 'call' ? likeness(sighting, inner) : undefined;
    if (match) feeders.push({ ...sighting, isSure: isSure && match === 'same' });
    for (const target of [...sighting.targets, ...reach.guessesFor(sighting)]) {
      const { module, definition } = target;
      if (entered.has(definition) || isSetAfter(target, sighting)) continue;
      entered.add(definition);
      for (const each of reach.within(module, definition))
        queue.push({ sighting: each, isSure: isSure && !isCode(target) });
      const passed = definition.kind === 'parameter' ? callsOf(definition.owner).flatMap(argumentsOf) : [];
      for (const each of passed) queue.push({ sighting: each, isSure: false });
    }
  }
  return feeders;
}

/** The order is the point: in `wait = min(wait, cap); wait *= jitter()` nothing caps the jitter. */
const isSetAfter = ({ module, definition }: Target, use: Sighting): boolean =>
  definition.kind === 'value' &&
  module === use.module &&
  module.body.marks[definition.from]?.owner === use.mark.owner &&
  definition.to > use.mark.index;
