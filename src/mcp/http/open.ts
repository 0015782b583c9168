// Finds the transport and the era of a server at a URL. Others may be using it, so it starts with `initialize`, and
// sends `server/discover`, which takes some old servers down, only after a sign of the modern era.

import { isLoopback, isPassing } from '../../model/http';
import { objectOf } from '../../model/json';
import type { HttpTarget, Options } from '../../model/options';
import { METHOD_NOT_FOUND, MODERN_REVISION, UNSUPPORTED_VERSION } from '../../model/revisions';
import type { Reply } from '../../model/wire';
import { describeReply } from '../../parse/replies';
import { Connection } from '../connection';
import {
  type Greeting,
  greetLegacy,
  greetModern,
  modernMeta,
  modernRevisionIn,
  sendDiscover,
  type Timeouts,
} from '../greeting';
import { type Opener, Session } from '../session';
import type { Dial } from '../transport';
import { WireLog } from '../wire-log';
import { Endpoint } from './endpoint';
import { listedHost } from './hosts';
import { HttpProcess } from './process';
import { OldSse } from './sse';
import { Streamable } from './streamable';

export function httpSession(
  target: HttpTarget,
  timeouts: Timeouts & Pick<Options, 'hosts'>,
): { session: Session; endpoint: Endpoint } {
  const url = new URL(target.url);
  const endpoint = new Endpoint(target, isLoopback(url.hostname) ? listedHost(url, timeouts.hosts) : undefined);
  const process = target.launch && new HttpProcess(endpoint, target.launch);
  const dial: Dial = (receiver) =>
    new (endpoint.transport === 'sse' ? OldSse : Streamable)(endpoint, receiver, timeouts.timeout);
  const opener: Opener = {
    async open(connect) {
      const cause = await process?.start(timeouts.startupTimeout);
      if (cause) return { greeting: { method: 'initialize', reply: { kind: 'broken', cause } } };
      return findEra(endpoint, dial, connect, timeouts);
    },
    revive: async () => process?.revive(timeouts.startupTimeout),
    close: async () => process?.stop(),
  };
  return { session: new Session(dial, timeouts, opener), endpoint };
}

async function findEra(
  endpoint: Endpoint,
  dial: Dial,
  connect: () => Promise<Connection>,
  timeouts: Timeouts,
): ReturnType<Opener['open']> {
  const legacy = await greetLegacy(await connect(), timeouts);
  if ('handshake' in legacy) return { greeting: legacy, discover: await discoverAside(dial, timeouts) };
  const { reply } = legacy;
  const status = reply.kind === 'error' || reply.kind === 'broken' ? reply.status : undefined;
  // Some servers of the old transport answer any POST with 200 and a page.
  if (reply.kind !== 'error' && status !== 200) return { greeting: legacy };

  const refusedAs = modernRevisionIn(reply);
  const revision = refusedAs ?? modernRevisionIn(await discoverAside(dial, timeouts));
  if (revision) return { greeting: await greetModern(await connect(), revision, timeouts) };
  if (![200, 400, 404, 405].includes(status ?? 0)) return { greeting: legacy };

  endpoint.transport = 'sse';
  const old = await greetLegacy(await connect(), timeouts);
  if ('handshake' in old || endpoint.hasOldStream) return { greeting: old };
  endpoint.transport = 'http';
  return { greeting: neither(reply, old.reply) };
}

function neither(posted: Reply, got: Reply): Greeting {
  const said = (reply: Reply): string => (reply.kind === 'broken' ? reply.cause : describeReply('initialize', reply));
  const hint =
    posted.kind === 'error' && posted.status === 404 ? '\nCheck the path: most servers listen at /mcp or /sse.' : '';
  const status = got.kind === 'broken' ? got.status : undefined;
  return { method: 'initialize', reply: { kind: 'broken', status, cause: `${said(posted)}\n${said(got)}${hint}` } };
}

/** What `server/discover` gets, if a modern `tools/list` shows that it is safe to ask, or the failure that left that open. Outside the session and its log. */
async function discoverAside(dial: Dial, { timeout }: Timeouts): Promise<Reply | undefined> {
  const connection = new Connection(dial, new WireLog());
  const reply = await connection.request('tools/list', { _meta: modernMeta(MODERN_REVISION) }, timeout);
  const discover = isModernSign(reply) ? await sendDiscover(connection, MODERN_REVISION, timeout) : undefined;
  await connection.stop();
  if (reply.kind === 'timeout' || (reply.kind === 'broken' && isPassing(reply.status))) return reply;
  return reply.kind === 'result' || modernRevisionIn(discover) ? discover : undefined;
}

function isModernSign(reply: Reply): boolean {
  if (reply.kind === 'result') return objectOf(reply.result).resultType !== undefined;
  if (reply.kind !== 'error' || typeof reply.code !== 'number') return false;
  return (
    (reply.code >= UNSUPPORTED_VERSION && reply.code <= -32020) ||
    (reply.code === METHOD_NOT_FOUND && reply.status === 404)
  );
}
