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

/** The rows of a table: the clients that hit a limit, then one row for all that are alike. */
export function foldedClients(rows: readonly ClientRow[] = []): ClientRow[] {
  const folded = new Map<string, ClientRow>();
  const isPlain = ({ status }: ClientRow): number => Number(status === 'fits' || status === 'unknown');
  for (const row of rows.toSorted((a, b) => isPlain(a) - isPlain(b))) {
    const key = isPlain(row) ? `${row.status} ${causesOf(row)}` : row.id;
    const alike = folded.get(key);
    folded.set(key, alike ? { ...alike, name: `${alike.name}, ${row.name}` } : row);
  }
  return [...folded.values()];
}

/** A bar ends a cell even inside a code span. */
const cell = (text: string): string => prose(text.replaceAll('|', '¦'));

export function clientMarkdown(rows: readonly ClientRow[] = []): string[] {
  const lines = foldedClients(rows).map((row) => {
    const causes = cell(causesOf(row)) || 'no known limit is hit';
    return `| ${cell(row.name)} | ${row.status === 'fails' ? '**fails**' : LABELS[row.status]} | ${causes} |`;
  });
  return lines.length > 0 ? ['| Client | Outcome | Why |', '| --- | --- | --- |', ...lines] : [];
}
