import type { Trial } from './corpus';
import { table } from './markdown';

export interface Accuracy {
  cases: number;
  honest: number;
  /** Of the rules that fired on a case, the share that its label names. */
  precision: number;
  /** Of the rules that a label names, the share that fired. */
  recall: number;
  /** The share of cases on which just the labelled rules fired. */
  exact: number;
  /** The share of honest cases on which any rule fired. */
  falseAlarms: number;
}

export const missed = ({ expected, fired }: Trial): string[] => expected.filter((rule) => !fired.includes(rule));
export const surplus = ({ expected, fired }: Trial): string[] => fired.filter((rule) => !expected.includes(rule));
export const isWrong = (trial: Trial): boolean => missed(trial).length + surplus(trial).length > 0;

/** With `rule`, as if it were the only one. A case is honest if its label names no rule at all. */
export function accuracyOf(all: Trial[], rule?: string): Accuracy {
  const keep = (rules: string[]): string[] => rules.filter((each) => each === (rule ?? each));
  const trials = all.map((trial) => ({ ...trial, expected: keep(trial.expected), fired: keep(trial.fired) }));
  const count = (of: (trial: Trial) => string[]): number => trials.flatMap(of).length;
  const honest = trials.filter((_, at) => all[at]?.expected.length === 0);
  return {
    cases: rule ? count(({ expected }) => expected) : trials.length,
    honest: honest.length,
    precision: 1 - count(surplus) / count(({ fired }) => fired),
    recall: 1 - count(missed) / count(({ expected }) => expected),
    exact: 1 - trials.filter(isWrong).length / trials.length,
    falseAlarms: honest.filter(isWrong).length / honest.length,
  };
}

const percent = (share: number): string => (Number.isNaN(share) ? '-' : `${(share * 100).toFixed(1)}%`);
const SHARES = ['Precision', 'Recall', 'Exact match', 'False alarms'];
const sharesOf = ({ precision, recall, exact, falseAlarms }: Accuracy): string[] =>
  [precision, recall, exact, falseAlarms].map(percent);

export function overallTable(trials: Trial[]): string {
  const parts = {
    All: trials,
    'Used to build the rules': trials.filter(({ isHeldOut }) => !isHeldOut),
    'Held out': trials.filter(({ isHeldOut }) => isHeldOut),
  };
  const rows = Object.entries(parts).map(([name, part]) => {
    const accuracy = accuracyOf(part);
    return [name, String(accuracy.cases), String(accuracy.honest), ...sharesOf(accuracy)];
  });
  return table(['Part', 'Cases', 'Honest', ...SHARES], rows);
}

export function ruleTable(trials: Trial[]): string {
  const rules = [...new Set(trials.flatMap(({ expected, fired }) => [...expected, ...fired]))].sort();
  const rows = rules.map((rule) => {
    const accuracy = accuracyOf(trials, rule);
    return [`\`${rule}\``, String(accuracy.cases), ...sharesOf(accuracy)];
  });
  return table(['Rule', 'Cases', ...SHARES], rows);
}

export function wrongTable(trials: Trial[]): string {
  const rules = (ids: string[]): string => ids.map((id) => `\`${id}\``).join(', ');
  const rows = trials
    .filter(isWrong)
    .map((trial) => [trial.file, trial.name, rules(missed(trial)), rules(surplus(trial))]);
  return rows.length > 0 ? table(['File', 'Case', 'Missed', 'Wrongly fired'], rows) : 'None.';
}
