import { inputExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import { limitsOf, withClients } from '../../parse/client-limits';
import { judgeSchemas, nodesInUse } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

const BOOK = { book: { $ref: '#/$defs/Book' } };

export default defineRule({
  id: 'schema/unresolved-reference',
  aliases: ['conf-02'],
  severity: 'error',
  summary: 'Every $ref leads to a part of the same schema.',
  why: 'A schema with a dangling reference does not compile, and clients do not fetch other documents.',
  fix: 'Copy the definition into "$defs" at the root of this schema, or write it out in place.',
  examples: { bad: inputExample(BOOK), good: inputExample(BOOK, { $defs: { Book: { type: 'string' } } }) },
  needs: ['schemas', 'tuning'],
  judge: ({ schemas, tuning }) =>
    judgeSchemas(schemas, ({ field, tree }) => {
      if (!tree.nodes.some(({ target }) => target === 'missing')) return undefined;
      // Validators compile only what is used.
      return nodesInUse(tree)
        .filter(({ target }) => target === 'missing')
        .map(({ pointer, schema }) => {
          const fault = textOf(schema.$ref).startsWith('#')
            ? 'leads nowhere'
            : 'names another document, which clients do not fetch';
          const message = `The reference ${shown(schema.$ref)} ${fault}.`;
          return withClients(
            { pointer, message, evidence: shown(schema) },
            field === 'outputSchema' ? limitsOf('schema/unresolved-reference', tuning) : [],
          );
        });
    }),
});
