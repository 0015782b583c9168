import { LIMITS } from '../model/limits';
import type { News } from '../model/outcome';
import { clip, counted } from '../parse/text/wording';
import type { Byline } from './comment';
import { type Markup, markup } from './markup';
import { foldsOf, gapsOf, standingOf } from './outline';

/** Telegram makes links, mentions and commands of any text that is not set as code. */
export const asCode = (text: string, most = 200): Markup => markup`<code>${clip(text, most) || ' '}</code>`;
export const link = (url: string, label: string): Markup => markup`<a href="${url}">${label}</a>`;

/** As many of the lines as fit one message, in Telegram's HTML, and then `last`. */
export function messageOf(lines: Markup[], last: Markup[] = []): string {
  const ending = last.map(({ source }) => source).join('\n');
  let room = LIMITS.messageChars - ending.length;
  const kept = lines.map(({ source }) => source).filter((line) => (room -= line.length + 1) >= 0);
  return [...kept, ...(kept.length < lines.length ? ['…'] : []), ending].join('\n').trimEnd();
}

/** `events` are what publishing did, such as an issue that it opened. */
export function renderAnnouncement(news: News, place: string, events: string[], { name, runUrl }: Byline): string {
  const where = [place, name].filter(Boolean).join(', ');
  const lines = [markup`<b>mcp-steward: ${standingOf(news)}</b>${where && markup` ${asCode(where)}`}`];
  if ('unknown' in news) lines.push(markup`There is no valid report.\n${asCode(news.unknown, 500)}`);
  else {
    const { report } = news;
    lines.push(asCode(report.reason));
    for (const { severity, rule, count, findings } of foldsOf(report)) {
      const [first] = findings;
      if (first && (severity === 'error' || severity === 'warning'))
        lines.push(
          markup`\n<b>${severity}</b> ${asCode(rule)}${count > 1 && `, ${counted(count, 'time')}`}\n${asCode(`${first.subject}: ${first.message}`)}\n${asCode(`/fix ${first.fingerprint}`)}`,
        );
    }
    for (const { probes, reason } of gapsOf(report).slice(0, 3))
      lines.push(markup`\n<b>not measured</b> ${asCode(probes)}\n${asCode(reason, 400)}`);
  }
  const last = [...(events[0] ? [asCode(events.join('\n'), 500)] : []), ...(runUrl ? [link(runUrl, 'The run')] : [])];
  return messageOf(lines, [markup``, ...last]);
}
