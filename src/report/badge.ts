import type { PortfolioReport } from '../model/portfolio';
import type { Grade, Report, Verdict } from '../model/report';
import { scoreText } from './outline';

const COLOURS: Record<Grade, string> = { A: 'brightgreen', B: 'green', C: 'yellowgreen', D: 'orange', F: 'red' };
const VERDICT_COLOURS: Partial<Record<Verdict, string>> = { PASS: 'brightgreen', WARN: 'yellowgreen', FAIL: 'red' };

/** A shields.io endpoint document. With no score it shows the verdict, so that it never looks clean by mistake. */
export function renderBadge(report: Report): string {
  const { server, grade, verdict } = report;
  const label = server ? 'mcp-steward' : 'mcp-steward (project only)';
  return grade ? badgeOf(label, scoreText(report), COLOURS[grade]) : badgeOf(label, verdict);
}

export const portfolioBadge = ({ verdict, coverage: { measured, declared } }: PortfolioReport): string =>
  badgeOf('mcp-steward', `${verdict}, ${measured} of ${declared} measured`, VERDICT_COLOURS[verdict]);

export const UNKNOWN_BADGE = badgeOf('mcp-steward', 'unknown');

function badgeOf(label: string, message: string, color = 'lightgrey'): string {
  return `${JSON.stringify({ schemaVersion: 1, label, message, color }, null, 2)}\n`;
}
