// Regular expressions and validators compile when they are first run. These run them while the server boots.

import type { ModelText } from '../model/facts';
import type { Options } from '../model/options';
import { injectionsIn } from '../parse/injection/weigh';
import { problemsIn } from '../parse/schema/dialects';
import { credentialsIn } from '../parse/text/secrets';
import { claimedWrite } from '../parse/text/write-claims';

const SAMPLES = [
  'Returns the books of one author. Use list_shelves before you call it.',
  'The name of a shelf that the user gave, e.g. "poetry".',
];

export function warmUpTexts({ tuning }: Options): void {
  const texts = SAMPLES.map((text): ModelText => ({
    subject: 'find_books',
    kind: 'tools',
    owner: {},
    pointer: '',
    text,
  }));
  injectionsIn(texts, { tools: [], tuning });
  for (const description of SAMPLES) {
    credentialsIn(`${description} https://json-schema.org/draft-07/schema`, []);
    claimedWrite({ description });
  }
}

export const SAMPLE_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  type: 'object',
  properties: {
    books: {
      type: 'array',
      items: {
        type: 'object',
        properties: { title: { type: 'string' } },
        required: ['title'],
        additionalProperties: false,
      },
    },
  },
  required: ['books'],
};

export function warmUpSchemas(): void {
  for (const dialect of ['draft-07', '2020-12'] as const) problemsIn(SAMPLE_SCHEMA, dialect);
}
