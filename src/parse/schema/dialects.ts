import type { ErrorObject } from 'ajv';
import { validateSchema as in2019 } from '../../../generated/2019-09.cjs';
import { validateSchema as in2020 } from '../../../generated/2020-12.cjs';
import { validateSchema as inDraft07 } from '../../../generated/draft-07.cjs';
import { type JsonObject, textOf } from '../../model/json';
import { NEWEST_LEGACY_REVISION } from '../../model/revisions';
import type { SchemaProblem } from '../../model/schema';
import { keysOf, valueAt } from '../json';

/** Draft 6 is read as draft 7, which only added keywords. So is draft 4, but for its boolean bounds. */
const VALIDATORS = { 'draft-04': inDraft07, 'draft-07': inDraft07, '2019-09': in2019, '2020-12': in2020 };
export type Dialect = keyof typeof VALIDATORS;

/** The dialects in which a schema may be read. None if it declares one that we do not know. */
export function dialectsOf({ $schema }: JsonObject, revision: string): Dialect[] {
  const declared = textOf($schema);
  if (/json-schema\.org\/draft-0[67]\//.test(declared)) return ['draft-07'];
  const named = /json-schema\.org\/(?:draft\/)?(draft-04|2019-09|2020-12)\//.exec(declared)?.[1];
  if (named) return [named as Dialect];
  if (declared && !/json-schema\.org\/schema#?$/.test(declared)) return [];
  // Earlier revisions name no default.
  return revision >= NEWEST_LEGACY_REVISION ? ['2020-12'] : ['2020-12', 'draft-07'];
}

const known = new Map<Dialect, WeakMap<JsonObject, SchemaProblem[]>>();
const NONE: SchemaProblem[] = [];

/** Each place at which a schema breaks a dialect's meta-schema. */
export function problemsIn(schema: JsonObject, dialect: Dialect): SchemaProblem[] {
  const cache = known.get(dialect) ?? new WeakMap<JsonObject, SchemaProblem[]>();
  known.set(dialect, cache);
  const validate = VALIDATORS[dialect];
  const problems = cache.get(schema) ?? (validate(schema) ? NONE : explained(schema, validate.errors ?? []));
  cache.set(schema, problems);
  const isOldBound = ({ pointer, value }: SchemaProblem): boolean =>
    typeof value === 'boolean' && /\/exclusiveM(?:in|ax)imum$/.test(pointer);
  return dialect === 'draft-04' ? problems.filter((problem) => !isOldBound(problem)) : problems;
}

/** What makes a schema invalid in every dialect that it may be read in. Draft 7 only advises on an enum's length. */
export function invalidities(schema: JsonObject, dialects: Dialect[]): SchemaProblem[] {
  let fewest: SchemaProblem[] | undefined;
  for (const dialect of dialects) {
    const problems = problemsIn(schema, dialect).filter(
      ({ pointer, value }) => !(pointer.endsWith('/enum') && Array.isArray(value)),
    );
    if (!fewest || problems.length < fewest.length) fewest = problems;
    if (fewest.length === 0) break;
  }
  return fewest ?? NONE;
}

/** One problem a place. A union in the meta-schema also fails at every level above the real fault. */
function explained(schema: JsonObject, errors: ErrorObject[]): SchemaProblem[] {
  const byPlace = new Map<string, ErrorObject>();
  const above = new Set<string>();
  for (const error of errors) {
    const place = error.instancePath;
    if (!byPlace.has(place)) byPlace.set(place, error);
    for (let up = place; up && !above.has((up = up.slice(0, up.lastIndexOf('/'))));) above.add(up);
  }
  return [...byPlace]
    .filter(([pointer]) => !above.has(pointer))
    .map(([pointer, error]) => ({ pointer, message: demandOf(error), value: valueAt(schema, pointer) }));
}

function demandOf({ instancePath, keyword, params, message }: ErrorObject): string {
  const name = /^\d+$/.test(keysOf(instancePath).at(-1) ?? '') ? 'this entry' : `"${keysOf(instancePath).at(-1)}"`;
  if (keyword === 'enum') return `${name} must be one of ${(params.allowedValues as string[]).join(', ')}`;
  if (keyword !== 'type') return `${name} ${message?.replace('NOT', 'not').replace(/ \(items ##.*/, '')}`;
  const type = String(params.type);
  return `${name} must be ${type === 'object,boolean' ? 'one schema' : `of type ${type}`}`;
}
