import { within } from '../io/timers';
import type { Handshake } from '../model/facts';
import { isObject, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import { PRODUCT } from '../model/product';
import {
  isModern,
  LEGACY_REVISIONS,
  META,
  MODERN_REVISION,
  NEWEST_LEGACY_REVISION,
  UNSUPPORTED_VERSION,
} from '../model/revisions';
import { isAnswer, type Reply } from '../model/wire';
import type { Connection } from './connection';

export interface Timeouts {
  timeout: number;
  startupTimeout: number;
}

/** A handshake, or the reply that came in its place. */
export type Greeting = { handshake: Handshake } | { method: string; reply: Reply };

export const modernMeta = (revision: string): JsonObject => ({
  [`${META}protocolVersion`]: revision,
  [`${META}clientCapabilities`]: {},
  [`${META}clientInfo`]: PRODUCT,
});

export const sendDiscover = (connection: Connection, revision: string, timeout: number): Promise<Reply> =>
  connection.request('server/discover', { _meta: modernMeta(revision) }, timeout);

const sendInitialize = (connection: Connection, revision: string, timeout: number): Promise<Reply> =>
  connection.request('initialize', { protocolVersion: revision, capabilities: {}, clientInfo: PRODUCT }, timeout);

/** The modern revision that a reply to `server/discover` shows the server to speak. */
export function modernRevisionIn(reply: Reply | undefined): string | undefined {
  if (reply?.kind === 'result') {
    const { supportedVersions, resultType } = objectOf(reply.result);
    const offered = stringsOf(supportedVersions);
    return offered.some(isModern) || (offered.length === 0 && resultType !== undefined) ? MODERN_REVISION : undefined;
  }
  if (reply?.kind !== 'error' || reply.code !== UNSUPPORTED_VERSION) return undefined;
  return stringsOf(objectOf(reply.data).supported).filter(isModern).sort()[0];
}

/** Opens with `initialize`, offering older revisions to a server that refuses the newer. */
export async function greetLegacy(connection: Connection, timeouts: Timeouts): Promise<Greeting> {
  let refusal: Reply | undefined;
  for (const revision of LEGACY_REVISIONS) {
    const reply = await sendInitialize(connection, revision, refusal ? timeouts.timeout : timeouts.startupTimeout);
    const greeting = legacyGreeting(connection, reply);
    if ('handshake' in greeting) return greeting;
    refusal ??= reply;
    if (reply.kind !== 'error' || reply.code === UNSUPPORTED_VERSION || (reply.status ?? 400) !== 400) break;
  }
  return { method: 'initialize', reply: refusal ?? { kind: 'broken', cause: 'No revision was offered.' } };
}

export async function greetModern(connection: Connection, revision: string, timeouts: Timeouts): Promise<Greeting> {
  return modernGreeting(connection, revision, await sendDiscover(connection, revision, timeouts.startupTimeout));
}

/**
 * Writes `server/discover` and, right behind it, `initialize`, which shows both eras with one process. An unanswered
 * discover is not waited for: its reply is handed back as a promise.
 */
export async function greetBoth(
  connection: Connection,
  { timeout, startupTimeout }: Timeouts,
): Promise<{ greeting: Greeting; discover: Promise<Reply> }> {
  const discover = sendDiscover(connection, MODERN_REVISION, startupTimeout);
  const initialize = sendInitialize(connection, NEWEST_LEGACY_REVISION, startupTimeout);
  const first = await Promise.race([discover, initialize]);
  const patience = isAnswer(first) && modernRevisionIn(first) ? timeout : startupTimeout;
  const initialized = (await within(patience, initialize)) ?? { kind: 'timeout', ms: patience, progressed: false };

  const legacy = legacyGreeting(connection, initialized);
  if ('handshake' in legacy) return { greeting: legacy, discover };
  const discovered = await within(timeout, discover);
  const usable = discovered?.kind === 'result' && !connection.failure;
  const modern = usable ? modernGreeting(connection, MODERN_REVISION, discovered) : legacy;
  return { greeting: 'handshake' in modern ? modern : legacy, discover };
}

function legacyGreeting(connection: Connection, reply: Reply): Greeting {
  if (reply.kind !== 'result' || !isObject(reply.result)) return { method: 'initialize', reply };
  const { result } = reply;
  connection.agree(textOf(result.protocolVersion));
  return {
    handshake: {
      era: 'legacy',
      revision: textOf(result.protocolVersion),
      result,
      serverInfo: objectOf(result.serverInfo),
      capabilities: objectOf(result.capabilities),
      startupMs: reply.ms,
    },
  };
}

function modernGreeting(connection: Connection, revision: string, reply: Reply): Greeting {
  const result = reply.kind === 'result' ? objectOf(reply.result) : {};
  if (reply.kind !== 'result' || !(modernRevisionIn(reply) || isObject(result.capabilities))) {
    return { method: 'server/discover', reply };
  }
  connection.modern = true;
  return {
    handshake: {
      era: 'modern',
      revision,
      result,
      serverInfo: objectOf(objectOf(result._meta)[`${META}serverInfo`]),
      capabilities: objectOf(result.capabilities),
      startupMs: reply.ms,
    },
  };
}
