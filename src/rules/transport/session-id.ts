import { defineRule, judgeEach } from '../../model/rule';
import { counted } from '../../parse/text/wording';

const SHORTEST = 16;

export default defineRule({
  id: 'transport/session-id',
  severity: 'warning',
  summary: 'A session id is visible ASCII, new for each session, and too long to guess.',
  why: 'Whoever guesses an id can act in that session.',
  fix: 'Use a random UUID.',
  examples: { bad: { http: { session: 'counter' } }, good: { http: { session: 'random' } } },
  needs: ['http'],
  judge: ({ http: { sessionIds } }) =>
    judgeEach(sessionIds.length > 0 ? [sessionIds] : [], (ids) => {
      const fault = faultOf(ids);
      // An id is a credential, so it is described and not shown.
      return fault
        ? {
            subject: 'Mcp-Session-Id',
            message: `The session id ${fault}.`,
            evidence: `${counted(ids.length, 'id')} of ${counted(ids[0]?.length ?? 0, 'character')} seen.`,
          }
        : undefined;
    }),
});

function faultOf(ids: string[]): string | undefined {
  if (ids.some((id) => /[^!-~]/.test(id))) return 'holds a character that is not visible ASCII';
  if (new Set(ids).size < ids.length) return 'is the same for two sessions';
  return ids.some((id) => id.length < SHORTEST)
    ? `is under ${SHORTEST} characters long, and may be guessed`
    : undefined;
}
