import { inputExample, toolExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeInputs } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/object-without-properties',
  severity: 'note',
  summary: 'An input schema has "properties", even if the tool takes none.',
  why: 'The specification allows leaving it out, but the OpenAI API is reported to refuse that.',
  fix: 'Add "properties": {}.',
  examples: { bad: toolExample({ inputSchema: { type: 'object' } }), good: inputExample({}) },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/object-without-properties', facts, ({ schema, parent }) =>
      !parent && schema.type === 'object' && schema.properties === undefined
        ? { message: 'Its inputSchema has no "properties".', evidence: shown(schema) }
        : undefined,
    ),
});
