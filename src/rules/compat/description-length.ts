import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { limitsOf, overlong } from '../../parse/client-limits';

export default defineRule({
  id: 'compat/description-length',
  severity: 'note',
  summary: 'Tool descriptions fit the limits of clients.',
  why: 'Azure OpenAI refuses a request with a longer one, and Claude Code cuts it without a word.',
  fix: 'Keep what helps a model choose the tool, and move the rest to the parameters or to a resource.',
  examples: {
    bad: toolExample({ description: 'Finds books. '.repeat(80) }),
    good: toolExample({ description: 'Finds books.' }),
  },
  needs: ['tools', 'tuning'],
  judge({ tools, tuning }) {
    const limits = limitsOf('compat/description-length', tuning);
    return judgeEach(tools, ({ subject, definition }) =>
      overlong(
        limits,
        tuning,
        textOf(definition.description),
        { subject, pointer: '/description' },
        'Its description has',
      ),
    );
  },
});
