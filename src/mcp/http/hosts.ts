// Asks a server under other names and from other origins. Only headers change: every request goes to its own address.

import { messageOf } from '../../model/errors';
import type { Handshake } from '../../model/facts';
import { type Glance, type HostCheck, type HostTrial, isLoopback } from '../../model/http';
import type { JsonObject } from '../../model/json';
import type { Options } from '../../model/options';
import { PRODUCT } from '../../model/product';
import { modernMeta } from '../greeting';
import type { Endpoint, Sending } from './endpoint';
import { EVENT_STREAM, readEvents } from './events';
import { mirroredHeaders } from './mirrored';
import { glanceAt } from './responses';

const FOREIGN = 'mcp-steward.invalid';

/** Sends what a new client sends first, and ends the session that it may open. */
export async function knock(
  endpoint: Endpoint,
  { era, revision }: Handshake,
  sending: Sending,
  timeout: number,
): Promise<Glance> {
  const message =
    era === 'modern'
      ? { jsonrpc: '2.0', id: 1, method: 'server/discover', params: { _meta: modernMeta(revision) } }
      : {
          jsonrpc: '2.0',
          id: 1,
          method: 'initialize',
          params: { protocolVersion: revision, capabilities: {}, clientInfo: PRODUCT },
        };
  const headers = { ...mirroredHeaders(message, new Map()), ...sending.headers };
  if (endpoint.transport === 'sse') return knockOverSse(endpoint, sending, message, timeout);
  let sessionId = '';
  const answer = await endpoint.glance(
    { ...sending, message, headers },
    timeout,
    (response) => (sessionId = response.status < 300 ? response.header('mcp-session-id') : ''),
  );
  if (sessionId) {
    endpoint.seen.sessionIds.push(sessionId);
    const ending: Sending = {
      ...sending,
      method: 'DELETE',
      sessionId,
      headers: { ...sending.headers, 'mcp-protocol-version': revision },
    };
    if (endpoint.isSafeToEnd(sessionId, revision)) await endpoint.glance(ending, timeout);
  }
  return answer;
}

/** The SDKs guard the POST of HTTP+SSE, and let anyone open the stream. */
async function knockOverSse(
  endpoint: Endpoint,
  sending: Sending,
  message: JsonObject,
  timeout: number,
): Promise<Glance> {
  const signal = AbortSignal.timeout(2 * timeout);
  try {
    const stream = await endpoint.send(sending, signal);
    if (stream.status !== 200 || stream.type !== EVENT_STREAM) return await glanceAt(stream);
    const address = await new Promise<string>(
      (resolve) => void readEvents(stream.body, (_, data) => resolve(data)).then(() => resolve('')),
    );
    const { pathname, search } = new URL(address, stream.url);
    const answer = await endpoint.glance(
      { ...sending, message, url: Object.assign(new URL(endpoint.url), { pathname, search }) },
      timeout,
    );
    stream.body.destroy();
    return address ? answer : { status: 0, type: '', text: 'Its stream named no endpoint.' };
  } catch (error) {
    return { status: 0, type: '', text: messageOf(error) };
  }
}

type Case = [kind: HostTrial['kind'], headers: Record<string, string>];

/** The name on a declared allow-list under which to ask: the server's own address if that is on it. */
export function listedHost(url: URL, { allowedHosts }: Options['hosts']): string | undefined {
  const hosts = allowedHosts.map((host) => host.replace(/:\*$/, url.port && `:${url.port}`));
  return hosts.find((host) => host === url.host) ?? hosts[0];
}

function casesFor(url: URL, hosts: Options['hosts']): Case[] {
  const { allowedHosts, allowedOrigins, publicHost } = hosts;
  const listed = listedHost(url, hosts);
  const port = url.port && `:${url.port}`;
  const host = listed ?? url.host;
  const origin = allowedOrigins[0]?.replace(/:\*$/, port);
  const isDeclared = listed !== undefined || origin !== undefined;
  const cases: Case[] = [['own', { host, ...(origin && { origin }) }]];
  if (publicHost) cases.push(['public-host', { host: publicHost }]);
  if (!isDeclared && !isLoopback(url.hostname)) return publicHost ? cases : [];
  if (listed !== undefined || isLoopback(url.hostname)) cases.push(['foreign-host', { host: FOREIGN + port }]);
  const name = host.replace(/:\d+$/, '');
  if (listed !== undefined && !allowedHosts.includes(`${name}:*`))
    cases.push(['wrong-port', { host: `${name}:${host.endsWith(':1') ? 2 : 1}` }]);
  return [...cases, ['foreign-origin', { host, origin: `http://${FOREIGN}` }]];
}

export async function checkHosts(
  endpoint: Endpoint,
  handshake: Handshake,
  subject: string,
  { hosts, timeout }: Pick<Options, 'hosts' | 'timeout'>,
): Promise<HostCheck> {
  const trials: HostTrial[] = [];
  for (const withCredentials of endpoint.hasCredentials ? [false, true] : [false]) {
    for (const [kind, headers] of casesFor(endpoint.url, hosts)) {
      // A proxy would go by the Host header, and take the request elsewhere.
      const answer = await knock(endpoint, handshake, { headers, anonymous: !withCredentials, direct: true }, timeout);
      const header = kind === 'foreign-origin' ? `Origin: ${headers.origin}` : `Host: ${headers.host}`;
      trials.push({ kind, header, withCredentials, answer });
    }
  }
  const hasAllowList = hosts.allowedHosts.length + hosts.allowedOrigins.length > 0;
  return { subject, isLoopback: isLoopback(endpoint.url.hostname), hasAllowList, trials };
}
