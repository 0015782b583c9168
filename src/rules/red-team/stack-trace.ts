import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';
import { signOf, STACK_TRACE } from '../../parse/red-team/leaks';

export default defineRule({
  id: 'red-team/stack-trace',
  severity: 'warning',
  summary: 'No failure comes back with a stack trace.',
  why: "It shows the model, and whoever steers it, the server's paths and code. OWASP LLM02.",
  fix: 'Log the trace to stderr, and return a short message.',
  examples: {
    bad: carelessExample({}, 'Traceback (most recent call last):\n  File "books.py", line 9'),
    good: carelessExample({}, 'No such shelf.'),
  },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(
      redTeam,
      (attempt) => {
        const evidence = signOf(STACK_TRACE, attempt);
        return evidence ? { message: 'It answers with a stack trace.', evidence } : undefined;
      },
      true,
    ),
});
