import type { Grade, Report } from '../model/report';
import { scoreText } from './outline';

const COLOURS: Record<Grade, string> = { A: 'brightgreen', B: 'green', C: 'yellowgreen', D: 'orange', F: 'red' };

/** A shields.io endpoint document. With no score it shows the verdict, so that it never looks clean by mistake. */
export function renderBadge(report: Report): string {
  const { server, grade, verdict } = report;
  const badge = {
    schemaVersion: 1,
    label: server ? 'mcp-steward' : 'mcp-steward (project only)',
    message: grade ? scoreText(report) : verdict,
    color: grade ? COLOURS[grade] : 'lightgrey',
  };
  return `${JSON.stringify(badge, null, 2)}\n`;
}
