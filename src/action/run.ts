import { error, setOutput, summary, warning } from '@actions/core';
import { audit } from '../engine/audit';
import { unlessInterrupted } from '../io/interrupt';
import { messageOf, UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import { EXIT_CODES, type Report, USAGE_EXIT_CODE } from '../model/report';
import { visible } from '../parse/text/visible';
import { writeOutputs } from '../publish/files';
import { render } from '../report';
import { renderMarkdown } from '../report/markdown';
import { annotate } from './annotations';
import { logInstalls, withDownloadCache } from './cache';
import { readInputs } from './inputs';
import type { OUTPUTS } from './interface';

export async function runAction(): Promise<void> {
  let exitCode: number;
  try {
    if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
    const ending = await unlessInterrupted(auditAndTell);
    exitCode = 'value' in ending ? ending.value : ending.exitCode;
  } catch (fault) {
    error(visible(messageOf(fault)), { title: 'mcp-steward' });
    exitCode = fault instanceof UsageError ? USAGE_EXIT_CODE : EXIT_CODES.INCOMPLETE;
  }
  await new Promise((resolve) => process.stdout.write('', resolve));
  process.exit(exitCode);
}

async function auditAndTell(): Promise<number> {
  const { options, reportFile } = await readInputs();
  const report = await withDownloadCache(options, (cached) => audit(cached, logInstalls));
  process.stdout.write(render(report, options.format, !process.env.NO_COLOR));
  const problems = writeOutputs(report, options.outputs);
  for (const problem of problems) error(visible(problem));
  annotate(report);
  await writeSummary(report);

  const { verdict, score, grade, totals, reason } = report;
  const outputs: Record<keyof typeof OUTPUTS, string | number | null> = {
    verdict,
    score,
    grade,
    errors: totals.error,
    warnings: totals.warning,
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
  if (EXIT_CODES[verdict] !== 0) error(`${verdict}: ${reason}`, { title: 'mcp-steward' });
  return problems.length > 0 ? USAGE_EXIT_CODE : EXIT_CODES[verdict];
}

async function writeSummary(report: Report): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  const fits = (text: string): boolean => Buffer.byteLength(text) <= LIMITS.summaryBytes;
  const markdown = [renderMarkdown(report), renderMarkdown(report, 1)].find(fits);
  try {
    await summary
      .addRaw(markdown ?? `## mcp-steward: ${report.verdict}\n\nThe report is too long for a summary; see the log.\n`)
      .write();
  } catch (fault) {
    warning(`The job summary could not be written: ${visible(messageOf(fault))}`);
  }
}
