import { toolExample } from '../../model/examples';
import { isObject } from '../../model/json';
import { needsObjectOutput } from '../../model/revisions';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { limitsOf, withClients } from '../../parse/client-limits';
import { typeOf } from '../../parse/json';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/output-root',
  aliases: ['conf-02'],
  severity: 'error',
  summary: 'An outputSchema is a schema, with "type": "object" at its root in the revisions that require it.',
  why: 'Clients of 2025-06-18 and 2025-11-25 reject the whole list for any other root.',
  fix: 'Wrap the result in an object, or leave outputSchema out.',
  examples: {
    bad: toolExample({ outputSchema: { type: 'array' } }),
    good: toolExample({ outputSchema: { type: 'object', properties: { books: { type: 'array' } } } }),
  },
  needs: ['tools', 'revision', 'tuning'],
  judge: ({ tools, revision, tuning }) =>
    judgeEach(tools, ({ subject, definition: { outputSchema } }) => {
      if (outputSchema === undefined) return undefined;
      if (isObject(outputSchema) && (outputSchema.type === 'object' || !needsObjectOutput(revision))) return undefined;
      const message = isObject(outputSchema)
        ? `Its outputSchema lacks "type": "object" at the root, which ${revision} requires.`
        : `Its outputSchema is of type ${typeOf(outputSchema)}, and must be an object.`;
      const found: Found = { subject, pointer: '/outputSchema', message, evidence: shown(outputSchema) };
      return withClients(
        { ...found, severity: outputSchema === null ? 'warning' : 'error' },
        limitsOf('schema/output-root', tuning),
      );
    }),
});
