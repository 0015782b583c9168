// Builders for the examples of rules, which show only the part of a server that matters.

import type { JsonObject } from './json';

export const toolExample = (changes: JsonObject): JsonObject => ({
  tools: [{ name: 'find_books', inputSchema: { type: 'object', properties: {} }, ...changes }],
});

/** A read-only tool whose calls all give this result. */
export const resultExample = (result: JsonObject, changes: JsonObject = {}): JsonObject => ({
  ...toolExample({ annotations: { readOnlyHint: true }, ...changes }),
  result,
});

/** A read-only tool with a required argument, and what the server does in one case. */
export const callExample = (situation: string, step: JsonObject): JsonObject => ({
  ...toolExample({
    inputSchema: { type: 'object', properties: { author: { type: 'string' } }, required: ['author'] },
    annotations: { readOnlyHint: true },
  }),
  on: { [situation]: step },
});

export const textResult = (text: string): JsonObject => ({ content: [{ type: 'text', text }] });

export const manyToolsExample = (length: number): JsonObject => ({
  tools: Array.from({ length }, (_, n) => ({ name: `get_shelf_${n}`, inputSchema: { type: 'object' } })),
});

export const inputExample = (properties: JsonObject, more: JsonObject = {}): JsonObject =>
  toolExample({ inputSchema: { type: 'object', properties, ...more } });
