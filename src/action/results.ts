// What the action leaves for later steps and for people: its outputs and the job summary.

import { error, setOutput, summary, warning } from '@actions/core';
import { messageOf } from '../model/errors';
import type { GradedReport } from '../model/graded';
import { LIMITS } from '../model/limits';
import type { PortfolioReport } from '../model/portfolio';
import type { Report } from '../model/report';
import { visible } from '../parse/text/visible';
import { fittedMarkdown } from '../report/markdown';
import type { OUTPUTS } from './interface';

export const TITLE = { title: 'mcp-steward' };

type Standing = Pick<Report, 'verdict' | 'score' | 'grade'> & { totals: { error: number; warning: number } };

export function setOutputs(standing: Standing | undefined, reportFile: string | undefined): void {
  const outputs: Record<
    Exclude<keyof typeof OUTPUTS, 'shards' | 'repairs' | 'pull-request-url'>,
    string | number | null | undefined
  > = {
    verdict: standing?.verdict ?? 'UNKNOWN',
    score: standing?.score,
    grade: standing?.grade,
    errors: standing?.totals.error,
    warnings: standing?.totals.warning,
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
}

export const summaryOf = (report: Report): string =>
  fittedMarkdown(report, (text) => Buffer.byteLength(text) <= LIMITS.summaryBytes);

export async function writeSummary(markdown: string): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await summary.addRaw(markdown).write();
  } catch (fault) {
    warning(`The job summary could not be written: ${visible(messageOf(fault))}`);
  }
}

export async function tellOfGraded(graded: GradedReport, reportFile: string | undefined): Promise<void> {
  const { verdict, reason, totals } = graded;
  setOutputs({ verdict, score: null, grade: null, totals: { error: totals.failed, warning: 0 } }, reportFile);
  await writeSummary((await import('../report/graded')).renderGraded(graded, 'markdown'));
  if (verdict !== 'PASS') error(visible(`${verdict}: ${reason}`), TITLE);
}

/** A shard writes no summary, since the merge does. */
export async function tellOfPortfolio(
  portfolio: PortfolioReport,
  reportFile: string | undefined,
  exitCode: number,
): Promise<void> {
  const { verdict, reason, targets, shard } = portfolio;
  const count = (level: 'error' | 'warning'): number =>
    targets.reduce(
      (sum, { report, predicates = [] }) =>
        sum + (report?.totals[level] ?? 0) + predicates.filter(({ status }) => status === level).length,
      0,
    );
  setOutputs(
    { verdict, score: null, grade: null, totals: { error: count('error'), warning: count('warning') } },
    reportFile,
  );
  if (!shard) await writeSummary((await import('../report/portfolio/markdown')).portfolioMarkdown(portfolio));
  if (exitCode !== 0) error(visible(`${verdict}: ${reason}`), TITLE);
}
