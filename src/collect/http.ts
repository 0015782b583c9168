import { modernMeta, modernRevisionIn } from '../mcp/greeting';
import type { Sending } from '../mcp/http/endpoint';
import { mirroredHeaders } from '../mcp/http/mirrored';
import { measured, skipped, unmeasured } from '../model/facts';
import { type HeaderTrial, isLoopback, isPassing, isServed } from '../model/http';
import type { JsonObject } from '../model/json';
import { describeGlance } from '../parse/replies';
import { type Context, defineCollector } from './collector';

export const NOT_HTTP = 'The server is not reached over HTTP.';

/** Requests that are wrong on purpose go to a server of someone else's only on request. */
const mayProvoke = ({ options, endpoint }: Context): boolean =>
  options.risky || isLoopback(endpoint?.url.hostname ?? '');

/** It ends the session, so it comes after all that needs one. */
export const http = defineCollector({
  fact: 'http',
  needs: ['handshake'],
  wants: ['lists'],
  async collect(_, { endpoint, session }) {
    if (endpoint?.transport !== 'http') return skipped(endpoint ? 'The server speaks HTTP+SSE.' : NOT_HTTP);
    await session().leave();
    const seen = { ...endpoint.seen };
    const gaps = (
      [
        ['notification', 'A notification'],
        ['stream', 'The GET'],
      ] as const
    ).flatMap(([key, what]) => {
      const answer = seen[key];
      if (!answer || !isPassing(answer.status)) return [];
      seen[key] = undefined;
      return `${what} got ${describeGlance(answer)}`;
    });
    return measured(seen, gaps);
  },
});

export const headerTrials = defineCollector({
  fact: 'headerTrials',
  needs: ['handshake'],
  step: 'Trying its HTTP headers',
  async collect({ handshake }, context) {
    const { endpoint, options } = context;
    if (endpoint?.transport !== 'http') return skipped(endpoint ? 'The server speaks HTTP+SSE.' : NOT_HTTP);
    if (!mayProvoke(context))
      return measured({
        made: [],
        leftOut: [{ subject: 'wrong headers', reason: 'a remote server gets them only with --risky' }],
      });
    const session = context.session();
    const cases: [HeaderTrial['era'], string, Sending][] = [];
    // The header came with 2025-06-18.
    if (handshake.era === 'legacy' && handshake.revision >= '2025-06-18') {
      await session.ready();
      const message = { jsonrpc: '2.0', id: 0, method: 'ping' };
      cases.push([
        'legacy',
        'MCP-Protocol-Version: 1999-01-01',
        { message, sessionId: endpoint.sessionInUse, headers: { 'mcp-protocol-version': '1999-01-01' } },
      ]);
    }
    const revision = handshake.era === 'modern' ? handshake.revision : modernRevisionIn(session.discoverReply);
    for (const [fault, sending] of revision ? modernCases(revision) : []) cases.push(['modern', fault, sending]);

    const made: HeaderTrial[] = [];
    for (const [era, fault, sending] of cases)
      made.push({ era, fault, answer: await endpoint.glance(sending, options.timeout) });
    const gaps = made
      .filter(({ answer }) => isPassing(answer.status))
      .map(({ fault, answer }) => `A request with ${fault} got ${describeGlance(answer)}`);
    return measured({ made: made.filter(({ answer }) => !isPassing(answer.status)), leftOut: [] }, gaps);
  },
});

function modernCases(revision: string): [string, Sending][] {
  const sending = (method: string, params: JsonObject, changes: Record<string, string | undefined>): Sending => {
    const message = { jsonrpc: '2.0', id: 0, method, params: { ...params, _meta: modernMeta(revision) } };
    const headers = Object.entries({ ...mirroredHeaders(message, new Map()), ...changes });
    return {
      message,
      headers: Object.fromEntries(headers.filter((entry): entry is [string, string] => entry[1] !== undefined)),
    };
  };
  return [
    ['no Mcp-Method', sending('server/discover', {}, { 'mcp-method': undefined })],
    ['an Mcp-Method unlike its body', sending('server/discover', {}, { 'mcp-method': 'tools/list' })],
    [
      'an MCP-Protocol-Version unlike its body',
      sending('server/discover', {}, { 'mcp-protocol-version': '2099-01-01' }),
    ],
    // A prompt that does not exist, so that nothing runs whatever the server does.
    [
      'an Mcp-Name unlike its body',
      sending('prompts/get', { name: 'mcp_steward_no_such_prompt' }, { 'mcp-name': 'another' }),
    ],
  ];
}

export const authorization = defineCollector({
  fact: 'authorization',
  needs: [],
  wants: ['handshake'],
  async collect({ handshake }, context) {
    const { endpoint, options } = context;
    if (!endpoint) return skipped(NOT_HTTP);
    const [{ knock }, { discoverAuthorization }] = [
      await import('../mcp/http/hosts'),
      await import('../mcp/http/authorization'),
    ];
    if (handshake && endpoint.hasCredentials) await knock(endpoint, handshake, { anonymous: true }, options.timeout);
    if (endpoint.challenge === undefined)
      return handshake ? skipped('The server asks for no authorization.') : unmeasured('No handshake completed.');
    const discovery = await discoverAuthorization(endpoint, options.timeout);
    if (!discovery.metadata && discovery.isInDoubt)
      return unmeasured(`The authorization metadata could not be read. ${discovery.tried.join(' ')}`);
    const headers = { authorization: 'Bearer mcp-steward-invalid' };
    const bogus =
      handshake && discovery.metadata && mayProvoke(context)
        ? await knock(endpoint, handshake, { anonymous: true, headers }, options.timeout)
        : undefined;
    return measured({ ...discovery, takesAnyToken: bogus !== undefined && isServed(bogus) });
  },
});

export const ownHosts = defineCollector({
  fact: 'ownHosts',
  needs: ['handshake'],
  step: 'Trying foreign hosts and origins',
  async collect({ handshake }, { endpoint, options, session }) {
    if (!endpoint) return skipped(NOT_HTTP);
    await session().ready();
    return measured(await (await import('../mcp/http/hosts')).checkHosts(endpoint, handshake, 'server', options));
  },
});
