// What the rules of the upstream probes share.

import type { Facts } from '../../model/facts';
import type { Found, Judgement } from '../../model/rule';
import {
  type CoercedColumn,
  type FieldProblem,
  type Origin,
  type ShapeChange,
  VALUE_KINDS,
} from '../../model/upstream';
import { counted, figure, listed, opening } from '../text/wording';

export const sourceLine = ({ id, url, layout }: Origin): string => `${id}: ${url} (${layout})`;
export const quoted = (names: string[], most = 20): string =>
  listed(
    [...new Set(names)].map((name) => JSON.stringify(name)),
    most,
  );
const oneLine = (code: string): string => opening(code.replace(/\s+/g, ' '), 100);

/** One finding for each name at each site. */
export function judgeFields(
  { examined, found, leftOut }: Facts['fieldChecks'],
  kind: FieldProblem['kind'],
  describe: (problem: FieldProblem) => { message: string; sent: string; fix?: string },
): Judgement {
  const problems = found.filter((problem) => problem.kind === kind);
  const keyOf = ({ origin, symbol, read, parents }: FieldProblem): string =>
    JSON.stringify([origin.id, symbol, ...parents, read.name]);
  const findings = problems.map((problem): Found => {
    const { origin, symbol, read } = problem;
    const { message, sent, fix } = describe(problem);
    const reads = problems
      .filter((other) => keyOf(other) === keyOf(problem) && other.read.file === read.file)
      .map((other) => other.read);
    const lines = reads.map(
      ({ line, written, raises }) =>
        `${symbol}, line ${line}: ${oneLine(written)} ${raises ? `raises ${raises}` : 'misses silently'}`,
    );
    return {
      subject: read.name,
      key: keyOf(problem),
      file: read.file,
      line: read.line,
      message: `${message} ${read.raises ? `The miss raises ${read.raises}.` : 'The miss is silent.'}`,
      evidence: [...[...new Set(lines)].slice(0, 5), sent, sourceLine(origin)].join('\n'),
      fix,
    };
  });
  return { examined, findings, leftOut };
}

type Use = CoercedColumn['uses'][number];

/** One finding for each column, at the coercion that most of its values fall into `bucket` in. */
export function judgeColumns(
  { examined, found, leftOut }: Facts['valueChecks'],
  bucket: 'unguarded' | 'guarded' | 'altered',
  describe: (share: string, worst: Use, column: CoercedColumn) => Pick<Found, 'message' | 'severity'> | undefined,
): Judgement {
  const findings = found.flatMap((column): Found | [] => {
    const uses = column.uses
      .filter(({ tally }) => tally[bucket].count > 0)
      .sort((a, b) => b.tally[bucket].count - a.tally[bucket].count);
    const [worst] = uses;
    if (!worst) return [];
    const { kinds, [bucket]: sampled } = worst.tally;
    const total = VALUE_KINDS.reduce((sum, kind) => sum + kinds[kind], 0);
    const said = describe(shareOf(sampled.count, total), worst, column);
    const evidence = [
      `${figure(sampled.count)} of ${counted(total, 'row')}, first in record ${figure(sampled.first)}: ${sampled.samples.join(', ')}`,
      VALUE_KINDS.filter((kind) => kinds[kind] > 0)
        .map((kind) => `${kind} ${figure(kinds[kind])}`)
        .join(', '),
      ...[...new Set(uses.map((use) => useLine(use, bucket === 'guarded')))].slice(0, 5),
      sourceLine(column.origin),
      ...(column.stop ? [`Only these rows were read. ${column.stop}`] : []),
    ].join('\n');
    const { file, line } = worst.coercion;
    return said ? { subject: column.column, key: column.origin.id, file, line, evidence, ...said } : [];
  });
  return { examined, findings, leftOut };
}

function useLine({ symbol, coercion: { line, written, guards } }: Use, isGuarded: boolean): string {
  const guard = guards.text ?? guards.null ?? 'a condition or a fallback keeps them from it';
  return `${symbol}, line ${line}: ${oneLine(written)}${isGuarded ? ` (${guard})` : ''}`;
}

/** To one decimal, and never rounded to none or to all. */
function shareOf(count: number, total: number): string {
  const share = ((100 * count) / total).toFixed(1);
  return share === '0.0' ? 'Under 0.1%' : share === '100.0' && count < total ? 'Over 99.9%' : `${share}%`;
}

export const typesLine = (types: Map<string, number>): string =>
  [...types].map(([type, count]) => `${type} (${figure(count)})`).join(', ') || 'absent';

export function judgeChanges(
  { examined, found, leftOut }: Facts['shapeChecks'],
  kind: ShapeChange['kind'],
  describe: (change: ShapeChange, path: string) => Pick<Found, 'message' | 'severity'>,
): Judgement {
  const findings = found
    .filter((change) => change.kind === kind)
    .map((change): Found => {
      const { endpoint, path, before, now, newNames } = change;
      const evidence = [`${endpoint.fixture}: ${typesLine(before)}`, `${endpoint.url}: ${typesLine(now)}`];
      if (newNames.length > 0) evidence.push(`New beside it: ${quoted(newNames, 5)}`);
      const subject = `${endpoint.name} ${path}`.trim();
      return {
        subject,
        ...endpoint.place,
        evidence: evidence.join('\n'),
        ...describe(change, path ? `"${path}"` : 'The reply'),
      };
    });
  return { examined, findings, leftOut };
}
