import { error, setOutput, summary, warning } from '@actions/core';
import { audit } from '../engine/audit';
import { writeAtomically } from '../io/files';
import { unlessInterrupted } from '../io/interrupt';
import { messageOf, UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import { EXIT_CODES, type Report, USAGE_EXIT_CODE } from '../model/report';
import type { Given } from '../options/given';
import { visible, visibleJson } from '../parse/text/visible';
import { writeOutputs } from '../publish/files';
import { render } from '../report';
import { fittedMarkdown } from '../report/markdown';
import { annotate } from './annotations';
import { logInstalls, withDownloadCache } from './cache';
import { auditInputs, readInputs } from './inputs';
import type { OUTPUTS } from './interface';

const TITLE = { title: 'mcp-steward' };

export async function runAction(): Promise<void> {
  let exitCode: number;
  try {
    if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
    const given = readInputs();
    const command = String(given.get('command')?.value ?? 'audit');
    const ending = await unlessInterrupted(() =>
      command === 'audit' ? auditAndTell(given) : runOther(command, given),
    );
    exitCode = 'value' in ending ? ending.value : ending.exitCode;
  } catch (fault) {
    error(visible(messageOf(fault)), TITLE);
    exitCode = fault instanceof UsageError ? USAGE_EXIT_CODE : EXIT_CODES.INCOMPLETE;
  }
  await new Promise((resolve) => process.stdout.write('', resolve));
  process.exit(exitCode);
}

async function auditAndTell(given: Given): Promise<number> {
  const named = given.get('report-file')?.value.toString();
  try {
    const { options, reportFile } = await auditInputs(given);
    const report = await withDownloadCache(options, (cached) => audit(cached, logInstalls));
    process.stdout.write(render(report, options.format, !process.env.NO_COLOR));
    const problems = writeOutputs(report, options.outputs);
    for (const problem of problems) error(visible(problem));
    annotate(report);
    await writeSummary(report);
    setOutputs(report, reportFile);
    if (EXIT_CODES[report.verdict] !== 0) error(`${report.verdict}: ${report.reason}`, TITLE);
    return problems.length > 0 ? USAGE_EXIT_CODE : EXIT_CODES[report.verdict];
  } catch (fault) {
    if (named && fault instanceof UsageError) leaveCause(named, fault);
    throw fault;
  }
}

/** So that the job that publishes can say why there is no report. */
function leaveCause(file: string, { message }: UsageError): void {
  try {
    writeAtomically(file, visibleJson({ error: message }));
  } catch {
    // The log has the cause too.
  }
}

async function runOther(command: string, given: Given): Promise<number> {
  const file = given.get('report-file')?.value.toString();
  const readsReport = command === 'report' || command === 'publish';
  if (readsReport && !file) throw new UsageError(`The command ${command} needs the input report-file.`);
  const { run } = await import('../commands');
  const call = {
    given,
    operands: readsReport && file ? [file] : [],
    progress: () => {},
    inColour: !process.env.NO_COLOR,
  };
  const { stdout, exitCode, problems = [], report } = await run(command, call);
  process.stdout.write(stdout);
  for (const problem of problems) error(visible(problem), TITLE);
  if (readsReport) setOutputs(report, file);
  if (report && command === 'report') await writeSummary(report);
  return exitCode;
}

function setOutputs(report: Report | undefined, reportFile: string | undefined): void {
  const outputs: Record<keyof typeof OUTPUTS, string | number | null | undefined> = {
    verdict: report?.verdict ?? 'UNKNOWN',
    score: report?.score,
    grade: report?.grade,
    errors: report?.totals.error,
    warnings: report?.totals.warning,
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
}

async function writeSummary(report: Report): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await summary.addRaw(fittedMarkdown(report, (text) => Buffer.byteLength(text) <= LIMITS.summaryBytes)).write();
  } catch (fault) {
    warning(`The job summary could not be written: ${visible(messageOf(fault))}`);
  }
}
