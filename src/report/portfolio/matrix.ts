// The target-by-probe matrix, and what stands out in it, before any report gives it a form.

import { type Cell, type PortfolioReport, PREDICATES, type TargetResult } from '../../model/portfolio';
import { PROBES } from '../../model/probes';
import type { Report } from '../../model/report';
import { figure, listed } from '../../parse/text/wording';
import { foldsOf } from '../outline';

export const LEGEND = 'E error, W warning, I info, ? not measured in full, - does not apply';

export interface Mark {
  text: string;
  status: Cell['status'];
}

export interface Matrix {
  columns: string[];
  /** Only the targets of which something is known. */
  rows: { target: TargetResult; marks: Mark[] }[];
}

const NOTHING: Mark = { text: '-', status: 'skipped' };

export function matrixOf({ targets }: PortfolioReport): Matrix {
  const known = targets.filter(({ report, predicates }) => report ?? predicates);
  const ran = new Set(
    known.flatMap(({ report }) => report?.probes.flatMap(({ id, status }) => (status === 'skipped' ? [] : id)) ?? []),
  );
  const probes = PROBES.map(({ id }) => id).filter((id) => ran.has(id));
  const predicates = PREDICATES.filter((id) => known.some((target) => cellOf(target, id)));
  return {
    columns: [...probes, ...predicates],
    rows: known.map((target) => ({
      target,
      marks: [
        ...probes.map((id) => probeMark(target.report, id)),
        ...predicates.map((id) => cellMark(cellOf(target, id))),
      ],
    })),
  };
}

const cellOf = ({ predicates }: TargetResult, id: string): Cell | undefined =>
  predicates?.find((cell) => cell.id === id);

function cellMark(cell: Cell | undefined): Mark {
  if (!cell || cell.status === 'skipped') return NOTHING;
  const sign = { error: ' E', warning: ' W', unmeasured: ' ?', note: '', clean: '' }[cell.status];
  return { text: cell.value + sign, status: cell.status };
}

function probeMark(report: Report | null, id: string): Mark {
  const probe = report?.probes.find((each) => each.id === id);
  if (!report || !probe || probe.status === 'skipped') return NOTHING;
  if (probe.status === 'unmeasured') return { text: '?', status: 'unmeasured' };
  const folds = foldsOf(report).filter(({ rule }) => rule.startsWith(`${id}/`));
  const counts = (['error', 'warning', 'info'] as const)
    .map((level) => ({
      level,
      count: folds.reduce((sum, { severity, count }) => sum + (severity === level ? count : 0), 0),
    }))
    .filter(({ count }) => count > 0);
  const text = counts.map(({ level, count }) => figure(count) + level.charAt(0).toUpperCase()).join(' ') || 'ok';
  const worst = counts[0]?.level;
  const quiet = probe.gaps[0] ? 'unmeasured' : worst ? 'note' : 'clean';
  return { text: text + (probe.gaps[0] ? '?' : ''), status: worst && worst !== 'info' ? worst : quiet };
}

/** Where most targets agree on a predicate, those that do not. It takes three to make a majority. */
export function outliersOf({ targets }: PortfolioReport): string[] {
  return PREDICATES.flatMap((id) => {
    const values = targets.flatMap((target) => {
      const cell = cellOf(target, id);
      return cell && cell.status !== 'unmeasured' && cell.status !== 'skipped'
        ? { name: target.name, value: cell.value }
        : [];
    });
    const counts = new Map<string, number>();
    for (const { value } of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    const [usual, count = 0] = [...counts].find(([, each]) => each * 2 > values.length) ?? [];
    const odd = values.filter(({ value }) => value !== usual).map(({ name, value }) => `${name} (${value})`);
    return values.length < 3 || usual === undefined || odd.length === 0
      ? []
      : `${id}: ${figure(count)} of ${figure(values.length)} have "${usual}", but not ${listed(odd, 8)}`;
  });
}

export interface Remark {
  label: string;
  /** A rule or a predicate. */
  about: string;
  text: string;
}

/** What a reader should know of one target: a line for each rule that warns or fails, and for what was not measured. */
export function remarksOn({ report, predicates = [], ignoredSettings, status }: TargetResult): Remark[] {
  const isSerious = (level: string): boolean => level === 'error' || level === 'warning';
  const folds = report ? foldsOf(report).filter(({ severity }) => isSerious(severity)) : [];
  // The cause of an unmeasured target stands in the list of missing ones.
  const gaps =
    status === 'measured'
      ? (report?.probes ?? []).flatMap(({ id, gaps: [gap] }) =>
          gap ? { label: 'not measured', about: id, text: gap.reason } : [],
        )
      : [];
  return [
    ...folds.map(({ severity, rule, count, findings: [first] }) => ({
      label: severity,
      about: rule,
      text: `${first?.subject}: ${first?.message}${count > 1 ? ` (and ${figure(count - 1)} more)` : ''}`,
    })),
    ...predicates
      .filter((cell) => isSerious(cell.status) || (cell.status === 'unmeasured' && status === 'measured'))
      .map((cell) => ({
        label: cell.status === 'unmeasured' ? 'not measured' : cell.status,
        about: cell.id,
        text: cell.detail ?? cell.value,
      })),
    ...gaps,
    ...(ignoredSettings
      ? [
          {
            label: 'ignored',
            about: 'settings',
            text: `It is not marked as trusted, so these were not obeyed: ${listed(ignoredSettings, 12)}.`,
          },
        ]
      : []),
  ];
}

/** Targets that share a reason, with that reason once. */
export function byReason(entries: { name: string; reason: string }[]): { names: string; reason: string }[] {
  const groups = new Map<string, string[]>();
  for (const { name, reason } of entries) groups.set(reason, [...(groups.get(reason) ?? []), name]);
  return [...groups].map(([reason, names]) => ({ names: names.join(', '), reason }));
}

export const scoreOf = ({ report }: TargetResult): string =>
  typeof report?.score === 'number' ? `${report.score} ${report.grade}` : '-';
