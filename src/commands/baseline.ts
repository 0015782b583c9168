import { audit } from '../engine/audit';
import type { Outcome } from '../model/outcome';
import { EXIT_CODES } from '../model/report';
import { BASELINE_FILE, BASELINE_VERSION, type BaselineEntry } from '../model/watch';
import { resolveOptions } from '../options/resolve';
import { inOrder } from '../parse/canonical';
import { visibleJson } from '../parse/text/visible';
import { counted, figure } from '../parse/text/wording';
import { render } from '../report';
import { foldsOf } from '../report/outline';
import { type Call, keep, textGiven, told } from './command';

/** Entries that this audit could not look for are kept, so that a narrow run loses none. */
export async function runBaseline({ given, progress, inColour }: Call): Promise<Outcome> {
  const options = await resolveOptions(given);
  const file = textGiven(given, 'output') ?? options.baselineFile ?? BASELINE_FILE;
  const report = await audit({ ...options, listsAll: true }, progress);
  if (report.score === null) {
    return {
      stdout: render(report, options.format, inColour),
      exitCode: EXIT_CODES[report.verdict === 'FAIL' ? 'INCOMPLETE' : report.verdict],
      problems: ['No baseline was written, since the audit is not complete.'],
    };
  }
  const gone = new Set(report.baseline?.gone);
  const entries = new Map<string, BaselineEntry>();
  for (const { rule, severity, subject, fingerprint } of [...(options.baseline ?? []), ...report.findings])
    if (!gone.has(fingerprint)) entries.set(fingerprint, { rule, severity, subject, fingerprint });
  const keyOf = ({ rule, subject, fingerprint }: BaselineEntry): string => `${rule}\n${subject}\n${fingerprint}`;
  const findings = [...entries.values()].sort((a, b) => inOrder(keyOf(a), keyOf(b)));
  keep(file, visibleJson({ schemaVersion: BASELINE_VERSION, findings }));

  const tally = { accepted: findings.length, added: report.findings.length, dropped: gone.size };
  const lines = [
    `Wrote ${file}. It accepts ${counted(tally.accepted, 'finding')}: ${figure(tally.added)} added, ${figure(tally.dropped)} dropped.`,
    ...foldsOf(report).map(
      ({ severity, rule, count }) => `  ${severity.padEnd(9)}${rule}${count > 1 ? `  (${figure(count)})` : ''}`,
    ),
  ];
  return { stdout: told(given, { file, ...tally }, lines), exitCode: 0 };
}
