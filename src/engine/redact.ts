import { LIMITS } from '../model/limits';
import type { Options } from '../model/options';
import type { Finding, ProbeReport, Report } from '../model/report';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { clip, figure } from '../parse/text/wording';

type Clean = (text: string, length?: number) => string;

/** Makes a report fit to leave the process: secrets masked, then every text and list cut to its limit. */
export function redact(report: Report, { secrets, tuning, listsAll }: Options): Report {
  const clean: Clean = (text, length = LIMITS.evidenceChars) =>
    clip(maskCredentials(maskValues(text, secrets), tuning.patterns.secret), length);
  const name = (text: string | null): string | null => text && clean(text, LIMITS.subjectChars);
  const { server } = report;
  const most = listsAll ? Infinity : LIMITS.findingsPerRule;
  const { listed, omitted } = capped(report.findings, most);
  return {
    ...report,
    server: server && {
      ...server,
      name: name(server.name),
      version: name(server.version),
      target: clean(server.target),
      foundAs: server.foundAs && clean(server.foundAs),
      protocolVersions: server.protocolVersions.map((version) => clean(version, LIMITS.subjectChars)),
      tokens: server.tokens && {
        ...server.tokens,
        dearest: server.tokens.dearest.map((entry) => ({ ...entry, tool: clean(entry.tool, LIMITS.subjectChars) })),
      },
    },
    probes: report.probes.map((probe) => cleanProbe(probe, clean)),
    findings: listed.map((finding) => cleanFinding(finding, clean)),
    omitted,
    suppressed: capped(report.suppressed, most).listed.map((finding) => cleanFinding(finding, clean)),
  };
}

function capped<F extends Finding>(findings: F[], most: number): { listed: F[]; omitted: Record<string, number> } {
  const seen = new Map<string, number>();
  const listed = findings.filter(({ rule }) => {
    const count = (seen.get(rule) ?? 0) + 1;
    seen.set(rule, count);
    return count <= most;
  });
  const over = [...seen].map(([rule, count]) => [rule, count - most] as const);
  return { listed, omitted: Object.fromEntries(over.filter(([, count]) => count > 0)) };
}

function cleanFinding<F extends Finding>(finding: F, clean: Clean): F {
  const { subject, message, evidence, fix, location } = finding;
  return {
    ...finding,
    subject: clean(subject, LIMITS.subjectChars),
    message: clean(message),
    evidence: clean(evidence),
    fix: clean(fix),
    location: location && {
      ...location,
      pointer: location.pointer && clean(location.pointer, 2 * LIMITS.subjectChars),
    },
  };
}

function cleanProbe(probe: ProbeReport, clean: Clean): ProbeReport {
  const most = LIMITS.entriesPerProbe;
  const gaps = probe.gaps.slice(0, most).map((gap) => ({ ...gap, reason: clean(gap.reason) }));
  const nextGap = probe.gaps[most];
  if (nextGap) gaps.push({ ...nextGap, reason: `${figure(probe.gaps.length - most)} more gaps are not listed.` });

  const leftOut = probe.leftOut
    ?.slice(0, most)
    .map((entry) => ({ ...entry, subject: clean(entry.subject, LIMITS.subjectChars) }));
  const unlisted = new Map<string, number>();
  for (const { reason } of probe.leftOut?.slice(most) ?? []) unlisted.set(reason, (unlisted.get(reason) ?? 0) + 1);
  for (const [reason, count] of unlisted) leftOut?.push({ subject: `${figure(count)} more`, reason });
  return { ...probe, gaps, leftOut };
}
