// A schema by its meaning, so that two spellings of one thing compare as equal.

import { arrayOf, isObject, type Json, type JsonObject, objectOf, stringsOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { keyOf } from '../canonical';
import { typeOf } from '../json';
import { fitsType, typesOf } from '../schema/nodes';
import { schemaTree } from '../schema/tree';

/** One of the alternatives that a schema admits: one type or any, with no reference, union or `const` left. */
export interface Shape extends JsonObject {
  type: string;
}

export class TooInvolved extends Error {}

const ANY = 'any';
const BOUND = /^(?:min|max|exclusiveM)/;
/** Zod 4 names its own checks as formats. No validator knows them, and their pattern stands beside them. */
const ZOD_FORMATS =
  /^(?:starts_with|ends_with|includes|lowercase|uppercase|base64(?:url)?|cuid2?|ulid|xid|ksuid|nanoid|emoji|jwt|e164|cidrv[46])$/;

export class ShapeReader {
  private readonly targets = new Map<JsonObject, JsonObject>();
  private steps = 0;

  constructor(root: JsonObject) {
    for (const { schema, target } of schemaTree(root).nodes)
      if (typeof target === 'object') this.targets.set(schema, target.schema);
  }

  /** Throws TooInvolved. */
  shapesOf(schema: Json | undefined): Shape[] {
    const shapes = this.flattened(schema, []).map(plainlySpelled).flatMap(byType);
    // A union of constants is an enum.
    const enums = new Map<string, Shape>();
    return shapes.filter((shape) => {
      const first = shape.enum ? enums.get(shape.type) : undefined;
      if (first) first.enum = [...arrayOf(first.enum), ...arrayOf(shape.enum)];
      else if (shape.enum) enums.set(shape.type, shape);
      return !first;
    });
  }

  spend(steps = 1): void {
    if ((this.steps += steps) > LIMITS.comparedSchemas) throw new TooInvolved();
  }

  private flattened(schema: Json | undefined, above: JsonObject[]): JsonObject[] {
    if (schema === false || (isObject(schema) && keyOf(schema.not) === '{}')) return [];
    if (!isObject(schema) || above.includes(schema)) return [{}];
    if (above.length > LIMITS.schemaDepth) throw new TooInvolved();
    const { allOf, anyOf, oneOf, ...rest } = schema;
    const target = this.targets.get(schema);
    if (target) delete rest.$ref;
    const inner = (each: Json): JsonObject[] => this.flattened(each, [...above, schema]);
    const factors = [
      ...[...(target ? [target] : []), ...arrayOf(allOf)].map(inner),
      ...[anyOf, oneOf].flatMap((union) => (Array.isArray(union) ? [union.flatMap(inner)] : [])),
    ];
    return factors.reduce(
      (products, factor) => {
        this.spend(products.length * factor.length);
        return products.flatMap((product) => factor.map((each) => joined(each, product)));
      },
      [rest],
    );
  }
}

function joined(inner: JsonObject, outer: JsonObject): JsonObject {
  const both = { ...inner, ...outer };
  if (inner.type && outer.type) both.type = typesOf(outer).length < typesOf(inner).length ? outer.type : inner.type;
  if (inner.properties && outer.properties)
    both.properties = { ...objectOf(outer.properties), ...objectOf(inner.properties) };
  if (inner.required && outer.required) both.required = [...stringsOf(inner.required), ...stringsOf(outer.required)];
  for (const [keyword, bound] of Object.entries(inner)) {
    const [stricter, other] = [/^(?:min|exclusiveMin)/.test(keyword) ? Math.max : Math.min, outer[keyword]];
    if (BOUND.test(keyword) && typeof bound === 'number' && typeof other === 'number')
      both[keyword] = stricter(bound, other);
  }
  return both;
}

/** One spelling for what versions of Zod and the dialects write in several, and without what constrains nothing. */
function plainlySpelled({ additionalItems, ...schema }: JsonObject): JsonObject {
  if (keyOf(schema.propertyNames) === keyOf({ type: 'string' })) delete schema.propertyNames;
  if (ZOD_FORMATS.test(textOf(schema.format))) delete schema.format;
  return Array.isArray(schema.items) ? { ...schema, prefixItems: schema.items, items: additionalItems } : schema;
}

function byType({ const: only, nullable, ...schema }: JsonObject): Shape[] {
  const values = only === undefined ? schema.enum : [only];
  const named = typesOf(schema);
  const implied = Array.isArray(values) ? values.map(narrowestType) : [schema.properties ? 'object' : ANY];
  return [...new Set([...(named.length > 0 ? named : implied), ...(nullable === true ? ['null'] : [])])].flatMap(
    (type): Shape[] => {
      if (!Array.isArray(values)) return [{ ...schema, type }];
      const fitting = values.filter((value) => fitsType({ type }, value));
      return fitting.length > 0 ? [{ ...schema, type, enum: type === 'null' ? undefined : fitting }] : [];
    },
  );
}

const narrowestType = (value: Json): string => (Number.isInteger(value) ? 'integer' : typeOf(value));

/** Every value of the type of `inner` is of the type of `outer`. */
export const covers = (outer: Shape, inner: Shape): boolean =>
  outer.type === inner.type ||
  outer.type === ANY ||
  (outer.type === 'number' && inner.type === 'integer') ||
  (Array.isArray(inner.enum) && inner.enum.every((value) => fitsType(outer, value)));
