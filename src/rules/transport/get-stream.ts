import { defineRule, judgeEach } from '../../model/rule';
import { describeGlance } from '../../parse/replies';

export default defineRule({
  id: 'transport/get-stream',
  severity: 'warning',
  summary: 'In the legacy era, a GET gets an event stream or HTTP 405.',
  why: 'Clients send it after the handshake. They take 405 for "no stream", and report any other answer as an error.',
  fix: 'Answer GET on the MCP path with 405 if the server has nothing to announce.',
  examples: { bad: { http: { getStatus: 404 } }, good: { http: { getStatus: 405 } } },
  needs: ['http'],
  judge: ({ http: { stream } }) =>
    judgeEach(stream ? [stream] : [], (answer) =>
      answer.status === 405 || (answer.status === 200 && answer.type === 'text/event-stream')
        ? undefined
        : {
            subject: 'GET',
            message: 'A GET gets neither an event stream nor HTTP 405.',
            evidence: `It got ${describeGlance(answer)}`,
          },
    ),
});
