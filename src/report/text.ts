import picocolors from 'picocolors';
import type { Finding, Report, Severity, Verdict } from '../model/report';
import { visible, visibleLines } from '../parse/text/visible';
import { figure } from '../parse/text/wording';
import { clientLines } from './clients';
import * as outline from './outline';

type Colours = ReturnType<typeof picocolors.createColors>;
type Hue = 'red' | 'yellow' | 'green' | 'cyan' | 'gray';

const SHOWN_A_RULE = 3;
const SEVERITY_HUES: Record<Severity, Hue> = { error: 'red', warning: 'yellow', info: 'cyan', note: 'gray' };
export const VERDICT_HUES: Record<Verdict, Hue> = {
  MOVED_DURING_RUN: 'red',
  UNREACHABLE: 'red',
  FAIL: 'red',
  INCOMPLETE: 'yellow',
  WARN: 'yellow',
  PASS: 'green',
};

/** The report for a person: the verdict, the worst findings first, then what was not measured. */
export function renderText(report: Report, inColour = false): string {
  const colours = picocolors.createColors(inColour);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colours.bold(title), ...lines] : [];
  const verdict = colours.bold(colours[VERDICT_HUES[report.verdict]](report.verdict));
  const blocks = [
    [`${verdict}  ${outline.scoreText(report)}  ${visible(outline.titleOf(report))}`.trimEnd(), visible(report.reason)],
    outline.factsOf(report).map(([label, value]) => `${colours.dim(label.padEnd(10))}${visible(value)}`),
    ...outline.foldsOf(report).map((fold) => foldLines(fold, colours)),
    section('Clients', clientLines(report.clients).map(visible)),
    section(
      'Not measured',
      outline.gapsOf(report).flatMap(({ probes, reason }) => [`  ${probes}`, ...indented(reason, 4)]),
    ),
    section(
      'Suppressed',
      outline.suppressionLines(report).map((line) => `  ${visible(line)}`),
    ),
    section(
      'Probes',
      outline
        .probeRows(report)
        .flatMap(({ ids, line, leftOut }) => [
          ...(ids.length < 15
            ? [`  ${ids.padEnd(15)}${visible(line)}`]
            : [`  ${ids}`, `${' '.repeat(17)}${visible(line)}`]),
          ...leftOut.map((each) => colours.dim(`${' '.repeat(17)}${visible(each)}`)),
        ]),
    ),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

const indented = (text: string, width: number): string[] => visibleLines(text).map((line) => ' '.repeat(width) + line);

function foldLines(fold: outline.Fold, colours: Colours): string[] {
  const { rule, severity, why, fix, findings, count } = fold;
  const shown = severity === 'note' ? 1 : SHOWN_A_RULE;
  const findingLines = (finding: Finding): string[] => {
    const place = outline.placeOf(finding) ? colours.dim(` at ${visible(outline.placeOf(finding))}`) : '';
    return [
      `  ${colours.bold(visible(finding.subject))}${place}: ${visible(finding.message)}`,
      ...visibleLines(finding.evidence).map((line) => colours.dim(`    | ${line}`)),
      ...(fix ? [] : [`    Fix: ${visible(finding.fix)}`]),
    ];
  };
  const rest = outline.restOf(fold, shown);
  return [
    `${colours[SEVERITY_HUES[severity]](colours.bold(severity))}  ${rule}${count > 1 ? `  (${figure(count)})` : ''}`,
    ...findings.slice(0, shown).flatMap(findingLines),
    ...(rest ? [`  ${visible(rest)}`] : []),
    `  Why: ${visible(why)}`,
    ...(fix ? [`  Fix: ${visible(fix)}`] : []),
  ];
}
