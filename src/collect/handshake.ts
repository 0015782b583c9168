import { type Measured, measured, skipped, unmeasured } from '../model/facts';
import { type JsonObject, objectOf, textOf } from '../model/json';
import type { Options } from '../model/options';
import { describeDiscovery } from '../parse/authorization';
import { defineCollector } from './collector';

const NO_SERVER = 'No server was named. Put its command after "--", or set stdio or http in mcp-steward.yml.';

/** A server that is found, and cannot be started yet, is not one that the project lacks. */
export const withoutServer = (search: Options['search']): Measured<never> =>
  search && 'unready' in search
    ? unmeasured(search.unready)
    : skipped(search && 'none' in search ? search.none : NO_SERVER);

export const handshake = defineCollector({
  fact: 'handshake',
  needs: [],
  step: 'Waiting for the server',
  async collect(_, { options: { target, timeout, search }, session, endpoint }) {
    if (!target) return withoutServer(search);
    if (target.transport === 'file') return skipped('A saved list has no server to ask.');
    const opening = await session().open();
    if ('handshake' in opening) return measured(opening.handshake);
    if (search && 'advice' in search) return unmeasured(`${opening.cause}\n${search.advice}`);
    const asked =
      endpoint?.host && /HTTP 4(?:00|03|21)/.test(opening.cause)
        ? `\nIt was asked as Host: ${endpoint.host}, from allowed-hosts. That list may not have reached the server.`
        : '';
    if (endpoint?.challenge === undefined) return unmeasured(opening.cause + asked);
    const discovery = await (await import('../mcp/http/authorization')).discoverAuthorization(endpoint, timeout);
    const advice = endpoint.hasCredentials
      ? 'It needs authorization, and does not take the credentials given.'
      : "It needs authorization. Give a token with --header 'Authorization: Bearer …'.";
    return unmeasured([opening.cause, advice, describeDiscovery(discovery)].join('\n'));
  },
});

export const savedGreeting = ({ target }: Options): JsonObject | undefined =>
  target?.transport === 'file' ? target.initialize : undefined;

export const revision = defineCollector({
  fact: 'revision',
  needs: [],
  wants: ['handshake'],
  collect: (facts, { options }) =>
    measured(facts.handshake?.revision ?? textOf(savedGreeting(options)?.protocolVersion)),
});

export const serverName = defineCollector({
  fact: 'serverName',
  needs: [],
  wants: ['handshake'],
  collect: (facts, { options }) =>
    measured(textOf((facts.handshake?.serverInfo ?? objectOf(savedGreeting(options)?.serverInfo)).name)),
});

export const instructions = defineCollector({
  fact: 'instructions',
  needs: [],
  wants: ['handshake'],
  collect: (facts, { options }) => measured(textOf((facts.handshake?.result ?? savedGreeting(options))?.instructions)),
});
