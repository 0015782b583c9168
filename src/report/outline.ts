// What the reports for people all say, before each gives it a form.

import type { News } from '../model/outcome';
import { groupOf } from '../model/probes';
import type { Finding, IdleSuppression, LeftOut, ProbeReport, Report, Severity } from '../model/report';
import { counted, figure, listed, seconds } from '../parse/text/wording';

/** Findings of one rule and severity. */
export interface Fold {
  rule: string;
  severity: Severity;
  why: string;
  findings: Finding[];
  /** With those that the report does not list. */
  count: number;
  /** The fix, if all share one. */
  fix?: string;
}

export function foldsOf({ findings, omitted }: Report): Fold[] {
  const folds = new Map<string, Fold>();
  for (const finding of findings) {
    const { rule, severity, why, fix } = finding;
    const fold = folds.get(`${severity} ${rule}`) ?? { rule, severity, why, fix, findings: [], count: 0 };
    fold.findings.push(finding);
    fold.count++;
    if (fold.fix !== fix) fold.fix = undefined;
    folds.set(`${severity} ${rule}`, fold);
  }
  for (const [rule, count] of Object.entries(omitted)) {
    const last = [...folds.values()].findLast((fold) => fold.rule === rule);
    if (last) last.count += count;
  }
  return [...folds.values()];
}

/** "and 7 more: a, b, …" for the findings of a fold past the first `shown`, or nothing. */
export function restOf({ findings, count }: Fold, shown: number): string {
  if (count <= shown) return '';
  const subjects = [...new Set(findings.slice(shown).map(({ subject }) => subject))];
  return `and ${figure(count - shown)} more${subjects.length > 0 ? `, in ${listed(subjects, 8)}` : ''}`;
}

/** "src/tools.ts:41 /inputSchema", as far as it is known. The manifest, which only stands in for a place, is left out. */
export function placeOf({ rule, subject, location: { file, line, pointer } = {} }: Finding): string {
  const isTelling = file !== undefined && (line !== undefined || (groupOf(rule) !== 'server' && file !== subject));
  return [isTelling && `${file}${line ? `:${line}` : ''}`, pointer].filter(Boolean).join(' ');
}

export const scoreText = ({ score, grade }: Report): string =>
  score === null ? 'no score' : `${score}/100 (${grade})`;

export const standingOf = (news: News): string =>
  'report' in news ? `${news.report.verdict}, ${scoreText(news.report)}` : 'unknown';

export function titleOf({ server }: Report): string {
  if (!server) return 'project only';
  return [server.name, server.version].filter(Boolean).join(' ');
}

/** Label and value of each line under the verdict. */
export function factsOf({ server, provenance, settingsFile, tool }: Report): [string, string][] {
  const rows: [string, string | false | null | undefined][] = [
    [server?.transport === 'file' ? 'File' : 'Server', server?.target],
    ['Found', server?.foundAs],
    ['Protocol', server && server.protocolVersions.length > 0 && protocolLine(server)],
    ['Offers', server && (server.startupMs !== null || server.transport === 'file') && offersLine(server)],
    [
      'Commit',
      provenance.commit &&
        `${provenance.commit.slice(0, 12)}${COMMIT_NOTES[provenance.status]} ${provenance.detail ?? ''}`.trim(),
    ],
    ['Settings', settingsFile],
    ['Auditor', `${tool.name} ${tool.version}, patterns ${tool.patterns.version} of ${tool.patterns.updated}`],
  ];
  return rows.filter((row): row is [string, string] => typeof row[1] === 'string');
}

const COMMIT_NOTES = {
  PINNED: '',
  UNPINNED: '',
  PINNED_DIRTY: ', with uncommitted changes',
  MOVED_DURING_RUN: ', but the project changed during the audit:',
};

type Server = NonNullable<Report['server']>;

const protocolLine = ({ protocolVersions, transport, startupMs }: Server): string =>
  `${listed(protocolVersions)} over ${transport}${startupMs === null ? '' : `, first answer after ${seconds(startupMs)}`}`;

function offersLine({ counts, tokens }: Server): string {
  const cost = tokens?.total ? ` (about ${counted(tokens.total, 'token')})` : '';
  return Object.entries(counts)
    .map(([kind, count]) =>
      count === null ? `${kind} unknown` : counted(count, kind.slice(0, -1)) + (kind === 'tools' ? cost : ''),
    )
    .join(', ');
}

/** Each gap once, with the probes that it holds up. */
export function gapsOf({ probes }: Report): { probes: string; reason: string }[] {
  const byReason = new Map<string, string[]>();
  for (const { id, gaps } of probes) {
    for (const { reason } of gaps) byReason.set(reason, [...(byReason.get(reason) ?? []), id]);
  }
  return [...byReason].map(([reason, ids]) => ({ probes: ids.join(', '), reason }));
}

export interface ProbeRow {
  ids: string;
  status: ProbeReport['status'];
  line: string;
  leftOut: string[];
}

/** A row for each probe that ran, then one for all that were skipped for one reason. */
export function probeRows(report: Report): ProbeRow[] {
  const rows = new Map<string, ProbeRow>();
  const isSkipped = ({ status }: ProbeReport): number => Number(status === 'skipped');
  for (const probe of report.probes.toSorted((a, b) => isSkipped(a) - isSkipped(b))) {
    const row = {
      ids: probe.id,
      status: probe.status,
      line: probeLine(probe, report),
      leftOut: leftOutLines(probe.leftOut),
    };
    const key = isSkipped(probe) && row.leftOut.length === 0 ? row.line : probe.id;
    const alike = rows.get(key);
    rows.set(key, alike ? { ...row, ids: `${alike.ids}, ${row.ids}` } : row);
  }
  return [...rows.values()];
}

function probeLine({ id, status, examined, reason, gaps, copies }: ProbeReport, { findings, omitted }: Report): string {
  if (status === 'skipped') return `skipped: ${reason}`;
  const read = copies && `${figure(copies.read)} of ${counted(copies.declared, 'copy', 'copies')} read`;
  if (status === 'unmeasured') return read ? `not measured, ${read}` : 'not measured';
  const unlisted = Object.entries(omitted).reduce(
    (sum, [rule, count]) => (rule.startsWith(`${id}/`) ? sum + count : sum),
    0,
  );
  const count = findings.filter(({ probe }) => probe === id).length + unlisted;
  const outcome = status === 'clean' ? 'clean' : counted(count, 'finding');
  return `${outcome}, ${read ?? `${figure(examined)} examined`}${gaps.length > 0 ? `, ${counted(gaps.length, 'gap')}` : ''}`;
}

/** What a probe passed over, one line a reason. */
function leftOutLines(leftOut: readonly LeftOut[] = []): string[] {
  const byReason = new Map<string, string[]>();
  for (const { subject, reason } of leftOut) byReason.set(reason, [...(byReason.get(reason) ?? []), subject]);
  return [...byReason].map(([reason, subjects]) => {
    const total = subjects.reduce(
      (sum, subject) => sum + Number(/^([\d,]+) more$/.exec(subject)?.[1]?.replaceAll(',', '') ?? 1),
      0,
    );
    const names = subjects.filter((subject) => !/^[\d,]+ more$/.test(subject)).slice(0, 6);
    return `left out (${reason}): ${listed(total > names.length ? [...names, `${figure(total - names.length)} more`] : names, 7)}`;
  });
}

/** Suppressed findings, one line a rule and reason, then the suppressions that silence nothing. */
export function suppressionLines({ suppressed, idleSuppressions, baseline }: Report): string[] {
  const groups = new Map<string, { rule: string; tail: string; subjects: Set<string> }>();
  for (const { rule, subject, reason, expires } of suppressed) {
    const tail = `${reason}${expires ? ` (until ${expires})` : ''}`;
    const group = groups.get(rule + tail) ?? { rule, tail, subjects: new Set<string>() };
    groups.set(rule + tail, group);
    group.subjects.add(subject);
  }
  const lines = [...groups.values()].map(({ rule, tail, subjects }) => `${rule} on ${listed([...subjects])}: ${tail}`);
  const gone = baseline?.gone.length
    ? [
        `The baseline has ${counted(baseline.gone.length, 'entry', 'entries')} for what is fixed. "baseline" drops those, so that they cannot return unseen.`,
      ]
    : [];
  return [...lines, ...idleSuppressions.map(idleLine), ...gone];
}

const idleLine = ({ rule, subject, state, expires }: IdleSuppression): string =>
  `${rule}${subject ? ` on ${subject}` : ''}: ${state === 'expired' ? `expired after ${expires}, and silences nothing now` : 'matches no finding, and can be removed'}`;
