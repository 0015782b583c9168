import { toolExample } from '../../model/examples';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { hitting, limitsOf } from '../../parse/client-limits';

export default defineRule({
  id: 'compat/empty-description',
  severity: 'note',
  summary: 'A description is not the empty string.',
  why: 'Bedrock takes a tool with no description, but not one with an empty description.',
  fix: 'Describe the tool.',
  examples: {
    bad: toolExample({ description: '' }),
    good: toolExample({ description: 'Returns the books of one author.' }),
  },
  needs: ['tools', 'tuning'],
  judge: ({ tools, tuning }) =>
    judgeEach(tools, ({ subject, definition }) =>
      definition.description === ''
        ? hitting<Found>(limitsOf('compat/empty-description', tuning), tuning, {
            subject,
            pointer: '/description',
            message: 'Its description is empty.',
            evidence: '"description": ""',
          })
        : undefined,
    ),
});
