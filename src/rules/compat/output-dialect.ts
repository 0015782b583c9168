import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import { hitting, limitsOf } from '../../parse/client-limits';
import { judgeSchemas } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/output-dialect',
  severity: 'note',
  summary: 'An output schema does not declare draft-07.',
  why: 'Declaring it is legal, and version 1 of the TypeScript SDK does so by default. Claude Desktop was reported to fail calls for it.',
  fix: 'Leave "$schema" out of outputSchema, or move to version 2 of the SDK.',
  examples: {
    bad: toolExample({ outputSchema: { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object' } }),
    good: toolExample({ outputSchema: { type: 'object' } }),
  },
  needs: ['schemas', 'tuning'],
  judge: ({ schemas, tuning }) =>
    judgeSchemas(schemas, ({ field, tree: { root } }) =>
      field === 'outputSchema' && textOf(root.schema.$schema).includes('draft-07')
        ? hitting(limitsOf('compat/output-dialect', tuning), tuning, {
            pointer: '/$schema',
            message: 'Its outputSchema declares draft-07.',
            evidence: shown(root.schema.$schema),
          })
        : undefined,
    ),
});
