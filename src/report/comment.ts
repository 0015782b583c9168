import { LIMITS } from '../model/limits';
import type { News } from '../model/outcome';
import { counted, figure } from '../parse/text/wording';
import { fittedMarkdown } from './markdown';
import { code, codeBlock, prose } from './markdown-escape';
import { type Difference, differenceOf, type Memory, memoryIn, memoryLine, memoryOf, type Remembered } from './memory';
import { standingOf } from './outline';

/** Whose post it is, and where it comes from. */
export interface Byline {
  /** Tells one audit of a repository from another; empty for the only one. */
  name: string;
  runUrl?: string;
}

const SHOWN_A_KIND = 10;
const KINDS: [keyof Difference, string][] = [
  ['fresh', 'New'],
  ['fixed', 'Fixed'],
  ['suppressed', 'Now suppressed'],
  ['unknown', 'Not measured this time'],
];

/** The first line of a post, by which it is found again. */
export const markerOf = (...keys: string[]): string =>
  `<!-- mcp-steward:${keys
    .filter(Boolean)
    .map((key) => encodeURIComponent(key).replaceAll('--', '-%2D'))
    .join(':')} -->`;

export const runLink = ({ runUrl }: Byline): string[] => (runUrl ? [`[The run](${runUrl})`] : []);

/** The pull request's comment. It leads with what has changed since `earlier`, its last version. */
export function renderComment(news: News, earlier: string | undefined, byline: Byline): string {
  const before = memoryIn(earlier);
  const standing = standingOf(news);
  const title = `## mcp-steward${byline.name && ` (${prose(byline.name)})`}: ${standing}`;
  const post = (memory: Memory, blocks: string[]): string =>
    `${[markerOf('comment', byline.name), title, ...blocks, ...runLink(byline), memoryLine(memory)].join('\n\n')}\n`;
  if ('unknown' in news) {
    const memory = { ...(before ?? memoryOf('', [], { probes: [] })), standing };
    return post(memory, [
      'There is no valid report, so nothing is known about this commit.',
      codeBlock(news.unknown).join('\n'),
    ]);
  }
  const { report } = news;
  const difference = before && differenceOf(before, report.findings, report);
  const memory = memoryOf(standing, [...report.findings, ...(difference?.unknown ?? [])], report);
  // A finding that is carried over must not be taken for fixed by the same gap next time.
  if (before && difference?.unknown[0]) memory.gaps = before.gaps;
  const lead =
    before && difference ? changeBlocks(difference, before.standing === standing ? '' : before.standing) : [];
  const folded = (body: string): string[] =>
    lead.length > 0 || report.verdict === 'PASS'
      ? ['<details><summary>The whole report</summary>', body, '</details>']
      : [body];
  const room = LIMITS.postChars - post(memory, [...lead, ...folded('')]).length;
  return post(memory, [...lead, ...folded(fittedMarkdown(report, (text) => text.length <= room, false))]);
}

function changeBlocks(difference: Difference, formerStanding: string): string[] {
  const was = formerStanding && ` It was ${formerStanding}.`;
  const tally = KINDS.flatMap(([kind, label]) =>
    difference[kind][0] ? `${figure(difference[kind].length)} ${label.toLowerCase()}` : [],
  );
  const lines = KINDS.flatMap(([kind, label]) => {
    const entries: (Remembered & { severity?: string; message?: string })[] = difference[kind];
    const shown = entries.slice(0, SHOWN_A_KIND).map(({ rule, subject, severity, message }) => {
      const said = message ? `: ${prose(message.slice(0, 300))}` : '';
      return `- **${label}${severity ? ` ${severity}` : ''}:** ${code(rule)} on ${code(subject.slice(0, LIMITS.subjectChars))}${said}`;
    });
    const rest = entries.length - shown.length;
    return rest > 0 ? [...shown, `- **${label}:** ${counted(rest, 'more finding')}`] : shown;
  });
  return [
    `**Since the last audit:** ${tally.join(', ') || 'the same findings'}.${was}`,
    ...(lines[0] ? [lines.join('\n')] : []),
  ];
}
