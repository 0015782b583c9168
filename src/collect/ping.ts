import { runTrial } from '../mcp/trials';
import { measured, skipped, unmeasured } from '../model/facts';
import { isAnswer } from '../model/wire';
import { describeReply } from '../parse/replies';
import { defineCollector } from './collector';

/** Later trials rely on a ping to see whether a request left the server alive. */
export const ping = defineCollector({
  fact: 'ping',
  needs: ['handshake'],
  wants: ['lists'],
  async collect(_, context) {
    const session = context.session();
    let { reply } = await runTrial(session, { method: session.pingMethod }, { explainsCrashes: false });
    // A server that was already dying from its lists must not be blamed for the ping.
    if (reply.kind === 'exit') ({ reply } = await runTrial(session, { method: session.pingMethod }));
    session.answersPing = isAnswer(reply);
    if (reply.kind === 'broken') return unmeasured(describeReply(session.pingMethod, reply));
    return session.isModern ? skipped('The modern era has no ping.') : measured(reply);
  },
});
