import { defineRule, judgeEach } from '../../model/rule';
import { limitsOf, overlong } from '../../parse/client-limits';

export default defineRule({
  id: 'compat/instructions-length',
  severity: 'note',
  summary: "The server's instructions fit the limits of clients.",
  why: 'Claude Code cuts longer instructions without a word, so the model never reads their end.',
  fix: 'Put what matters first, and move reference text to a resource.',
  examples: {
    bad: { initialize: { instructions: 'A catalogue of books. '.repeat(200) } },
    good: { initialize: { instructions: 'A catalogue of books.' } },
  },
  needs: ['instructions', 'serverName', 'tuning'],
  judge: ({ instructions, serverName, tuning }) =>
    judgeEach(instructions ? [instructions] : [], (text) =>
      overlong(
        limitsOf('compat/instructions-length', tuning),
        tuning,
        text,
        { subject: serverName || 'server', pointer: '/instructions' },
        'Its instructions have',
      ),
    ),
});
