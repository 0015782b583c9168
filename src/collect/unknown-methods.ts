import { readList } from '../mcp/listing';
import type { Session } from '../mcp/session';
import { runTrials } from '../mcp/trials';
import { type Handshake, LISTS, measured, type UnknownRequest } from '../model/facts';
import { isAnswer, type Reply } from '../model/wire';
import { describeGlance, describeReply } from '../parse/replies';
import { type Context, defineCollector } from './collector';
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
    // One unknown method takes some old servers down for all of their clients.
    const isSpared = context.endpoint !== undefined && !context.endpoint.target.launch && !context.options.risky;
    const requests = [
      ...(isSpared ? [] : [{ method: MADE_UP, kind: undefined }]),
      ...undeclared.map((kind) => ({ ...LISTS[kind], kind })),
    ];
    const asked: UnknownRequest[] = [];
    for (const { request, reply } of await runTrials(session, requests)) {
      const { method, kind } = request;
      const listing = kind && reply.kind === 'result' ? await readList(session, kind, false, reply) : undefined;
      asked.push({ method, reply: method === MADE_UP ? await lastingHarm(reply, handshake, context) : reply, listing });
    }
    if (handshake.era === 'legacy' && !isSpared) {
      const reply = context.endpoint
        ? await discoverOverHttp(session)
        : await discoverFirst(session, handshake, asked[0]?.reply);
      asked.unshift({ method: 'server/discover', reply });
    }
    const gaps = asked.flatMap(({ method, reply }) => (reply.kind === 'broken' ? describeReply(method, reply) : []));
    const leftOut = isSpared
      ? [{ subject: 'unknown methods', reason: 'a server at a URL gets them only with --risky' }]
      : [];
    return measured({ asked: asked.filter(({ reply }) => reply.kind !== 'broken'), leftOut }, gaps);
  },
});

/** A server at a URL does not exit where we can see it. It drops the request, or fails every new client from then on. */
async function lastingHarm(
  reply: Reply,
  handshake: Handshake,
  { endpoint, options, session }: Context,
): Promise<Reply> {
  if (!endpoint || session().isLost || reply.kind === 'exit' || (reply.kind === 'broken' && reply.status)) return reply;
  const next = await (await import('../mcp/http/hosts')).knock(endpoint, handshake, {}, options.timeout);
  const gone =
    next.status >= 500 ? `A new client then got ${describeGlance(next)}` : reply.kind === 'broken' && reply.cause;
  return gone
    ? { kind: 'exit', exit: { code: null, signal: null, stderr: '', gone }, afterAnswer: isAnswer(reply) }
    : reply;
}

async function discoverOverHttp(session: Session): Promise<Reply> {
  if (session.isLost) return session.askAsIs('server/discover');
  const reply = session.discoverReply ?? (await session.discoverAside());
  const harm = isAnswer(reply) ? await session.checkAlive() : undefined;
  return harm ? { ...harm, afterAnswer: true } : reply;
}

/** What `server/discover` gets as the first message. Anything but an answer is confirmed on a new process. */
async function discoverFirst(session: Session, { startupMs }: Handshake, madeUp: Reply | undefined): Promise<Reply> {
  const first = session.discoverReply;
  if (first && isAnswer(first)) return first;
  // The server has just kept silent on another unknown method, and discover has waited longer than that one.
  if (madeUp?.kind === 'timeout' && first?.kind !== 'exit') return { ...madeUp, afterAnswer: false };
  return session.retryDiscover(startupMs);
}
