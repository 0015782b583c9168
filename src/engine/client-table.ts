import { type Client, CLIENT_STATUSES, type ClientRow, CLIENTS, EFFECTS, isChosen } from '../model/clients';
import type { Tuning } from '../model/options';
import type { Finding, ProbeReport } from '../model/report';
import { CLIENT_LIMITS } from '../parse/client-limits';

export interface ClientEvidence {
  /** Suppressed ones included: a suppression does not change what a client does. */
  findings: readonly Finding[];
  probes: readonly ProbeReport[];
  /** The ids of the rules that ran. */
  judgedRules: readonly string[];
  tuning: Tuning;
}

type Hit = ClientRow['hits'][number];

/** Will it work in each client? Nothing where the compat probe did not measure. */
export function clientTable(evidence: ClientEvidence): ClientRow[] | undefined {
  const compat = evidence.probes.find(({ id }) => id === 'compat');
  if (compat?.status !== 'clean' && compat?.status !== 'findings') return undefined;
  const named = evidence.findings.filter(({ clients }) => clients);
  return CLIENTS.filter((client) => !client.optIn || isChosen(client, evidence.tuning.clients)).map((client) => {
    const hits = hitsOn(client, named);
    const known = hits[0] ? statusOf(hits[0]) : 'fits';
    const reason = known === 'fails' ? undefined : doubtAbout(client, compat, evidence);
    return {
      id: client.id,
      name: client.name,
      status: reason && known !== 'may-fail' ? 'unknown' : known,
      reason,
      hits,
    };
  });
}

const statusOf = ({ effect, when }: Hit): ClientRow['status'] =>
  EFFECTS[effect] === 'fails' && when ? 'may-fail' : EFFECTS[effect];

function hitsOn({ id }: Client, findings: readonly Finding[]): Hit[] {
  const hits = new Map<string, { hit: Omit<Hit, 'subjects'>; subjects: Set<string> }>();
  for (const { rule, subject, clients = [] } of findings) {
    for (const { effect, when } of clients.filter(({ client }) => client === id)) {
      const entry = hits.get(rule + effect + when) ?? { hit: { rule, effect, when }, subjects: new Set<string>() };
      hits.set(rule + effect + when, entry);
      entry.subjects.add(subject);
    }
  }
  const rank = (hit: Hit): number => CLIENT_STATUSES.indexOf(statusOf(hit));
  return [...hits.values()]
    .map(({ hit, subjects }) => ({ ...hit, subjects: subjects.size }))
    .sort((a, b) => rank(a) - rank(b));
}

/** Why hitting no limit would not show that it fits. */
function doubtAbout(
  { id }: Client,
  compat: ProbeReport,
  { findings, judgedRules }: ClientEvidence,
): string | undefined {
  if (compat.gaps.length > 0) return 'not every definition could be read';
  if (findings.some(({ probe, severity }) => probe === 'schema' && severity === 'error')) {
    return 'a definition is invalid, and any client may refuse it';
  }
  const isUnchecked = Object.entries(CLIENT_LIMITS).some(
    ([rule, limits]) => !judgedRules.includes(rule) && limits.some(({ client }) => client === id),
  );
  return isUnchecked ? 'some of its limits were not checked' : undefined;
}
