// Builders for the examples of the release probes. In their files, {server} is code that serves the example's script.

import type { JsonObject } from './json';

const PROGRAM = '#!/usr/bin/env node\n{server}';
const BIN = { bin: { books: 'main.js' } };

/** A checkout of the npm package books, with these changes to its manifest and its program. */
export const checkoutExample = (manifest: JsonObject = {}, program = PROGRAM): JsonObject => ({
  registry: {},
  files: { 'package.json': { name: 'books', version: '1.0.0', ...BIN, ...manifest }, 'main.js': program },
});

/** The release 1.0.0 of books, named in the settings, beside `others` in the registry. */
export const releaseExample = (manifest: JsonObject = {}, code = '{server}', others: JsonObject = {}): JsonObject => ({
  registry: {
    books: { '1.0.0': { ...BIN, ...manifest, $files: { 'main.js': `#!/usr/bin/env node\n${code}` } } },
    ...others,
  },
  settings: { package: 'npm:books' },
  files: {},
});

/** A repository whose manifest has `version`, with `tags` on its commit, and these releases of it. */
export const historyExample = (
  version: string,
  tags: string[],
  releases: JsonObject,
  files: JsonObject = {},
): JsonObject => ({
  registry: { books: releases },
  settings: { package: 'npm:books' },
  files: { 'package.json': { name: 'books', version }, ...files },
  tags,
});
