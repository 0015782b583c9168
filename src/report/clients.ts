import type { ClientRow } from '../model/clients';
import { effectText } from '../parse/client-limits';
import { listed } from '../parse/text/wording';
import { prose } from './markdown-escape';

export const LABELS: Record<ClientRow['status'], string> = {
  fails: 'fails',
  'may-fail': 'may fail',
  altered: 'altered',
  unknown: 'unknown',
  fits: 'fits',
};

export function causesOf({ hits, reason }: ClientRow): string {
  const byEffect = new Map<string, string[]>();
  for (const hit of hits.filter(({ effect }) => effect !== 'repaired')) {
    byEffect.set(effectText(hit), [...(byEffect.get(effectText(hit)) ?? []), hit.rule]);
  }
  const causes = [...byEffect].map(([effect, rules]) => `${effect}: ${rules.join(', ')}`);
  return [...causes, ...(reason ? [reason] : [])].join('; ');
}

/** A line for each client that hits a limit. The others share one. */
export function clientLines(rows: readonly ClientRow[] = []): string[] {
  const alike = new Map<string, string[]>();
  const lines = rows.flatMap((row) => {
    const [label, causes] = [LABELS[row.status].padEnd(11), causesOf(row)];
    if (row.status !== 'fits' && row.status !== 'unknown') return `  ${label}${row.name} - ${causes}`;
    const lead = `  ${label}${row.reason ?? 'no known limit is hit'}`;
    alike.set(lead, [...(alike.get(lead) ?? []), row.name]);
    return [];
  });
  return [...lines, ...[...alike].map(([lead, names]) => `${lead}: ${listed(names, Infinity)}`)];
}

/** A bar ends a cell even inside a code span. */
const cell = (text: string): string => prose(text.replaceAll('|', '¦'));

export function clientMarkdown(rows: readonly ClientRow[] = []): string[] {
  const lines = rows.map((row) => {
    const causes = cell(causesOf(row)) || 'no known limit is hit';
    return `| ${cell(row.name)} | ${row.status === 'fails' ? '**fails**' : LABELS[row.status]} | ${causes} |`;
  });
  return lines.length > 0 ? ['| Client | Outcome | Why |', '| --- | --- | --- |', ...lines] : [];
}
