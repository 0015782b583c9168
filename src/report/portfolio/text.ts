import picocolors from 'picocolors';
import type { PortfolioReport } from '../../model/portfolio';
import { visible, visibleLines } from '../../parse/text/visible';
import { VERDICT_HUES } from '../text';
import { byReason, LEGEND, type Mark, matrixOf, outliersOf, remarksOn, scoreOf } from './matrix';

const HUES = {
  error: 'red',
  warning: 'yellow',
  unmeasured: 'yellow',
  note: 'cyan',
  clean: 'green',
  skipped: 'gray',
} as const;

export function portfolioText(portfolio: PortfolioReport, inColour: boolean): string {
  const { verdict, reason, manifest, coverage, targets } = portfolio;
  const colours = picocolors.createColors(inColour);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colours.bold(title), ...lines] : [];
  const hanging = (text: string, width: number): string => visibleLines(text).join(`\n${' '.repeat(width)}| `);
  const reasons = (entries: typeof coverage.missing): string[] =>
    byReason(entries).flatMap(({ names, reason: why }) => [`  ${visible(names)}`, `    ${hanging(why, 4)}`]);
  const blocks = [
    [`${colours.bold(colours[VERDICT_HUES[verdict]](verdict))}  ${visible(manifest)}`, visible(reason)],
    tableLines(portfolio, (text, status) => colours[HUES[status]](text)),
    section(
      'Out of line',
      outliersOf(portfolio).map((line) => `  ${visible(line)}`),
    ),
    ...targets.map((target) =>
      section(
        visible(target.name),
        remarksOn(target).map(({ label, about, text }) => `  ${label}  ${about}  ${hanging(text, 4)}`),
      ),
    ),
    section('Missing', reasons(coverage.missing)),
    section('Skipped', reasons(coverage.skipped)),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function tableLines(portfolio: PortfolioReport, paint: (text: string, status: Mark['status']) => string): string[] {
  const { columns, rows } = matrixOf(portfolio);
  const table: { text: string; status?: Mark['status'] }[][] = [
    ['target', 'verdict', 'score', ...columns].map((text) => ({ text })),
    ...rows.map(({ target, marks }) => [
      ...[target.name, target.verdict ?? '-', scoreOf(target)].map((text) => ({ text })),
      ...marks,
    ]),
  ].map((row) => row.map((cell) => ({ ...cell, text: visible(cell.text) })));
  const widths = (table[0] ?? []).map((_, at) =>
    table.reduce((most, row) => Math.max(most, row[at]?.text.length ?? 0), 0),
  );
  const lines = table.map((row) =>
    row
      .map(
        ({ text, status }, at) => (status ? paint(text, status) : text) + ' '.repeat((widths[at] ?? 0) - text.length),
      )
      .join('  ')
      .trimEnd(),
  );
  return rows.length > 0 ? [...lines, LEGEND] : [];
}
