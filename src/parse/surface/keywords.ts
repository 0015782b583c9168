// What differs between two shapes of one type, apart from their parts.

import { arrayOf, type Json, type JsonObject } from '../../model/json';
import { keyOf, wordingOf } from '../canonical';
import { listed, shown } from '../text/wording';

/** `narrower` admits fewer values than before, `wider` more. Of `other` that cannot be told, or it is no constraint. */
export interface Difference {
  way: 'narrower' | 'wider' | 'other';
  keyword: string;
  /** A predicate, such as `no longer admits "red"`. */
  says: string;
  before?: Json;
  after?: Json;
}

/** Each with the sign that makes a larger value the stricter one, and the value that bounds nothing. */
const BOUNDS: Record<string, [sign: number, none: number]> = {
  minimum: [1, -Number.MAX_SAFE_INTEGER],
  maximum: [-1, Number.MAX_SAFE_INTEGER],
  minLength: [1, 0],
  maxLength: [-1, Number.MAX_SAFE_INTEGER],
  minItems: [1, 0],
  maxItems: [-1, Number.MAX_SAFE_INTEGER],
  minProperties: [1, 0],
  maxProperties: [-1, Number.MAX_SAFE_INTEGER],
};
const EXCLUSIVE: Record<string, string> = { minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' };
const CONSTRAINTS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not', 'contains'];
export const TEXTS = ['description', 'title', 'default', 'examples', 'deprecated'];
const COMPARED_ELSEWHERE =
  /^(?:type|enum|properties|required|items|prefixItems|additionalProperties|exclusiveM\w+|\$schema|\$id|\$anchor|\$defs|definitions|discriminator)$/;

export function keywordDifferences(before: JsonObject, after: JsonObject): Difference[] {
  // Zod 4 spells out as a pattern what Zod 3 left to the format.
  const isSpelledOut =
    !(before.pattern && after.pattern) &&
    ['format', 'contentEncoding'].some((keyword) => before[keyword] && before[keyword] === after[keyword]);
  const others = [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter(
      (keyword) => !COMPARED_ELSEWHERE.test(keyword) && !Object.hasOwn(BOUNDS, keyword) && !TEXTS.includes(keyword),
    )
    .filter((keyword) => keyword !== 'pattern' || !isSpelledOut);
  return [
    ...enumDifferences(before.enum, after.enum),
    ...Object.keys(BOUNDS).flatMap((keyword) => boundDifference(keyword, before, after) ?? []),
    ...others.flatMap((keyword) => otherDifference(keyword, before, after) ?? []),
  ];
}

function enumDifferences(before: Json | undefined, after: Json | undefined): Difference[] {
  const base = { keyword: 'enum', before, after };
  const quoted = (values: Json[]): string => listed(values.map((value) => shown(value, 40)));
  if (!before) return after ? [{ ...base, way: 'narrower', says: `now admits only ${quoted(arrayOf(after))}` }] : [];
  if (!after) return [{ ...base, way: 'wider', says: 'is no longer held to a list of values' }];
  const lacking = (values: Json, others: Json): Json[] => {
    const known = new Set(arrayOf(others).map(keyOf));
    return arrayOf(values).filter((value) => !known.has(keyOf(value)));
  };
  const [lost, gained] = [lacking(before, after), lacking(after, before)];
  return [
    ...(lost.length > 0 ? [{ ...base, way: 'narrower' as const, says: `no longer admits ${quoted(lost)}` }] : []),
    ...(gained.length > 0 ? [{ ...base, way: 'wider' as const, says: `now also admits ${quoted(gained)}` }] : []),
  ];
}

function boundDifference(keyword: string, before: JsonObject, after: JsonObject): Difference | undefined {
  const [sign = 1, none = 0] = BOUNDS[keyword] ?? [];
  const exclusive = EXCLUSIVE[keyword] ?? keyword;
  /** The bound, and whether it shuts its own value out. */
  const strictnessOf = (shape: JsonObject): [number, number] => {
    const [plain, strict] = [shape[keyword], exclusive === keyword ? undefined : shape[exclusive]];
    const closed = Math.max(sign * (typeof plain === 'number' ? plain : none), sign * none);
    const open = typeof strict === 'number' ? sign * strict : strict === true ? closed : -Infinity;
    return open < closed ? [closed, 0] : shape.type === 'integer' ? [Math.floor(open) + 1, 0] : [open, 1];
  };
  const [[was, wasOpen], [is, isOpen]] = [strictnessOf(before), strictnessOf(after)];
  const stricter = is - was || isOpen - wasOpen;
  if (stricter === 0) return undefined;
  const written = (shape: JsonObject): JsonObject => ({ [keyword]: shape[keyword], [exclusive]: shape[exclusive] });
  return {
    way: stricter > 0 ? 'narrower' : 'wider',
    keyword,
    says: `has a ${stricter > 0 ? 'stricter' : 'looser'} ${keyword}`,
    before: written(before),
    after: written(after),
  };
}

export function otherDifference(keyword: string, old: JsonObject, now: JsonObject): Difference | undefined {
  const isConstraint = CONSTRAINTS.includes(keyword);
  const [before, after] = [old, now].map((shape) =>
    !Object.hasOwn(shape, keyword) || (keyword === 'uniqueItems' && !shape[keyword]) ? undefined : shape[keyword],
  );
  const [was, is] = [before, after].map(isConstraint ? keyOf : wordingOf);
  if (was === is) return undefined;
  const base = { keyword, before, after };
  if (!was) return { ...base, way: isConstraint ? 'narrower' : 'other', says: `has gained a "${keyword}"` };
  if (!is) return { ...base, way: isConstraint ? 'wider' : 'other', says: `has lost its "${keyword}"` };
  return { ...base, way: 'other', says: `has another "${keyword}"` };
}
