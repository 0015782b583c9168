import { OWN_FAULT } from '../model/errors';
import type { Options } from '../model/options';
import { PROBES } from '../model/probes';
import {
  type Finding,
  type ProbeReport,
  type Provenance,
  type Report,
  SEVERITIES,
  type Severity,
} from '../model/report';
import { counted, listed } from '../parse/text/wording';
import { gradeOf, scoreOf } from './score';

export interface Standing {
  findings: readonly Finding[];
  probes: readonly ProbeReport[];
  required: ReadonlySet<string>;
  provenance: Provenance;
  unreachable: boolean;
  toolListUnread: boolean;
  /** There was nothing to launch. */
  isUnready: boolean;
}

type Decision = Pick<Report, 'verdict' | 'reason' | 'score' | 'grade' | 'totals'>;

const NOTHING_MEASURED = 'Nothing was measured.';

const isMeasured = ({ status }: ProbeReport): boolean => status === 'clean' || status === 'findings';

/** The first verdict that applies, and its score. */
export function decide(standing: Standing, { failOn, minScore = 0 }: Pick<Options, 'failOn' | 'minScore'>): Decision {
  const { findings, probes, provenance, unreachable } = standing;
  const totals: Record<Severity, number> = { error: 0, warning: 0, info: 0, note: 0 };
  for (const { severity } of findings) totals[severity]++;
  const give = (verdict: Report['verdict'], reason: string, score: number | null = null): Decision => ({
    verdict,
    reason,
    score,
    grade: score === null ? null : gradeOf(score),
    totals,
  });

  const readsTree = probes.some(
    (probe) =>
      isMeasured(probe) && /^(?:project|upstream)$/.test(PROBES.find(({ id }) => id === probe.id)?.group ?? ''),
  );
  if (provenance.status === 'MOVED_DURING_RUN' && readsTree) {
    return give('MOVED_DURING_RUN', 'The project changed while it was being read.');
  }
  if (unreachable) return give('UNREACHABLE', 'No handshake with the server completed.');

  const lacking = incompleteness(standing);
  const score = lacking ? null : scoreOf(findings);
  const serious = (['error', 'warning'] as const).filter((level) => totals[level] > 0);
  const tally = `${listed(serious.map((level) => counted(totals[level], level)))}.`;
  if (failOn !== 'never' && (totals.error > 0 || totals[failOn] > 0)) {
    return give('FAIL', lacking ? `${tally} ${lacking}` : tally, score);
  }
  if (score !== null && score < minScore) return give('FAIL', `The score is under the minimum of ${minScore}.`, score);
  if (lacking) return give('INCOMPLETE', lacking);
  if (serious.length > 0) return give('WARN', tally, score);
  if (probes.some(({ gaps }) => gaps.length > 0)) return give('WARN', 'Some checks could not be measured.', score);
  return give('PASS', 'No errors and no warnings.', score);
}

function incompleteness({ probes, required, toolListUnread, isUnready }: Standing): string | undefined {
  if (toolListUnread)
    return isUnready ? 'The server is not built or installed yet.' : 'The tool list could not be read in full.';
  if (probes.some(({ gaps }) => gaps.some(({ reason }) => reason.startsWith(OWN_FAULT))))
    return 'A fault of our own left a rule unmeasured.';
  const missed = probes.filter(({ id, status }) => required.has(id) && status === 'unmeasured').map(({ id }) => id);
  if (missed.length > 0) return `Required, and not measured: ${listed(missed)}.`;
  return probes.some(isMeasured) ? undefined : NOTHING_MEASURED;
}

/** A report with the findings of a second audit of the same server, and the verdict of both. */
export function joined(report: Report, more: Report, gates: Pick<Options, 'failOn' | 'minScore'>): Report {
  const findings = [...report.findings, ...more.findings].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
  const probes = report.probes.map((probe) => {
    const other = more.probes.find(({ id }) => id === probe.id);
    return other && (probe.status === 'skipped' ? isMeasured(other) : other.status === 'findings')
      ? { ...probe, status: other.status, reason: undefined, examined: Math.max(probe.examined, other.examined) }
      : probe;
  });
  const isWhole = report.score !== null || report.reason === NOTHING_MEASURED;
  const standing = {
    findings,
    probes,
    provenance: report.provenance,
    required: new Set<string>(),
    unreachable: false,
    toolListUnread: false,
    isUnready: false,
  };
  const omitted = { ...report.omitted, ...more.omitted };
  const totals = { ...report.totals };
  for (const severity of SEVERITIES) totals[severity] += more.totals[severity];
  return {
    ...report,
    ...(isWhole && decide(standing, gates)),
    totals,
    probes,
    findings,
    omitted,
    suppressed: [...report.suppressed, ...more.suppressed],
  };
}
