import { isServed } from '../../model/http';
import { defineRule, judgeEach } from '../../model/rule';
import { describeGlance } from '../../parse/replies';

export default defineRule({
  id: 'transport/session-end',
  severity: 'warning',
  summary: 'A session that DELETE has ended gets HTTP 404. Another kind of refusal is a note.',
  why: 'A client starts a new session when it gets 404. A session that lives on can be used by whoever has its id.',
  fix: 'Forget the session on DELETE, and answer 404 for an id that you do not know.',
  examples: { bad: { http: { session: 'random', keepsSessions: true } }, good: { http: { session: 'random' } } },
  needs: ['http'],
  judge: ({ http: { afterEnd } }) =>
    judgeEach(afterEnd ? [afterEnd] : [], (answer) =>
      answer.status === 404
        ? undefined
        : {
            subject: 'Mcp-Session-Id',
            message:
              isServed(answer) && answer.text
                ? 'A session still answers after it was ended.'
                : 'An ended session does not get HTTP 404.',
            evidence: `After a successful DELETE, a ping in that session got ${describeGlance(answer)}`,
            // The SDKs' own examples answer 400, and old versions hang.
            severity: isServed(answer) && answer.text ? 'warning' : 'note',
          },
    ),
});
