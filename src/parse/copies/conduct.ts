// Holds the code of a template or a copy against the declared properties.

import type { Conduct, Property } from '../../model/copies';
import type { Place } from '../../model/project';
import { type Deed, type DeedKind, deedsOf, likeness } from './deeds';
import { habitNamed, KIND_OF } from './habits';
import { UNNAMED } from './outline';
import { isCode, Reach, type Sighting, type Start } from './reach';
import { feedersOf } from './wraps';

export interface Bounds {
  /** Whether the manifest lets a file count. */
  isListed: (file: string) => boolean;
  /** Why imported files could not be read. It fills while the code is followed. */
  unread: Set<string>;
}

const placeOf = ({ module, mark }: Sighting): Place => ({ file: module.file, line: mark.line });

export function conductOf(start: Start, properties: Property[], { isListed, unread }: Bounds): Conduct {
  const reach = new Reach(start);
  const deeds = deedsOf(reach, start.load);
  const counts = ({ isSure, module }: Sighting): boolean => isSure && isListed(module.file);
  const place = { file: start.module.file, line: start.definitions[0]?.line };
  const conduct: Conduct = { place, breaches: [], held: [], doubts: [], habits: new Map() };
  const [cause] = unread;

  for (const property of properties) {
    const ofKind = deeds.filter(({ kind }) => kind === KIND_OF[property.kind]);
    const signs = signsOf(property, ofKind, reach);
    const [first] = signs;
    const offence = property.isWanted ? undefined : signs.find(counts);
    if (offence) conduct.breaches.push({ property, place: placeOf(offence), instead: [] });
    else if (!property.isWanted || signs.some(({ module }) => isListed(module.file))) conduct.held.push(property.id);
    else if (first)
      conduct.doubts.push(`"${property.id}" shows only in ${first.module.file}, which "also" does not list.`);
    else if (cause) conduct.doubts.push(`"${property.id}" may be held by a helper, but ${cause}`);
    else conduct.breaches.push({ property, place, instead: namesFor(property, ofKind) });
  }

  for (const deed of deeds.filter((each) => counts(each) && isHabit(each))) {
    const isOnArgument = deed.isVariable && deed.targets.some(({ definition }) => definition.kind === 'parameter');
    const [habit] = habitsOf(deed);
    if (habit && !conduct.habits.has(habit)) conduct.habits.set(habit, { ...placeOf(deed), isOnArgument });
  }
  return { ...conduct, possibleHabits: cause ? undefined : new Set(deeds.flatMap(habitsOf)) };
}

function signsOf({ kind, anyOf, outer = '' }: Property, deeds: Deed[], reach: Reach): Sighting[] {
  if (kind === 'literal') {
    const wanted = anyOf.map((text) => text.toLowerCase());
    return deeds.filter(({ mark }) => wanted.includes(mark.name.toLowerCase()));
  }
  const named = deeds.flatMap((deed) => {
    const match = likeness(deed, kind === 'wraps' ? [outer] : anyOf);
    return match ? { ...deed, isSure: deed.isSure && match === 'same' } : [];
  });
  if (kind !== 'wraps') return named;
  return named.flatMap((call) => {
    const feeders = feedersOf(call, anyOf, reach);
    return feeders.length > 0 ? { ...call, isSure: call.isSure && feeders.some(({ isSure }) => isSure) } : [];
  });
}

/** What a reader needs to see that the code does not merely use another name for the same thing. */
function namesFor({ kind, outer = '' }: Property, deeds: Deed[]): string[] {
  const isTelling = (deed: Deed): boolean => {
    const [name = ''] = deed.names;
    if (kind === 'wraps') return !deed.isHint && likeness(deed, [outer]) !== undefined;
    if (kind === 'literal' || deed.isVariable) return false;
    if (kind === 'calls') return deed.isSure && name.includes('.') && !deed.targets.some(isCode);
    return !deed.isHint || (deed.mark.kind !== 'text' && /(?:Error|Exception)$/.test(name));
  };
  const told = deeds
    .filter(isTelling)
    .map(({ names: [name], mark }) => (kind === 'wraps' ? `${name} on line ${mark.line}` : `${name}`));
  return [...new Set(told)];
}

/** A copy is free to rename its helpers, its classes and its variables, so those say nothing. */
const isHabit = ({ kind, mark, targets, isVariable, names }: Deed): boolean =>
  !targets.some(isCode) &&
  (kind === 'call' ? mark.kind === 'call' && (!isVariable || names.some((name) => name.includes('.'))) : !isVariable);

const habitsOf = ({ kind, names }: { kind: DeedKind; names: string[] }): string[] =>
  kind === 'text' ? [] : names.filter((name) => name !== UNNAMED).map((name) => habitNamed(kind, name));
