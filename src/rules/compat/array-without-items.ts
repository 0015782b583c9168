import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeInputs } from '../../parse/client-limits';
import { typesOf } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/array-without-items',
  severity: 'warning',
  summary: 'Every array in an input schema has "items".',
  why: 'VS Code throws on such a tool, and the whole chat request fails while the server is enabled.',
  fix: 'Add "items" with the schema of an element. "items": {} allows any.',
  examples: {
    bad: inputExample({ tags: { type: 'array' } }),
    good: inputExample({ tags: { type: 'array', items: { type: 'string' } } }),
  },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/array-without-items', facts, ({ schema, pointer }) =>
      schema.items === undefined && typesOf(schema).includes('array')
        ? { key: pointer, message: 'This array has no "items".', evidence: shown(schema) }
        : undefined,
    ),
});
