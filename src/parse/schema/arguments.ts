import { generateSync, type JsonSchema } from 'json-schema-faker';
import type { Call } from '../../model/facts';
import { isObject, type Json, type JsonObject, objectOf, own, stringsOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { OUT_OF_TIME, withCpuLimit } from '../cpu-limit';
import { valueAt } from '../json';
import { typesOf } from './nodes';

const HOST = 'example.invalid';
const ADDRESS = `https://${HOST}/`;
/** Values that reach no one: reserved names and documentation addresses. */
const BY_FORMAT: Record<string, string> = {
  uri: ADDRESS,
  url: ADDRESS,
  iri: ADDRESS,
  'uri-reference': ADDRESS,
  'iri-reference': ADDRESS,
  'uri-template': ADDRESS,
  email: `user@${HOST}`,
  'idn-email': `user@${HOST}`,
  hostname: HOST,
  'idn-hostname': HOST,
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  date: '2024-01-15',
  'date-time': '2024-01-15T12:00:00Z',
};
const BY_NAME: [RegExp, string][] = [
  [/(?:url|uri|link|endpoint)s?$/i, ADDRESS],
  [/e-?mails?$/i, `user@${HOST}`],
  [/(?:host(?:_?name)?|domain)s?$/i, HOST],
];
const REAL_HOST = /:\/\/(?![\w.-]*\.invalid(?![\w.-]))/;
const MAPS = ['properties', '$defs', 'definitions'];
const NESTED = ['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf'];

/** The least that `schema` requires, the same on every run. Undefined where nothing harmless can be made up. */
export function validArguments(schema: JsonObject): JsonObject | undefined {
  const options = { seed: 1, optionalsProbability: 0, maxDefaultItems: 1, useDefaultValue: true, maxDepth: 8 };
  try {
    const made = withCpuLimit(LIMITS.validationMs, () => generateSync(modest(schema, '') as JsonSchema, options));
    if (made === OUT_OF_TIME || !isObject(made)) return undefined;
    const text = JSON.stringify(made);
    return text.length > LIMITS.argumentBytes || REAL_HOST.test(text) ? undefined : made;
  } catch {
    return undefined;
  }
}

/** A copy of the schema that leads the generator to small, plain values: a random number may be seconds to sleep. */
function modest(schema: Json | undefined, name: string): Json | undefined {
  if (Array.isArray(schema)) return schema.map((item) => modest(item, name) ?? null);
  if (!isObject(schema)) return schema;
  const copy: JsonObject = { ...schema, $schema: undefined, default: undefined };
  for (const key of NESTED) copy[key] = modest(schema[key], name);
  for (const key of MAPS.filter((map) => isObject(schema[map]))) {
    const entries = Object.entries(objectOf(schema[key]));
    copy[key] = Object.fromEntries(entries.map(([child, below]) => [child, modest(below, child)]));
  }
  if (isObject(schema.properties)) copy.additionalProperties = false;
  if (schema.type === 'array' && schema.maxItems !== 0) copy.maxItems = copy.minItems = Number(schema.minItems) || 1;
  if (schema.const === undefined && schema.$ref === undefined) copy.default = plainValue(schema, name);
  return Object.fromEntries(Object.entries(copy).filter(([, value]) => value !== undefined));
}

function plainValue(schema: JsonObject, name: string): Json | undefined {
  if (Array.isArray(schema.enum)) return schema.enum[0];
  const [type] = typesOf(schema).filter((candidate) => candidate !== 'null');
  if (type === 'boolean') return false;
  if (type === 'string') return plainText(schema, name);
  if ((type !== 'number' && type !== 'integer') || schema.multipleOf !== undefined) return undefined;
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  return [1, Math.ceil(Number(minimum)), Math.floor(Number(exclusiveMinimum)) + 1].find(
    (value) =>
      Number.isFinite(value) &&
      value >= Number(minimum) &&
      value <= Number(maximum) &&
      value > Number(exclusiveMinimum) &&
      value < Number(exclusiveMaximum),
  );
}

function plainText(schema: JsonObject, name: string): string | undefined {
  const { format, pattern, minLength = 0, maxLength = Infinity } = schema;
  const reserved = own(BY_FORMAT, textOf(format)) ?? BY_NAME.find(([hint]) => hint.test(name))?.[1];
  const candidates = reserved ? [reserved] : [textOf(schema.default), ...(format ? [] : ['example', ADDRESS])];
  return candidates.find(
    (text) =>
      text !== '' &&
      text.length >= Number(minLength) &&
      text.length <= Number(maxLength) &&
      !REAL_HOST.test(text) &&
      new RegExp(textOf(pattern)).test(text),
  );
}

/** Valid arguments with one fault each: a required one left out, and one of a type that no SDK converts. */
export function invalidArguments(
  schema: JsonObject,
  valid: JsonObject,
): Pick<Call, 'purpose' | 'arguments' | 'broken'>[] {
  const properties = objectOf(schema.properties);
  const schemaOf = (name: string): JsonObject => {
    const property = objectOf(own(properties, name));
    const reference = textOf(property.$ref);
    return reference.startsWith('#/') ? { ...objectOf(valueAt(schema, reference.slice(1))), ...property } : property;
  };
  const required = stringsOf(schema.required).filter((name) => Object.hasOwn(properties, name));
  const calls: ReturnType<typeof invalidArguments> = [];

  // Some generators list a parameter as required although it has a default, or takes any value and so none.
  const missing = required.find((name) => schemaOf(name).default === undefined && typesOf(schemaOf(name)).length > 0);
  if (missing !== undefined) {
    const rest = Object.entries(valid).filter(([name]) => name !== missing);
    calls.push({ purpose: 'missing', arguments: Object.fromEntries(rest), broken: { name: missing, required: true } });
  }
  const mistyped = [...required, ...Object.keys(properties)].find((name) => wrongValue(schemaOf(name)) !== undefined);
  if (mistyped !== undefined) {
    const broken = { name: mistyped, required: required.includes(mistyped) };
    calls.push({ purpose: 'mistyped', arguments: { ...valid, [mistyped]: wrongValue(schemaOf(mistyped)) }, broken });
  }
  return calls;
}

function wrongValue(schema: JsonObject): Json | undefined {
  const types = typesOf(schema);
  if (types.length === 0) return undefined;
  if (!types.includes('object')) return { unexpected: true };
  return types.length === 1 ? 7 : undefined;
}
