import type { Finding, Grade, Severity } from '../model/report';

const WEIGHTS: Record<Severity, number> = { error: 15, warning: 5, info: 2, note: 0 };
const BEST_WITH_ERROR = 69;

/** One rule takes at most twice its weight, so that a large server is not punished for its size. */
export function scoreOf(findings: readonly Finding[]): number {
  const byRule = new Map<string, { sum: number; heaviest: number }>();
  for (const { rule, severity } of findings) {
    const { sum, heaviest } = byRule.get(rule) ?? { sum: 0, heaviest: 0 };
    byRule.set(rule, { sum: sum + WEIGHTS[severity], heaviest: Math.max(heaviest, WEIGHTS[severity]) });
  }
  const lost = [...byRule.values()].reduce((total, { sum, heaviest }) => total + Math.min(sum, 2 * heaviest), 0);
  const best = findings.some(({ severity }) => severity === 'error') ? BEST_WITH_ERROR : 100;
  return Math.max(0, Math.min(best, 100 - lost));
}

export const gradeOf = (score: number): Grade =>
  score >= 90 ? 'A' : score >= 80 ? 'B' : score >= 70 ? 'C' : score >= 60 ? 'D' : 'F';
