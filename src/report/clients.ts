import type { ClientRow } from '../model/clients';
import { effectText } from '../parse/client-limits';
import { listed } from '../parse/text/wording';

const LABELS: Record<ClientRow['status'], string> = {
  fails: 'fails',
  'may-fail': 'may fail',
  altered: 'altered',
  unknown: 'unknown',
  fits: 'fits',
};

function causesOf({ hits, reason }: ClientRow, quote: (rule: string) => string): string {
  const byEffect = new Map<string, string[]>();
  for (const hit of hits.filter(({ effect }) => effect !== 'repaired')) {
    byEffect.set(effectText(hit), [...(byEffect.get(effectText(hit)) ?? []), quote(hit.rule)]);
  }
  const causes = [...byEffect].map(([effect, rules]) => `${effect}: ${rules.join(', ')}`);
  return [...causes, ...(reason ? [reason] : [])].join('; ');
}

/** A line for each client that hits a limit. The others share one. */
export function clientLines(rows: readonly ClientRow[] = []): string[] {
  const alike = new Map<string, string[]>();
  const lines = rows.flatMap((row) => {
    const [label, causes] = [LABELS[row.status].padEnd(11), causesOf(row, (rule) => rule)];
    if (row.status !== 'fits' && row.status !== 'unknown') return `  ${label}${row.name} - ${causes}`;
    const lead = `  ${label}${row.reason ?? 'no known limit is hit'}`;
    alike.set(lead, [...(alike.get(lead) ?? []), row.name]);
    return [];
  });
  return [...lines, ...[...alike].map(([lead, names]) => `${lead}: ${listed(names, Infinity)}`)];
}

export function clientMarkdown(rows: readonly ClientRow[] = []): string[] {
  const lines = rows.map((row) => {
    const causes = causesOf(row, (rule) => `\`${rule}\``) || 'no known limit is hit';
    return `| ${row.name} | ${row.status === 'fails' ? '**fails**' : LABELS[row.status]} | ${causes} |`;
  });
  return lines.length > 0 ? ['| Client | Outcome | Why |', '| --- | --- | --- |', ...lines] : [];
}
