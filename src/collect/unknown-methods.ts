import { readList } from '../mcp/listing';
import type { Session } from '../mcp/session';
import { runTrials } from '../mcp/trials';
import { type Handshake, LISTS, measured, type UnknownRequest } from '../model/facts';
import { isAnswer, type Reply } from '../model/wire';
import { describeReply } from '../parse/replies';
import { defineCollector } from './collector';
import { declares } from './lists';

const MADE_UP = 'mcp-steward/no-such-method';

export const unknownMethods = defineCollector({
  fact: 'unknownMethods',
  needs: ['handshake'],
  wants: ['ping'],
  step: 'Asking for what does not exist',
  async collect({ handshake }, context) {
    const session = context.session();
    const undeclared = (['prompts', 'resources'] as const).filter((kind) => !declares(handshake.capabilities, kind));
    const requests = [{ method: MADE_UP, kind: undefined }, ...undeclared.map((kind) => ({ ...LISTS[kind], kind }))];
    const asked: UnknownRequest[] = [];
    for (const { request, reply } of await runTrials(session, requests)) {
      const { method, kind } = request;
      const listing = kind && reply.kind === 'result' ? await readList(session, kind, false, reply) : undefined;
      asked.push({ method, reply, listing });
    }
    if (handshake.era === 'legacy') {
      asked.unshift({ method: 'server/discover', reply: await discoverFirst(session, handshake, asked[0]?.reply) });
    }
    const gaps = asked.flatMap(({ method, reply }) => (reply.kind === 'broken' ? describeReply(method, reply) : []));
    return measured(
      asked.filter(({ reply }) => reply.kind !== 'broken'),
      gaps,
    );
  },
});

/** What `server/discover` gets as the first message. Anything but an answer is confirmed on a new process. */
async function discoverFirst(session: Session, { startupMs }: Handshake, madeUp: Reply | undefined): Promise<Reply> {
  const first = session.discoverReply;
  if (first && isAnswer(first)) return first;
  // The server has just kept silent on another unknown method, and discover has waited longer than that one.
  if (madeUp?.kind === 'timeout' && first?.kind !== 'exit') return { ...madeUp, afterAnswer: false };
  return session.retryDiscover(startupMs);
}
