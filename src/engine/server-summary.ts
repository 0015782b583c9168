import type { Facts, ListKind } from '../model/facts';
import { textOf } from '../model/json';
import type { Target } from '../model/options';
import type { ServerSummary } from '../model/report';
import { gapOf, listOf } from '../parse/lists';

export function serverSummary(
  target: Target,
  { handshake, lists, spoken, tokenCost }: Partial<Facts>,
  transport: ServerSummary['transport'] = target.transport,
): ServerSummary {
  const count = (kind: ListKind): number | null => {
    const listing = lists && listOf(lists, kind);
    return !lists || (listing && gapOf(listing)) ? null : (listing?.items.length ?? 0);
  };
  return {
    name: textOf(handshake?.serverInfo.name) || null,
    version: textOf(handshake?.serverInfo.version) || null,
    transport,
    target: describeTarget(target),
    protocolVersions: spoken?.revisions ?? (handshake?.revision ? [handshake.revision] : []),
    startupMs: handshake ? Math.round(handshake.startupMs) : null,
    counts: { tools: count('tools'), prompts: count('prompts'), resources: count('resources') },
    tokens: tokenCost,
  };
}

function describeTarget(target: Target): string {
  if (target.transport === 'file') return target.path;
  if (target.transport === 'http')
    return target.launch ? describeTarget(target.launch) : target.url.replace(/(?<=[?&])([^=&]*=)?[^&]*/g, '$1…');
  return [target.label ?? target.command, ...target.args]
    .map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word)))
    .join(' ');
}
