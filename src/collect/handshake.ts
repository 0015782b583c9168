import { measured, skipped, unmeasured } from '../model/facts';
import { type JsonObject, objectOf, textOf } from '../model/json';
import type { Options } from '../model/options';
import { describeDiscovery } from '../parse/authorization';
import { defineCollector } from './collector';

export const NO_SERVER = 'No server was named. Put its command after "--", or set stdio or http in mcp-steward.yml.';

export const handshake = defineCollector({
  fact: 'handshake',
  needs: [],
  step: 'Waiting for the server',
  async collect(_, { options: { target, timeout }, session, endpoint }) {
    if (!target) return skipped(NO_SERVER);
    if (target.transport === 'file') return skipped('A saved list has no server to ask.');
    const opening = await session().open();
    if ('handshake' in opening) return measured(opening.handshake);
    if (endpoint?.challenge === undefined) return unmeasured(opening.cause);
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
