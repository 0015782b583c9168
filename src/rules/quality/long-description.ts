import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { figure, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'quality/long-description',
  aliases: ['qual-02'],
  severity: 'info',
  summary: 'A description has at most 600 characters, or what max-description-length sets.',
  why: 'It is sent with every request of every conversation, whether the tool is used or not.',
  fix: 'Keep what helps a model choose the tool. Move details to the parameters, and manuals to a resource.',
  examples: {
    bad: toolExample({ description: 'Finds books. '.repeat(50) }),
    good: toolExample({ description: 'Finds books.' }),
  },
  needs: ['tools', 'tuning'],
  judge: ({ tools, tuning: { maxDescriptionLength } }) =>
    judgeEach(tools, ({ subject, definition }) => {
      const text = textOf(definition.description);
      if (text.length <= maxDescriptionLength) return undefined;
      const message = `Its description has ${figure(text.length)} characters, over the ${figure(maxDescriptionLength)} allowed.`;
      return { subject, pointer: '/description', message, evidence: shown(text.trim(), 80) };
    }),
});
