import { defineRule } from '../../model/rule';

export default defineRule({
  id: 'transport/content-type',
  severity: 'error',
  summary: 'A request is answered as application/json or text/event-stream.',
  why: 'SDK clients choose their parser by the content type, and throw on any other.',
  fix: 'Set Content-Type: application/json on the response.',
  examples: {
    bad: { http: { contentType: 'text/plain' } },
    good: { http: { contentType: 'application/json; charset=utf-8' } },
  },
  needs: ['http'],
  judge: ({ http: { replies, mistyped } }) => ({
    examined: replies,
    findings: (mistyped ? [mistyped] : []).map(({ method, type }) => ({
      subject: 'server',
      message: 'A reply has the wrong content type.',
      evidence: `${method} was answered with ${type ? `Content-Type: ${type}` : 'no Content-Type'}`,
    })),
  }),
});
