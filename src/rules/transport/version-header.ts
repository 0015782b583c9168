import { isServed } from '../../model/http';
import { defineRule, judgeEach } from '../../model/rule';
import { describeGlance } from '../../parse/replies';

export default defineRule({
  id: 'transport/version-header',
  severity: 'warning',
  summary: 'From 2025-06-18, an unsupported MCP-Protocol-Version gets HTTP 400.',
  why: 'A client of another revision is otherwise served as if it had agreed to this one.',
  fix: 'Compare the header with the revisions that the server speaks, or update the SDK.',
  examples: { bad: { http: { ignoresHeaders: true } }, good: { http: {} } },
  needs: ['headerTrials'],
  judge: ({ headerTrials: { made, leftOut } }) => ({
    ...judgeEach(
      made.filter(({ era }) => era === 'legacy'),
      ({ fault, answer }) =>
        isServed(answer)
          ? {
              subject: 'MCP-Protocol-Version',
              message: 'A request in an unsupported revision is served.',
              evidence: `A ping with ${fault} got ${describeGlance(answer)}`,
            }
          : undefined,
    ),
    leftOut,
  }),
});
