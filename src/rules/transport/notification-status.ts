import { defineRule, judgeEach } from '../../model/rule';
import { describeGlance } from '../../parse/replies';

export default defineRule({
  id: 'transport/notification-status',
  severity: 'warning',
  summary: 'A notification gets HTTP 202 with no body.',
  why: 'Clients open their stream of notices only after a 202, and some try to parse any other response as a reply.',
  fix: 'Answer a POST that holds no request with 202 and an empty body.',
  examples: { bad: { http: { notificationStatus: 200 } }, good: { http: { notificationStatus: 202 } } },
  needs: ['http'],
  judge: ({ http: { notification } }) =>
    judgeEach(notification ? [notification] : [], (answer) => {
      if (answer.status === 202 && answer.text === '' && answer.code === undefined) return undefined;
      return {
        subject: 'notifications/initialized',
        message:
          answer.status === 202 ? 'The 202 for a notification has a body.' : 'A notification does not get HTTP 202.',
        evidence: `notifications/initialized got ${describeGlance(answer)}`,
        // Express writes "Accepted" by itself, and clients read no body of a 202.
        severity: answer.status === 202 ? 'note' : undefined,
      };
    }),
});
