import { NO_HANDSHAKE } from '../collect/lists';
import { NOT_SELECTED, type Probe, probeOf, PROBES } from '../model/probes';
import type { Finding, Gap, ProbeReport } from '../model/report';
import type { Outcome } from './judge';

/** `unreachable` is why no handshake completed, if none did. */
export function probeReports(outcomes: Outcome[], findings: Finding[], unreachable: string | undefined): ProbeReport[] {
  const withFindings = new Set(findings.map(({ probe }) => probe));
  return PROBES.map((probe) => {
    if (unreachable !== undefined && probe.id === 'protocol') {
      return {
        id: probe.id,
        status: 'unmeasured',
        examined: 0,
        gaps: [{ rule: 'protocol/handshake', reason: unreachable }],
      };
    }
    const own = outcomes.filter(({ rule }) => probeOf(rule.id) === probe.id);
    const report = reportOn(probe, own, withFindings.has(probe.id));
    const [gap] = report.gaps;
    if (unreachable === undefined || !gap || probe.group !== 'server') return report;
    if (report.status === 'findings') return { ...report, gaps: [{ ...gap, reason: NO_HANDSHAKE }] };
    // The cause stands once, with the protocol probe.
    return { ...report, status: 'unmeasured', examined: 0, gaps: [{ ...gap, reason: NO_HANDSHAKE }] };
  });
}

/** A probe that ran in part says so, lest its silence be read as the end of an earlier finding. */
export function withUnselected(probe: ProbeReport, ruleIds: string[]): ProbeReport {
  const unselected = ruleIds.filter((id) => probeOf(id) === probe.id);
  return unselected.length > 0 && probe.status !== 'skipped' ? { ...probe, unselected } : probe;
}

function reportOn({ id, whenIdle, online }: Probe, outcomes: Outcome[], hasFindings: boolean): ProbeReport {
  const judgements = outcomes.flatMap(({ state }) => (state.status === 'measured' ? state.value : []));
  const examined = Math.max(0, ...judgements.map((judgement) => judgement.examined));
  const gaps = gapsOf(outcomes);
  const passedOver = [...new Set(judgements.map((judgement) => judgement.leftOut ?? []))].flat();
  const leftOut = passedOver.length > 0 ? passedOver : undefined;
  const copies = judgements.find((judgement) => judgement.copies)?.copies;
  const seen = { examined, gaps, leftOut, ...(copies && { copies }) };
  if (hasFindings || examined > 0) return { id, status: hasFindings ? 'findings' : 'clean', ...seen };
  if (gaps.length > 0) return { id, status: 'unmeasured', ...seen };

  const [first] = outcomes;
  const cause = judgements.length === 0 && first?.state.status === 'skipped' ? first.state.reason : whenIdle;
  return {
    id,
    status: 'skipped',
    examined,
    reason: first ? cause : online ? `${NOT_SELECTED} It runs with --online.` : NOT_SELECTED,
    gaps,
    leftOut,
  };
}

/** Rules that lack the same fact make one gap. */
function gapsOf(outcomes: Outcome[]): Gap[] {
  const gaps = new Map<string, Gap>();
  for (const { rule, state } of outcomes) {
    const reasons = state.status === 'measured' ? state.gaps : state.status === 'unmeasured' ? [state.gap] : [];
    for (const reason of reasons) if (!gaps.has(reason)) gaps.set(reason, { rule: rule.id, reason });
  }
  return [...gaps.values()];
}
