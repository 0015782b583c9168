// From reports to a target's result, and from those to the portfolio's verdict.

import type { FailLevel } from '../model/options';
import type { Cell, PortfolioReport, Predicate, TargetResult } from '../model/portfolio';
import { NOT_SELECTED } from '../model/probes';
import { PRODUCT } from '../model/product';
import { type Report, SCHEMA_VERSION, type Verdict } from '../model/report';
import patterns from '../parse/text/patterns.json' with { type: 'json' };
import { counted, figure, listed } from '../parse/text/wording';

/** Why a report has no score. */
export function causeIn({ reason, probes }: Report): string {
  const gap = probes.flatMap(({ gaps }) => gaps)[0]?.reason;
  return `${reason} ${gap ?? probes.find((probe) => probe.reason && !probe.reason.startsWith(NOT_SELECTED))?.reason ?? ''}`.trim();
}

/** A predicate that was `asked` for must be measured, as a probe that is named must. */
export function resultOf(
  name: string,
  report: Report | null,
  cells: Cell[],
  asked: Predicate[],
  failOn: FailLevel,
): TargetResult {
  const base = { name, report, predicates: cells.length > 0 ? cells : undefined };
  if (report?.score === null)
    return { ...base, status: 'unmeasured', verdict: report.verdict, reason: causeIn(report) };
  const blind = cells.find(({ id, status }) => status === 'unmeasured' && asked.includes(id));
  if (blind || (!report && cells.length === 0)) {
    const reason = blind
      ? `${blind.id} could not be measured. ${blind.detail}`
      : 'Predicates apply only to a repository.';
    return { ...base, status: 'unmeasured', verdict: 'INCOMPLETE', reason };
  }
  const has = (...statuses: Cell['status'][]): boolean => cells.some(({ status }) => statuses.includes(status));
  const fails = report?.verdict === 'FAIL' || (failOn !== 'never' && has('error', failOn));
  const verdict = fails
    ? 'FAIL'
    : report?.verdict === 'WARN' || has('error', 'warning', 'unmeasured')
      ? 'WARN'
      : 'PASS';
  return { ...base, status: 'measured', verdict, reason: report ? undefined : 'Only predicates were asked for.' };
}

/** Coverage is counted here and nowhere else, and outranks findings. */
export function portfolioOf(
  targets: TargetResult[],
  frame: Pick<PortfolioReport, 'manifest' | 'partial' | 'shard'>,
): PortfolioReport {
  const having = (...statuses: TargetResult['status'][]): TargetResult[] =>
    targets.filter(({ status }) => statuses.includes(status));
  const listing = (list: TargetResult[]): { name: string; reason: string }[] =>
    list.map(({ name, reason = '' }) => ({ name, reason }));
  const [measured, skipped, missing] = [having('measured'), having('skipped'), having('absent', 'unmeasured')];
  const count = (verdict: Verdict): number => measured.filter((target) => target.verdict === verdict).length;
  // A shard may get only skipped targets, or none. Whether anything at all was measured shows once they are merged.
  const isEmpty = measured.length === 0 && !frame.shard;
  const isIncomplete = isEmpty || (frame.partial ? having('unmeasured') : missing).length > 0;
  const verdict = isIncomplete
    ? 'INCOMPLETE'
    : count('FAIL') > 0
      ? 'FAIL'
      : count('WARN') + missing.length > 0
        ? 'WARN'
        : 'PASS';
  const tally = (['FAIL', 'WARN', 'PASS'] as const).filter(count).map((each) => `${figure(count(each))} ${each}`);
  const rest = [
    ...(missing[0] ? [`${figure(missing.length)} missing`] : []),
    ...(skipped[0] ? [`${figure(skipped.length)} skipped`] : []),
  ];
  const sentences = [
    frame.shard &&
      `Shard ${frame.shard.index} of ${frame.shard.count}, out of ${counted(frame.shard.roster.length, 'target')} in all.`,
    `${figure(measured.length)} of ${counted(targets.length, 'target')} measured${tally[0] ? `: ${listed(tally)}` : ''}.`,
    rest[0] && `${listed(rest)}.`,
    frame.partial && missing[0] && 'This is a partial run, and says nothing of the missing ones.',
  ];
  return {
    schemaVersion: SCHEMA_VERSION,
    tool: { ...PRODUCT, patterns: { version: patterns.version, updated: patterns.updated } },
    verdict,
    reason: sentences.filter(Boolean).join(' '),
    ...frame,
    coverage: {
      declared: targets.length,
      measured: measured.length,
      skipped: listing(skipped),
      missing: listing(missing),
    },
    targets,
  };
}
