import type { CheckResult, GradedReport } from '../model/graded';
import { LIMITS } from '../model/limits';
import { visible, visibleJson, visibleLines } from '../parse/text/visible';
import { counted, figure, listed } from '../parse/text/wording';
import { codeBlock, prose } from './markdown-escape';

export const GRADED_FORMATS = ['text', 'json', 'markdown'];

interface Item {
  title: string;
  detail: string;
}

const titleOf = ({ source, subject, name }: CheckResult): string => `${source} ${subject}: ${name}`;

/** Each failure, then each cause for which checks went unmeasured, then what was left out. */
function itemsOf({ verdict, reason, checks, leftOut }: GradedReport): Item[] {
  const causes = new Map<string, string[]>();
  for (const check of checks.filter(({ status }) => status === 'unmeasured'))
    causes.set(check.reason, [...(causes.get(check.reason) ?? []), titleOf(check)]);
  const items = [
    ...(verdict === 'UNREACHABLE' ? [{ title: 'The server did not answer', detail: reason }] : []),
    ...checks
      .filter(({ status }) => status === 'failed')
      .map((check) => ({ title: `Failed: ${titleOf(check)}`, detail: `${check.reason}\n${check.evidence ?? ''}` })),
    ...[...causes].map(([detail, titles]) => ({ title: `Unmeasured: ${listed(titles, 2)}`, detail })),
    ...(leftOut.length > 0
      ? [
          {
            title: 'Left out',
            detail: leftOut
              .slice(0, LIMITS.entriesPerProbe)
              .map((each) => `${each.subject}: ${each.reason}`)
              .join('\n'),
          },
        ]
      : []),
  ];
  const more = items.splice(LIMITS.findingsPerRule).length;
  return more > 0 ? [...items, { title: `And ${figure(more)} more`, detail: 'The JSON report has them all.' }] : items;
}

function summaryOf({ verdict, reason, grader }: GradedReport): string[] {
  return [
    ...(verdict === 'UNREACHABLE' ? [] : [reason]),
    ...(grader
      ? [
          `${grader.provider} took ${counted(grader.tokens, 'token')}, ${figure(grader.tokensToday)} today. The breaker is ${grader.breaker}.`,
        ]
      : []),
  ];
}

export function renderGraded(report: GradedReport, format: string): string {
  if (format === 'json') return visibleJson(report);
  const heading = `${report.tool.name}, ${report.profile} profile: ${report.verdict}`;
  const [summary, items] = [summaryOf(report), itemsOf(report)];
  const lines =
    format === 'markdown'
      ? [
          `## ${heading}`,
          '',
          prose(summary.join(' ')),
          ...items.flatMap(({ title, detail }) => ['', `- ${prose(title)}`, '', ...codeBlock(detail, '  ')]),
        ]
      : [
          heading,
          ...summary,
          ...items.flatMap(({ title, detail }) => [
            '',
            visible(title),
            ...visibleLines(detail).map((line) => `  ${line}`),
          ]),
        ];
  return `${lines.join('\n')}\n`;
}
