import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'transport/missing-reply',
  severity: 'warning',
  summary: 'A successful response to a request holds its reply.',
  why: 'The client waits for a reply that never comes, until its own timeout.',
  fix: 'Answer every request with a result or an error before the response ends. 202 is only for notifications.',
  examples: { bad: { http: { requestStatus: { 'tools/list': 202 } } }, good: { http: {} } },
  needs: ['http'],
  judge: ({ http: { replies, unanswered } }) => ({
    examined: replies,
    findings: unanswered
      ? [
          {
            subject: unanswered.method,
            message: 'The response to a request holds no reply.',
            evidence: unanswered.cause,
          },
        ]
      : [],
  }),
});
