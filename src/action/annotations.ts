import { error, warning } from '@actions/core';
import { LIMITS } from '../model/limits';
import type { Finding, Report } from '../model/report';
import { visible, visibleLines } from '../parse/text/visible';
import { foldsOf, gapsOf } from '../report/outline';

/** Errors, warnings and gaps. GitHub shows ten of each level, so every rule gets one before any gets a second. */
export function annotate(report: Report): void {
  const isUnmeasured = report.score === null;
  const gaps = gapsOf(report).map(({ probes, reason }) => ({ title: `Not measured: ${probes}`, text: reason }));
  for (const [level, emit] of [
    ['error', error],
    ['warning', warning],
  ] as const) {
    const folds = foldsOf(report).filter(({ severity }) => severity === level);
    const turns = Array.from({ length: LIMITS.annotationsPerLevel }, (_, turn) =>
      folds.flatMap(({ findings }) => findings[turn] ?? []),
    );
    const all: Annotation[] = [
      ...(isUnmeasured === (level === 'error') ? gaps.slice(0, 3) : []),
      ...turns.flat().map(annotationOf),
    ];
    // One place is kept for the verdict.
    for (const { text, ...properties } of all.slice(0, LIMITS.annotationsPerLevel - 1)) {
      emit(visibleLines(text).join('\n'), properties);
    }
  }
}

interface Annotation {
  title: string;
  text: string;
  file?: string;
  startLine?: number;
}

const annotationOf = ({ rule, subject, message, evidence, fix, location }: Finding): Annotation => ({
  title: rule,
  text: `${visible(subject)}: ${message}\n${evidence}\nFix: ${fix}`,
  file: location?.file,
  startLine: location?.line,
});
