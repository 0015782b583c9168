// An endpoint's paths and types against those of its fixture.

import { ITEM, type Shape, type ShapeChange } from '../../model/upstream';
import { ANY_KEY } from './document-sink';
import { totalOf } from './shape';

export interface Comparison {
  /** How many paths both sides have. */
  compared: number;
  changes: Omit<ShapeChange, 'endpoint'>[];
  /** Paths that are only null or empty on one side, so that nothing below them could be compared. */
  blind: string[];
}

/** A field that a fixture has in some objects is taken to be gone if its absence is less likely than this. */
const BY_CHANCE = 0.01;
const NONE = new Map<string, number>();

const typesOf = ({ types }: Shape): string[] => [...types.keys()].filter((type) => type !== 'null');
const objectsIn = ({ types }: Shape): number => types.get('object') ?? 0;

export function compareShapes(recorded: Shape, live: Shape): Comparison {
  const comparison: Comparison = { compared: -1, changes: [], blind: [] };
  compare(recorded, live, '', comparison);
  return comparison;
}

function compare(recorded: Shape, live: Shape, path: string, into: Comparison): void {
  into.compared++;
  const [before, now] = [typesOf(recorded), typesOf(live)];
  if (before.length === 0 || now.length === 0) {
    if (before.length + now.length > 0) into.blind.push(path);
    return;
  }
  if (now.some((type) => !before.includes(type)))
    into.changes.push({
      kind: 'retyped',
      path,
      before: recorded.types,
      now: live.types,
      newNames: [],
      mayBeOptional: false,
    });
  if (recorded.items && live.items) compare(recorded.items, live.items, path + ITEM, into);
  else if ((recorded.items ?? live.items) && before.includes('array') && now.includes('array')) into.blind.push(path);
  if (objectsIn(recorded) > 0 && objectsIn(live) > 0) compareFields(recorded, live, path, into);
}

function compareFields(recorded: Shape, live: Shape, path: string, into: Comparison): void {
  const pathTo = (name: string): string => (path ? `${path}.${name}` : name);
  // At the top of a fixture, a name that starts with "_" may be a remark.
  const isField = (name: string): boolean => name !== ANY_KEY && (path !== '' || !name.startsWith('_'));
  const newNames = [...live.fields.keys()].filter((name) => isField(name) && !recorded.fields.has(name));
  for (const [name, field] of recorded.fields) {
    const now = live.fields.get(name);
    // How deep the coordinates of GeoJSON nest goes by the kind of geometry, which is a value.
    const isGeometry =
      name === 'coordinates' && recorded.fields.has('type') && now?.types.has('array') && field.types.has('array');
    if (now && !isGeometry) compare(field, now, pathTo(name), into);
    if (!now && name === ANY_KEY) into.blind.push(path);
    if (now || !isField(name)) continue;
    const chance = (1 - totalOf(field) / objectsIn(recorded)) ** objectsIn(live);
    const mayBeOptional = chance > BY_CHANCE || isKeyedByName(recorded);
    into.changes.push({ kind: 'removed', path: pathTo(name), before: field.types, now: NONE, newNames, mayBeOptional });
  }
  for (const name of newNames) {
    const now = live.fields.get(name)?.types ?? NONE;
    into.changes.push({ kind: 'added', path: pathTo(name), before: NONE, now, newNames: [], mayBeOptional: false });
  }
}

/** Three or more objects with the same fields, and nothing else, are likely members under their own names. */
function isKeyedByName({ fields }: Shape): boolean {
  const outlines = new Set([...fields.values()].map((member) => [...member.fields.keys()].sort().join()));
  return fields.size >= 3 && outlines.size === 1 && !outlines.has('');
}
