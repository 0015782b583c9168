import { error, setOutput } from '@actions/core';
import { audit } from '../engine/audit';
import { writeAtomically } from '../io/files';
import { unlessInterrupted } from '../io/interrupt';
import { messageOf, UsageError } from '../model/errors';
import { EXIT_CODES, USAGE_EXIT_CODE } from '../model/report';
import { clientConfigOf } from '../options/config-kind';
import type { Given } from '../options/given';
import { visible, visibleJson } from '../parse/text/visible';
import { writeOutputs } from '../publish/files';
import { render } from '../report';
import { annotate } from './annotations';
import { logInstalls, logStep, withDownloadCache } from './cache';
import { auditInputs, readInputs } from './inputs';
import { setOutputs, summaryOf, tellOfGraded, tellOfPortfolio, TITLE, writeSummary } from './results';

export async function runAction(): Promise<void> {
  let exitCode: number;
  try {
    if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
    const given = readInputs();
    const named = String(given.get('command')?.value ?? 'audit');
    const config = named === 'audit' ? clientConfigOf(given) : undefined;
    const command = config ? 'portfolio' : named;
    const ending = await unlessInterrupted(() =>
      command === 'audit' ? auditAndTell(given) : runOther(command, given, config),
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
    await writeSummary(summaryOf(report));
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

/** By command, the input that stands for what follows it on a command line. */
const OPERANDS: Record<string, string> = {
  report: 'report-file',
  publish: 'report-file',
  portfolio: 'manifest',
  merge: 'reports',
  propose: 'reports',
};

async function runOther(command: string, given: Given, config: string | undefined): Promise<number> {
  const input = OPERANDS[command];
  const operands = [config ?? (input ? given.get(input)?.value : undefined) ?? []].flat().map(String);
  if (input && operands.length === 0) throw new UsageError(`The command ${command} needs the input ${input}.`);
  const { run } = await import('../commands');
  const progress = command === 'portfolio' ? logStep : logInstalls;
  const {
    stdout,
    exitCode,
    problems = [],
    report,
    portfolio,
    shards,
    summary,
    outputs,
    graded,
  } = await run(command, { given, operands, progress, inColour: !process.env.NO_COLOR });
  process.stdout.write(stdout);
  for (const problem of problems) error(visible(problem), TITLE);
  const file = given.get('report-file')?.value.toString();
  if (shards) setOutput('shards', JSON.stringify(shards));
  else if (portfolio) await tellOfPortfolio(portfolio, file, exitCode);
  else if (outputs) for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  else if (graded) await tellOfGraded(graded, file);
  else if (input) setOutputs(report, file);
  if (summary) await writeSummary(summary);
  if (report && command === 'report') await writeSummary(summaryOf(report));
  return exitCode;
}
