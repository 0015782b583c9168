import { type Finding, type Report, SEVERITIES, type SuppressedFinding } from '../model/report';
import type { BaselineEntry } from '../model/watch';
import type { Outcome } from './judge';

const REASON = 'Accepted in the baseline.';

/** Parts the findings into the new and the accepted. One that has grown worse since is new. */
export function againstBaseline(
  found: Finding[],
  entries: BaselineEntry[] | undefined,
  outcomes: Outcome[],
): { findings: Finding[]; accepted: SuppressedFinding[]; baseline: Report['baseline'] } {
  if (!entries) return { findings: found, accepted: [], baseline: undefined };
  const ranks = new Map(entries.map(({ fingerprint, severity }) => [fingerprint, SEVERITIES.indexOf(severity)]));
  const isAccepted = ({ fingerprint, severity }: Finding): boolean =>
    SEVERITIES.indexOf(severity) >= (ranks.get(fingerprint) ?? Infinity);
  const accepted = found.filter(isAccepted).map((finding) => ({ ...finding, reason: REASON }));

  const present = new Set(found.map(({ fingerprint }) => fingerprint));
  // Only a rule that saw everything shows that a finding is gone.
  const passedOver = new Map(
    outcomes.flatMap(({ rule, state }) =>
      state.status === 'measured' && state.gaps.length === 0
        ? [[rule.id, new Set(state.value.leftOut?.map(({ subject }) => subject))]]
        : [],
    ),
  );
  const gone = entries
    .filter(
      ({ rule, subject, fingerprint }) => !present.has(fingerprint) && passedOver.get(rule)?.has(subject) === false,
    )
    .map(({ fingerprint }) => fingerprint);
  return {
    findings: found.filter((finding) => !isAccepted(finding)),
    accepted,
    baseline: { accepted: accepted.length, gone },
  };
}
