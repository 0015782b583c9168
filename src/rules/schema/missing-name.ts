import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/missing-name',
  severity: 'error',
  summary: 'Every tool has a name.',
  why: 'A tool without a name cannot be called, and SDK clients reject the whole list for it.',
  fix: 'Give the tool a "name" that is a string.',
  examples: { bad: toolExample({ name: '' }), good: toolExample({}) },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) =>
      textOf(definition.name)
        ? undefined
        : { subject, message: 'This entry of the tool list has no name.', evidence: shown(definition) },
    ),
});
