import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeInputs } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

const KEYS = { id: { type: 'string' }, title: { type: 'string' } };

export default defineRule({
  id: 'compat/root-combinator',
  severity: 'warning',
  summary: 'An input schema has no anyOf, oneOf or allOf at its root.',
  why: 'The Anthropic and OpenAI APIs refuse the whole request. Nested ones are fine.',
  fix: 'List all properties at the root, say in the description which go together, and check that in the handler.',
  examples: {
    bad: inputExample(KEYS, { anyOf: [{ required: ['id'] }, { required: ['title'] }] }),
    good: inputExample(KEYS, { description: 'Give id or title.' }),
  },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/root-combinator', facts, ({ schema, parent }) =>
      parent
        ? undefined
        : ['anyOf', 'oneOf', 'allOf']
            .filter((key) => schema[key] !== undefined)
            .map((key) => ({
              key,
              pointer: `/${key}`,
              message: `Its inputSchema has "${key}" at the root.`,
              evidence: shown(schema[key]),
            })),
    ),
});
