// What reached code calls, raises, catches and spells out.

import { type Load, meaningOf } from './names';
import { tailOf } from './outline';
import { isCode, type Reach, type Sighting } from './reach';

export type DeedKind = 'call' | 'raise' | 'catch' | 'text';

export interface Deed extends Sighting {
  kind: DeedKind;
  /** The name only turns up where it could serve for this, as an error class does in `isinstance`. */
  isHint: boolean;
}

export function deedsOf(reach: Reach, load: Load): Deed[] {
  return reach.sightings.flatMap((sighting): Deed[] => {
    const deed = (kind: DeedKind, of = sighting): Deed => ({ ...of, kind, isHint: false });
    const hint = (kind: DeedKind): Deed => ({ ...sighting, kind, isHint: true, isSure: false });
    switch (sighting.mark.kind) {
      case 'call':
        // An error may be made here and raised elsewhere, or given to a promise.
        return [deed('call'), hint('raise')];
      case 'raise':
        return [sighting, ...errorsIn(sighting, load)].flatMap((each) => [
          deed('raise', each),
          ...(each.mark.args ? [deed('call', each)] : []),
        ]);
      case 'catch':
        return [sighting, ...classesIn(sighting, reach)].map((each) => deed('catch', each));
      case 'use':
        return sighting.isVariable ? [] : [hint('call'), hint('catch')];
      case 'text':
        // JavaScript tells some errors apart by their `name`.
        return sighting.module.file.endsWith('.py') ? [deed('text')] : [deed('text'), hint('catch')];
      case 'key':
        return [hint('text')];
      case 'type':
        return [];
    }
  });
}

/** The class in `error = Refused(); raise error`. */
function errorsIn(raise: Sighting, load: Load): Sighting[] {
  if (raise.mark.args) return [];
  return raise.targets.flatMap(({ module, definition: { madeBy, owner } }) =>
    madeBy ? { ...raise, ...meaningOf(madeBy, module, owner, load) } : [],
  );
}

/** The classes in `RETRIED = (A, B)`, for `except RETRIED`. */
const classesIn = (handler: Sighting, reach: Reach): Sighting[] =>
  handler.targets
    .filter((target) => !isCode(target))
    .flatMap(({ module, definition }) => reach.within(module, definition))
    .filter(({ mark }) => mark.kind === 'use')
    .map(({ names, targets, isVariable }) => ({ ...handler, names, targets, isVariable }));

const endsIn = (name: string, tail: string): boolean => `.${name}`.endsWith(`.${tail}`);

/** Whether a name in code is one of those declared. `maybe`: its start is unknown, as in `rng.uniform` for `random.uniform`. */
export function likeness({ names, isVariable }: Sighting, declared: string[]): 'same' | 'maybe' | undefined {
  const some = (test: (name: string, wanted: string) => boolean): boolean =>
    names.some((name) => declared.some((wanted) => test(name, wanted)));
  if (some(endsIn)) return 'same';
  return some((name, wanted) => endsIn(wanted, isVariable ? tailOf(name) : name)) ? 'maybe' : undefined;
}
