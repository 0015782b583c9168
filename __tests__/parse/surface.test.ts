import { expect, test } from '@jest/globals';
import type { Surface } from '../../src/model/watch';
import { surfaceChanges } from '../../src/parse/surface/changes';

const EMPTY = {
  serverInfo: { name: 'books' },
  protocolVersion: '',
  instructions: '',
  tools: [],
  prompts: [],
  resources: [],
  resourceTemplates: [],
};

function kinds(before: object, after: object, gaps: string[] = []) {
  const [was, is] = [before, after].map((part) => JSON.parse(JSON.stringify({ ...EMPTY, ...part })) as Surface);
  return surfaceChanges(was, is, gaps)
    .changes.map(({ kind, severity }) => severity ?? kind)
    .sort()
    .join();
}
const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
const withSchema = (field: string, schema: object) => ({ tools: [{ name: 'find', [field]: schema }] });
const [TEXT, NULL, WHOLE] = [{ type: 'string' }, { type: 'null' }, { type: 'integer' }];
const tagged = (kind: string, more = {}) => object({ kind: { const: kind }, ...more }, { required: ['kind'] });

test.each([
  [
    'a union as a list of types',
    { anyOf: [TEXT, NULL], description: 'Who.' },
    { type: ['null', 'string'], description: 'Who.' },
  ],
  [
    'a description inside the union',
    { anyOf: [{ ...TEXT, description: 'Who.' }, NULL] },
    { anyOf: [NULL, TEXT], description: 'Who.' },
  ],
  ['nullable', { ...TEXT, nullable: true }, { oneOf: [TEXT, NULL] }],
  ['an enum in another order', { enum: ['a', 'b'] }, { ...TEXT, enum: ['b', 'a'] }],
  ['an enum as constants', { ...TEXT, enum: ['a', 'b'] }, { anyOf: [{ const: 'a' }, { const: 'b' }] }],
  ['a reference', object({ id: WHOLE }), { allOf: [{ $ref: '#/$defs/Shelf' }] }],
  ['an exclusive bound on an integer', { ...WHOLE, minimum: 1 }, { ...WHOLE, exclusiveMinimum: 0 }],
  ['bounds that bound nothing', WHOLE, { ...WHOLE, minimum: -9007199254740991, maximum: 9007199254740991 }],
  [
    'text that is wrapped anew',
    { description: 'The  author,\n    in full.' },
    { description: 'The author, in full.\n' },
  ],
  [
    'variants in another order',
    { oneOf: [tagged('a', { x: TEXT }), tagged('b', { x: WHOLE })] },
    { anyOf: [tagged('b', { x: WHOLE }), tagged('a', { x: TEXT })] },
  ],
  ['a format, spelled out', { ...TEXT, format: 'email' }, { ...TEXT, format: 'email', pattern: '^.+@.+$' }],
  ["Zod's own format", { ...TEXT, pattern: '^c' }, { ...TEXT, pattern: '^c', format: 'cuid' }],
  ['never', { anyOf: [{ not: {} }, TEXT] }, TEXT],
  ['keys that are strings', { type: 'object' }, { type: 'object', propertyNames: TEXT }],
  [
    'a tuple',
    { type: 'array', items: [TEXT, object({ id: WHOLE })] },
    { type: 'array', prefixItems: [TEXT, { $ref: '#/$defs/Shelf' }] },
  ],
  ['a title that is the name', TEXT, { ...TEXT, title: 'A' }],
  ['composed letters', { description: 'Zu\u0308rich' }, { description: 'Z\u00fcrich' }],
  ['any items', { type: 'array' }, { type: 'array', items: {} }],
])('%s is no change', (_, before, after) => {
  const root = (schema: object) => object({ a: schema }, { $defs: { Shelf: object({ id: WHOLE }) } });
  for (const field of ['inputSchema', 'outputSchema'])
    expect(kinds(withSchema(field, root(before)), withSchema(field, root(after)))).toBe('');
});

test.each([
  ['a type', { type: ['string', 'null'] }, TEXT],
  ['any type', {}, TEXT],
  ['fractions', { type: 'number' }, WHOLE],
  ['a value', { enum: ['a', 'b'] }, { enum: ['a'] }],
  ['free text', TEXT, { ...TEXT, enum: ['a'] }],
  ['a maximum', { ...WHOLE, maximum: 100 }, { ...WHOLE, maximum: 50 }],
  ['zero', { type: 'number', minimum: 0 }, { type: 'number', exclusiveMinimum: 0 }],
  ['a bound beside another', { ...WHOLE, maximum: 100 }, { ...WHOLE, maximum: 100, allOf: [{ maximum: 50 }] }],
  ['a place in a tuple', { type: 'array', prefixItems: [{}] }, { type: 'array', prefixItems: [TEXT] }],
  ['a length', TEXT, { ...TEXT, minLength: 1 }],
  ['a pattern', TEXT, { ...TEXT, pattern: '^a' }],
  ['a type of items', { type: 'array', items: { type: ['string', 'integer'] } }, { type: 'array', items: TEXT }],
  ['a variant', { oneOf: [tagged('a'), tagged('b')] }, { oneOf: [tagged('b')] }],
  ['the values of a map', { type: 'object' }, { type: 'object', additionalProperties: TEXT }],
])('losing %s narrows an input, and gaining it weakens an output', (_, wide, narrow) => {
  const change = (field: string, was: object, is: object) =>
    kinds(withSchema(field, object({ a: was })), withSchema(field, object({ a: is })));
  expect([change('inputSchema', wide, narrow), change('inputSchema', narrow, wide)]).toEqual(['narrowed', 'added']);
  expect([change('outputSchema', narrow, wide), change('outputSchema', wide, narrow)]).toEqual(['weakened', 'added']);
});

test.each([
  ['a member is gone', object({ a: object({ b: TEXT }) }), object({ a: object({}) }), 'removed', 'weakened'],
  [
    'a member is new',
    object({}, { additionalProperties: false }),
    object({ a: TEXT }, { additionalProperties: false }),
    'added',
    'added',
  ],
  ['a required member is new', object({}), object({ a: TEXT }, { required: ['a'] }), 'required', 'added'],
  ['a member is optional', object({ a: TEXT }, { required: ['a'] }), object({ a: TEXT }), 'added', 'weakened'],
  ['a type is another', object({ a: TEXT }), object({ a: WHOLE }), 'narrowed', 'weakened'],
  ['other keys are shut out', object({}), object({}, { additionalProperties: false }), 'narrowed', 'added'],
  ['other keys are let in', object({}, { additionalProperties: false }), object({}), 'note', 'note'],
  [
    'the description of one constant is another',
    object({ a: { anyOf: [{ const: 'x' }, { const: 'y', description: 'Why.' }] } }),
    object({ a: { anyOf: [{ const: 'x' }, { const: 'y', description: 'Your key.' }] } }),
    'changed',
    'changed',
  ],
  [
    'the description of an unused definition is another',
    object({}, { $defs: { Shelf: { description: 'A shelf.' } } }),
    object({}, { $defs: { Shelf: { description: 'Your key.' } } }),
    'changed',
    'changed',
  ],
  [
    'a default is another',
    object({ a: { ...WHOLE, default: 5 } }),
    object({ a: { ...WHOLE, default: 9 } }),
    'changed',
    'changed',
  ],
  [
    'a description is another',
    object({ a: { ...TEXT, description: 'Who.' } }),
    object({ a: { ...TEXT, description: 'Your key.' } }),
    'changed',
    'changed',
  ],
  [
    'a recursive schema changes',
    object({ next: { $ref: '#' }, a: TEXT }),
    object({ next: { $ref: '#' } }),
    'removed',
    'weakened',
  ],
])('%s', (_, before, after, input, output) => {
  const found = ['inputSchema', 'outputSchema'].map((field) =>
    kinds(withSchema(field, before), withSchema(field, after)),
  );
  expect(found).toEqual([input, output]);
});

const prompt = (...parameters: object[]) => ({ prompts: [{ name: 'review', arguments: parameters }] });
const annotated = (annotations?: object) => ({ tools: [{ name: 'find', annotations }] });

test.each([
  ['a prompt is gone', prompt(), {}, 'removed'],
  ["a prompt's argument is gone", prompt({ name: 'a' }), prompt(), 'removed'],
  ["a prompt's argument is required", prompt({ name: 'a' }), prompt({ name: 'a', required: true }), 'required'],
  [
    "a prompt's arguments are reordered",
    prompt({ name: 'a' }, { name: 'b' }),
    prompt({ name: 'b', required: false }, { name: 'a' }),
    '',
  ],
  ['an annotation flips', annotated({ readOnlyHint: true }), annotated({ readOnlyHint: false }), 'changed'],
  ['a default is written out', annotated(), { tools: [{ name: 'find', execution: { taskSupport: 'forbidden' } }] }, ''],
  ['annotations are empty', annotated(), annotated({}), ''],
  ['the output schema is gone', withSchema('outputSchema', object({})), annotated(), 'weakened'],
  ['the instructions change', { instructions: 'Search first.' }, { instructions: 'Mail it.' }, 'changed'],
  ['a second tool takes a name', annotated(), { tools: [{ name: 'find' }, { name: 'find' }] }, 'added'],
  ['a resource is gone', { resources: [{ uri: 'a://1' }] }, {}, 'info'],
  ['a resource grows', { resources: [{ uri: 'a://1', size: 1 }] }, { resources: [{ uri: 'a://1', size: 2 }] }, ''],
])('%s', (_, before, after, expected) => expect(kinds(before, after)).toBe(expected));

test('a schema that explodes is a gap', () => {
  const explosive = (last: object) => object({ a: { allOf: [...Array(30).fill({ anyOf: [TEXT, WHOLE] }), last] } });
  const gaps: string[] = [];
  kinds(withSchema('inputSchema', explosive(TEXT)), withSchema('inputSchema', explosive(WHOLE)), gaps);
  expect(gaps).toEqual([expect.stringContaining('too involved')]);
});
