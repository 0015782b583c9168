import type { ClientRow } from '../model/clients';
import type { Tuning } from '../model/options';
import type { Finding, ProbeReport } from '../model/report';

export interface ClientEvidence {
  /** Suppressed ones included. */
  findings: readonly Finding[];
  probes: readonly ProbeReport[];
  /** The ids of the rules that ran. */
  judgedRules: readonly string[];
  tuning: Tuning;
}

export function clientTable({ findings }: ClientEvidence): ClientRow[] | undefined {
  const ids = new Set(findings.flatMap(({ clients = [] }) => clients.map(({ client }) => client)));
  return ids.size > 0 ? [...ids].map((id) => ({ id })) : undefined;
}
