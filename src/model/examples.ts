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

/** A read-only tool that does something with its text argument, or fails with `failure` after one ordinary call. */
export const carelessExample = (script: JsonObject, failure?: string): JsonObject => ({
  ...toolExample({
    inputSchema: { type: 'object', properties: { shelf: { type: 'string' } } },
    annotations: { readOnlyHint: true },
  }),
  ...script,
  ...(failure && { on: { 'tools/call': [{}, { result: { ...textResult(failure), isError: true } }] } }),
});

export const textResult = (text: string): JsonObject => ({ content: [{ type: 'text', text }] });

export const manyToolsExample = (length: number): JsonObject => ({
  tools: Array.from({ length }, (_, n) => ({ name: `get_shelf_${n}`, inputSchema: { type: 'object' } })),
});

export const inputExample = (properties: JsonObject, more: JsonObject = {}): JsonObject =>
  toolExample({ inputSchema: { type: 'object', properties, ...more } });

/** An npm project at 1.2.0 that requires zod ^4.1.0, with what its lockfile says of that. */
export const npmExample = (recorded: JsonObject, locked: string, version = '1.2.0'): JsonObject => ({
  files: {
    'package.json': { name: 'books', version: '1.2.0', dependencies: { zod: '^4.1.0' } },
    'package-lock.json': {
      packages: { '': { version, dependencies: recorded }, 'node_modules/zod': { version: locked } },
    },
  },
});

/** A Python project with one live test, and a workflow with these triggers and steps. */
export const liveExample = (on: JsonObject, ...steps: JsonObject[]): JsonObject => ({
  files: {
    'tests/test_source.py': '@pytest.mark.live\ndef test_source(): ...\n',
    '.github/workflows/live.yml': { on, jobs: { live: { steps } } },
  },
});

/** A server with one tool, and a snapshot in which that tool was otherwise. */
export const driftExample = (was: JsonObject, is: JsonObject): JsonObject => ({
  ...toolExample(is),
  initialize: {},
  files: { 'mcp-steward.snapshot.json': { schemaVersion: 1, ...toolExample(was) } },
});

export const parameterExample = (field: string, author: JsonObject, required: string[] = []): JsonObject => ({
  [field]: { type: 'object', properties: { author }, required },
});

/** One declared call, and the text that it gets. */
export const contractExample = (declared: JsonObject, text: string): JsonObject => ({
  ...resultExample(textResult(text)),
  settings: { contract: [{ tool: 'find_books', ...declared }] },
});

/** A project whose GitHub is a stand-in with these pages of one repository. */
export const githubExample = (readme: string, pages: JsonObject): JsonObject => ({
  files: { 'README.md': readme },
  env: { GITHUB_API_URL: '{web}', GITHUB_REPOSITORY: 'example/books' },
  web: Object.fromEntries(Object.entries(pages).map(([path, page]) => [`/repos/example/books/${path}`, page])),
});

export const pinExample = (tag: string, pages: JsonObject): JsonObject =>
  githubExample(`[Guide](https://github.com/example/books/tree/${tag}/docs)`, pages);

export const pullExample = (state: string, checks: number): JsonObject =>
  githubExample('# Books', {
    pulls: [{ number: 7 }],
    'pulls/7': {
      title: 'Add loans',
      mergeable_state: state,
      head: { sha: 'c0ffee' },
      updated_at: '2026-01-05T10:00:00Z',
    },
    'commits/c0ffee/check-runs': { total_count: checks },
  });

export const WEEKLY = { schedule: [{ cron: '0 6 * * 1' }], workflow_dispatch: null };
