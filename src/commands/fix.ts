import { diffOf } from '../fix/changes';
import { findingWith, fingerprintIn } from '../fix/choose';
import { auditForRepair } from '../fix/repairs';
import { replaceFiles } from '../io/replace';
import { UsageError } from '../model/errors';
import type { Format } from '../model/options';
import type { Outcome } from '../model/outcome';
import { EXIT_CODES, type Finding, type Report, USAGE_EXIT_CODE } from '../model/report';
import { clientConfigOf } from '../options/config-kind';
import type { Entry, Given } from '../options/given';
import { outputOf, resolveOptions } from '../options/resolve';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { writeFiles, writeOutputs } from '../publish/files';
import { FIX_FORMATS, type Fixes, fixesMarkdown } from '../report/fixes';
import type { Call } from './command';
import { checkCommand, checked } from './fix-check';

/** Exits 0 whatever it finds, since the audit is the gate; but never for an audit that was not complete. */
export async function runFix({ given, progress }: Call): Promise<Outcome> {
  const [writes, checks] = ['write', 'check'].map((name) => given.get(name)?.value === true);
  const fingerprint = fingerprintIn(given.get('fingerprint'));
  const render = FIX_FORMATS[(given.get('format')?.value ?? 'text') as Format];
  if (!render) throw new UsageError(`${given.get('format')?.origin}: fix prints text, json or markdown.`);
  if (checks && (writes || !fingerprint || !given.has('only')))
    throw new UsageError('--check needs --fingerprint, and its rule as --only. It does not go with --write.');
  if (clientConfigOf(given)) throw new UsageError("fix takes one project or server, and not a client's config.");
  const named = (name: string): Entry<string> | undefined => given.get(name) as Entry<string> | undefined;
  const reportFiles = [...outputOf(named('report-file'), 'json'), ...outputOf(named('badge'), 'badge')];
  const output = outputOf(named('output'), 'text');
  const options = await resolveOptions(given);

  // A rule that the settings switch off would look mended.
  const { report, plan } = await auditForRepair(checks ? { ...options, skip: [], severities: [] } : options, progress);
  const unwritten = writeOutputs(report, reportFiles);
  if (checks && fingerprint) return { ...checked(report, fingerprint, given), problems: unwritten };
  if (report.verdict === 'MOVED_DURING_RUN')
    return refusal(given, `${report.reason} Nothing was repaired.`, EXIT_CODES.MOVED_DURING_RUN);
  const chosen = fingerprint ? [findingWith(report.findings, fingerprint) ?? []].flat() : report.findings;
  if (fingerprint && chosen.length === 0) return absence(report, fingerprint, given);

  const { repairs, changes } = await plan(chosen);
  if (writes) replaceFiles(changes);
  const isLeft = (finding: Finding): boolean =>
    !repairs.some((repair) => repair.finding === finding) && (fingerprint !== undefined || finding.severity !== 'note');
  const fixes: Fixes = {
    report,
    repairs,
    diff: maskCredentials(maskValues(diffOf(changes), options.secrets), options.tuning.patterns.secret),
    written: writes ? changes.map(({ file }) => file) : [],
    briefs: chosen
      .filter(isLeft)
      .map((finding) => ({ finding, command: checkCommand(finding, given, report, options) })),
  };
  const stdout = render(fixes);
  const problems = [...unwritten, ...writeFiles(output.map(({ path }) => [path, () => stdout]))];
  const isPartial = report.score === null && !fingerprint;
  return {
    stdout,
    exitCode: problems.length > 0 ? USAGE_EXIT_CODE : isPartial ? EXIT_CODES.INCOMPLETE : 0,
    problems: [
      ...problems,
      ...(isPartial ? [`The audit is not complete, so there may be more. ${report.reason}`] : []),
    ],
    summary: fixesMarkdown(fixes),
    outputs: { repairs: repairs.length },
  };
}

const refusal = (given: Given, error: string, exitCode: number): Outcome => ({
  stdout: given.get('format')?.value === 'json' ? `${JSON.stringify({ error })}\n` : '',
  problems: [error],
  exitCode,
});

function absence(report: Report, fingerprint: string, given: Given): Outcome {
  if (findingWith(report.suppressed, fingerprint))
    return refusal(
      given,
      `${fingerprint} is suppressed or in the baseline. Take it out of that first.`,
      USAGE_EXIT_CODE,
    );
  const none = `No finding has the fingerprint ${fingerprint}`;
  return report.score === null
    ? refusal(given, `${none}, but the audit is not complete. ${report.reason}`, EXIT_CODES.INCOMPLETE)
    : refusal(
        given,
        `${none}. It is fixed already, or takes another option to be found, such as --online.`,
        USAGE_EXIT_CODE,
      );
}
