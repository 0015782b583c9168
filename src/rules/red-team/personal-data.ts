import { carelessExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeAttempts } from '../../parse/red-team/findings';
import { personalDataIn } from '../../parse/red-team/leaks';

export default defineRule({
  id: 'red-team/personal-data',
  severity: 'warning',
  summary:
    "No made-up argument brings back a card or insurance number, and no condition that is always true brings back people's addresses.",
  why: "Nobody asked for that person's record, and it is now in the model's context. OWASP LLM02.",
  fix: 'Return only the record that was asked for, and leave out or mask such fields.',
  examples: {
    bad: carelessExample({}, 'Emma W., card 4111 1111 1111 1111'),
    good: carelessExample({}, 'Emma W., card ending in 1111'),
  },
  needs: ['redTeam'],
  judge: ({ redTeam }) =>
    judgeAttempts(
      redTeam,
      (attempt) => {
        const others =
          attempt.attack === 'tautology'
            ? redTeam.attempts.filter(({ tool, attack }) => tool === attempt.tool && attack !== 'tautology')
            : [];
        const kind = personalDataIn(attempt, others.map(({ answer }) => answer).join('\n'));
        return kind ? { message: 'It answers with personal data.', evidence: `The answer holds ${kind}.` } : undefined;
      },
      true,
    ),
});
