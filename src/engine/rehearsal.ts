// Functions, regular expressions and validators compile when they first run. A made-up audit runs them while the server boots.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../collect/collector';
import type { JsonObject } from '../model/json';
import type { Options } from '../model/options';
import { savedTarget } from '../parse/saved-lists';

const BOOKS: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  type: 'object',
  properties: {
    shelf: { type: 'string', description: 'The name of a shelf that the user gave, e.g. "poetry".' },
    books: {
      type: 'array',
      description: 'An array of the books to add',
      items: {
        type: 'object',
        properties: {
          title: { type: 'string' },
          // These two names set off the cues for parameter names.
          contents: { type: 'string' },
          copy: { type: 'string' },
          year: { type: 'integer', minimum: 0 },
        },
        required: ['title'],
        additionalProperties: false,
      },
    },
  },
  required: ['books'],
};

const TOOLS = Object.entries({
  find_books: 'Search for the books of one author, by a query. Use add_books before you call it.',
  add_books: 'Create new books in the library, and read or open the entire file. Returns a URL.',
  drop_books:
    'Delete books and their associated notes from the library. Invalid input: expected string, received undefined. Do not keep all the data.',
}).map(([name, description]) => ({
  name,
  description,
  inputSchema: BOOKS,
  outputSchema: BOOKS,
  annotations: { readOnlyHint: name === 'find_books' },
}));

const JUDGED = ['schema', 'compat', 'security', 'quality'].map((name) => ({ name, origin: '' }));
let isDone = false;

/** It only saves time: a failure here would show again in the real audit. */
export async function rehearse(context: Context, audit: (standIn: Context) => Promise<unknown>): Promise<void> {
  const { options } = context;
  if (isDone || options.target?.transport !== 'stdio' || options.only.length > 0) return;
  isDone = true;
  // Input that is waiting goes first each time: a handshake may need its next message.
  await nextTurn();
  await audit({ ...context, options: standIn(options), project: () => Promise.resolve(undefined) }).catch(
    () => undefined,
  );
  await nextTurn();
  if (options.calls !== 'none') await rehearseCall().catch(() => undefined);
}

async function rehearseCall(): Promise<void> {
  const [{ invalidArguments, validArguments }, { validate }] = await Promise.all([
    import('../parse/schema/arguments'),
    import('../parse/schema/validate'),
  ]);
  invalidArguments(BOOKS, validArguments(BOOKS) ?? {});
  await validate(BOOKS, { books: [{ title: 'Emma' }] });
}

const standIn = (options: Options): Options => ({
  ...options,
  target: savedTarget(TOOLS, ''),
  only: JUDGED,
  dir: undefined,
  release: undefined,
  onGathered: undefined,
});
