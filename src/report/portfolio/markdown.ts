import { LIMITS } from '../../model/limits';
import type { PortfolioReport } from '../../model/portfolio';
import { code, codeBlock, prose } from '../markdown-escape';
import { byReason, LEGEND, matrixOf, outliersOf, remarksOn, scoreOf } from './matrix';

/** A bar ends a cell even inside a code span. */
const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '¦')).join(' | ')} |`;

/** Coverage comes first, and what does not fit a job summary is left out from the end. */
export function portfolioMarkdown(portfolio: PortfolioReport): string {
  const { verdict, reason, manifest, coverage, targets } = portfolio;
  const { columns, rows } = matrixOf(portfolio);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`### ${title}`, '', ...lines] : [];
  const reasons = (entries: typeof coverage.missing): string[] =>
    byReason(entries).flatMap(({ names, reason: why }) => [`- ${code(names)}`, ...codeBlock(why, '  ')]);
  const heads = ['Target', 'Verdict', 'Score', ...columns];
  const table = rows.map(({ target, marks }) => [
    code(target.name),
    target.verdict ?? '-',
    scoreOf(target),
    ...marks.map(({ text, status }) =>
      status === 'error' ? `**${code(text)}**` : status === 'skipped' ? text : code(text),
    ),
  ]);
  const blocks = [
    [`## mcp-steward: ${verdict}`, '', `${code(manifest)}: ${prose(reason)}`],
    section('Missing', reasons(coverage.missing)),
    section('Skipped', reasons(coverage.skipped)),
    section('Targets', rows.length > 0 ? [...[heads, heads.map(() => '---'), ...table].map(row), '', LEGEND] : []),
    section(
      'Out of line',
      outliersOf(portfolio).map((line) => `- ${prose(line)}`),
    ),
    ...targets.map((target) =>
      section(
        code(target.name),
        remarksOn(target).map(({ label, about, text }) => `- **${label}** ${code(about)}: ${prose(text)}`),
      ),
    ),
  ].flatMap((lines) => (lines.length > 0 ? lines.join('\n') : []));
  let room = LIMITS.summaryBytes;
  const kept = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) > 0);
  return `${[...kept, ...(kept.length < blocks.length ? ['The rest is too long to show here; see the JSON report.'] : [])].join('\n\n')}\n`;
}
