import type { Finding, Report } from '../model/report';
import { figure } from '../parse/text/wording';
import { clientMarkdown } from './clients';
import { code, codeBlock, prose } from './markdown-escape';
import * as outline from './outline';

const SHOWN_A_RULE = 10;

/** The report for a job summary or a comment. Audited text appears only as code or as plain words. */
export function renderMarkdown(report: Report, shownARule = SHOWN_A_RULE, hasHeading = true): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`### ${title}`, '', ...lines] : [];
  const title = outline.titleOf(report);
  const blocks = [
    hasHeading ? [headingOf(report)] : [],
    [`${title && `${code(title)}: `}${prose(report.reason)}`],
    outline
      .factsOf(report)
      .map(([label, value]) => `- **${label}:** ${/^(?:Server|File)$/.test(label) ? code(value) : prose(value)}`),
    ...findingBlocks(report, shownARule).map((block) => [block]),
    section('Clients', clientMarkdown(report.clients)),
    section(
      'Not measured',
      outline.gapsOf(report).flatMap(({ probes, reason }) => [`- ${probes}`, ...codeBlock(reason, '  ')]),
    ),
    section(
      'Suppressed',
      outline.suppressionLines(report).map((line) => `- ${prose(line)}`),
    ),
    section(
      'Probes',
      outline
        .probeRows(report)
        .flatMap(({ ids, line, leftOut }) => [
          `- **${ids}:** ${prose(line)}`,
          ...leftOut.map((each) => `  - ${prose(each)}`),
        ]),
    ),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

const headingOf = (report: Report): string => `## mcp-steward: ${outline.standingOf({ report })}`;

/** The fullest form that fits. Markdown is never cut, since a code block left open would let audited text out. */
export function fittedMarkdown(report: Report, fits: (text: string) => boolean, hasHeading = true): string {
  const forms = [SHOWN_A_RULE, 3, 1].map((shown) => renderMarkdown(report, shown, hasHeading));
  return (
    forms.find(fits) ??
    `${hasHeading ? `${headingOf(report)}\n\n` : ''}The report is too long to show here; see the log.\n`
  );
}

export const findingBlocks = (report: Report, shownARule: number): string[] =>
  outline.foldsOf(report).map((fold) => foldLines(fold, shownARule).join('\n'));

function foldLines(fold: outline.Fold, shown: number): string[] {
  const { rule, severity, why, fix, findings, count } = fold;
  const findingLines = (finding: Finding): string[] => [
    `- ${code(finding.subject)}${outline.placeOf(finding) && ` at ${code(outline.placeOf(finding))}`}: ${prose(finding.message)}`,
    ...codeBlock(finding.evidence, '  '),
    ...(fix ? [] : [`  **Fix:** ${prose(finding.fix)}`]),
  ];
  const rest = outline.restOf(fold, shown);
  return [
    `### ${severity}: ${code(rule)}${count > 1 ? ` (${figure(count)})` : ''}`,
    '',
    ...findings.slice(0, shown).flatMap(findingLines),
    ...(rest ? [`- ${prose(rest)}`] : []),
    '',
    `**Why:** ${prose(why)}`,
    ...(fix ? ['', `**Fix:** ${prose(fix)}`] : []),
  ];
}
