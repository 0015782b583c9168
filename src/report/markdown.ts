import type { Finding, Report } from '../model/report';
import { figure } from '../parse/text/wording';
import { clientMarkdown } from './clients';
import { code, codeBlock, prose } from './markdown-escape';
import * as outline from './outline';

const SHOWN_A_RULE = 10;

/** The report for a job summary or a comment. Audited text appears only as code or as plain words. */
export function renderMarkdown(report: Report, shownARule = SHOWN_A_RULE): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`### ${title}`, '', ...lines] : [];
  const title = outline.titleOf(report);
  const blocks = [
    [`## mcp-steward: ${report.verdict}, ${outline.scoreText(report)}`],
    [`${title && `${code(title)}: `}${report.reason}`],
    outline
      .factsOf(report)
      .map(([label, value]) => `- **${label}:** ${/^(?:Server|File)$/.test(label) ? code(value) : prose(value)}`),
    ...outline.foldsOf(report).map((fold) => foldLines(fold, shownARule)),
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
      report.probes.flatMap((probe) => [
        `- **${probe.id}:** ${prose(outline.probeLine(probe, report))}`,
        ...outline.leftOutLines(probe.leftOut).map((line) => `  - ${prose(line)}`),
      ]),
    ),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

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
