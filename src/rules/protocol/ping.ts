import { defineRule, judgeEach } from '../../model/rule';
import { describeReply } from '../../parse/replies';

export default defineRule({
  id: 'protocol/ping',
  severity: 'warning',
  summary: 'In the legacy era, ping gets an answer. An error in place of the empty result is a note.',
  why: 'Clients and gateways ping to see whether a server lives, and drop one that does not answer.',
  fix: 'Answer ping with the result {}.',
  examples: {
    bad: { on: { ping: { error: { code: -32601, message: 'Method not found' } } } },
    good: { on: { ping: { result: {} } } },
  },
  needs: ['ping'],
  judge: ({ ping }) =>
    judgeEach([ping], (reply) => {
      if (reply.kind === 'result') return undefined;
      const refused = reply.kind === 'error';
      return {
        subject: 'ping',
        severity: refused ? 'note' : undefined,
        message: refused ? 'The server answers ping with an error.' : 'The server does not answer ping.',
        evidence: describeReply('ping', reply),
      };
    }),
});
