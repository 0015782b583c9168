import { toolExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { isModern, needsObjectOutput } from '../../model/revisions';
import { defineRule } from '../../model/rule';
import { hitting, limitsOf } from '../../parse/client-limits';
import { judgeSchemas, type SchemaFault } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

const returning = (outputSchema: JsonObject): JsonObject => ({
  initialize: { protocolVersion: '2025-03-26' },
  ...toolExample({ outputSchema }),
});

export default defineRule({
  id: 'compat/output-root',
  severity: 'warning',
  summary: 'An output schema has "type": "object" at its root, even in a revision that does not require it.',
  why: 'Clients on version 1 of the TypeScript SDK reject the whole list for any other root.',
  fix: 'Wrap the result in an object.',
  examples: { bad: returning({ type: 'array' }), good: returning({ type: 'object' }) },
  needs: ['schemas', 'revision', 'tuning'],
  judge: ({ schemas, revision, tuning }) =>
    judgeSchemas(schemas, ({ field, tree: { root } }) =>
      field === 'outputSchema' && root.schema.type !== 'object' && !needsObjectOutput(revision)
        ? hitting<SchemaFault>(limitsOf('compat/output-root', tuning), tuning, {
            message: 'Its outputSchema lacks "type": "object" at the root.',
            evidence: shown(root.schema),
            // Such a client cannot talk to a server of only the modern era anyway.
            severity: isModern(revision) ? 'note' : undefined,
          })
        : undefined,
    ),
});
