import type { JsonObject } from '../model/json';
import { type Failure, isAnswer, type Reply } from '../model/wire';
import type { Session } from './session';

export interface Request {
  method: string;
  params?: JsonObject;
}

export interface Trial<R extends Request> {
  request: R;
  reply: Reply;
  /** It was slow in company and not tried alone, so its time says nothing. */
  queued: boolean;
}

export interface TrialOptions {
  /** For requests that do real work: a server may take them in turn, so one that took longer is tried again alone. */
  slowMs?: number;
  /** On the clock of `performance.now()`. Past it, nothing is tried again. */
  deadline?: number;
  /** False where no rule reports a crash that these requests bring about. */
  explainsCrashes?: boolean;
}

const NOT_CONFIRMED: Failure = {
  kind: 'broken',
  cause: 'It got no answer among other requests, and the time to try it alone had run out.',
};

/**
 * Sends requests side by side, then checks that the server lives. A failure is laid at a request's door only if that
 * request brings it about alone. A crash that none repeats stays in the log, unexplained.
 */
export async function runTrials<R extends Request>(
  session: Session,
  requests: readonly R[],
  { slowMs, deadline = Infinity, explainsCrashes = true }: TrialOptions = {},
): Promise<Trial<R>[]> {
  await session.ready();
  const crashesBefore = session.log.crashes.length;
  const { replies, afterwards } = await attempt(session, requests);
  const inCompany = requests.length > 1;
  const trials: Trial<R>[] = [];
  let crashRepeated = false;

  for (const [index, request] of requests.entries()) {
    const reply = replies[index] as Reply;
    const maybeQueued = inCompany && slowMs !== undefined && tookLong(reply, slowMs);
    const isSuspect = explainsCrashes && mayHaveCaused(afterwards, reply, inCompany);
    if (!isSuspect && !maybeQueued) trials.push({ request, reply, queued: false });
    else if (performance.now() > deadline) {
      trials.push({ request, reply: isAnswer(reply) ? reply : NOT_CONFIRMED, queued: true });
    } else {
      const alone = await tryAlone(session, request);
      crashRepeated ||= alone.kind === 'exit';
      trials.push({ request, reply: alone.kind === 'broken' && isAnswer(reply) ? reply : alone, queued: false });
    }
  }
  if (crashRepeated && explainsCrashes) session.log.explainCrashes(crashesBefore);
  return trials;
}

export const runTrial = async <R extends Request>(
  session: Session,
  request: R,
  options?: TrialOptions,
): Promise<Trial<R>> => (await runTrials(session, [request], options))[0] as Trial<R>;

function mayHaveCaused(harm: Failure | undefined, reply: Reply, inCompany: boolean): boolean {
  if (!harm || harm.kind === 'broken') return false;
  // An overflow is some request's own reply, so one that was answered, or was alone, needs no second look.
  return harm.kind !== 'overflow' || (inCompany && !isAnswer(reply));
}

function tookLong(reply: Reply, slowMs: number): boolean {
  if (reply.kind === 'timeout') return !reply.progressed;
  return reply.kind === 'result' && !reply.progressed && reply.ms > slowMs;
}

async function tryAlone(session: Session, request: Request): Promise<Reply> {
  await session.ready();
  const { replies, afterwards } = await attempt(session, [request]);
  const reply = replies[0] as Reply;
  return isAnswer(reply) && afterwards ? { ...afterwards, afterAnswer: true } : reply;
}

async function attempt(
  session: Session,
  requests: readonly Request[],
): Promise<{ replies: Reply[]; afterwards?: Failure }> {
  const replies = await Promise.all(requests.map(({ method, params }) => session.askAsIs(method, params)));
  return { replies, afterwards: await session.checkAlive() };
}
