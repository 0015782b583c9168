import type { Json } from '../../model/json';
import type { Judgement } from '../../model/rule';
import type { SurfaceChange, WatchFacts } from '../../model/watch';
import { digestOf, wordingOf } from '../canonical';
import { excerpt, shown } from '../text/wording';

export const RENEW = 'If the change is meant, run "mcp-steward snapshot" and commit the file.';

/** The changes of one kind. Each new value is a finding of its own, so that accepting one accepts no later one. */
export const judgeChanges = (
  kind: SurfaceChange['kind'],
  { examined, changes }: WatchFacts['surfaceChanges'],
): Judgement => ({
  examined,
  findings: changes
    .filter((change) => change.kind === kind)
    .map(({ subject, pointer, message, severity, before, after }) => ({
      subject,
      pointer,
      message,
      severity,
      evidence: sideBySide(before, after),
      key: digestOf(wordingOf(after)),
    })),
});

/** Long texts are shown from where they part. */
function sideBySide(before: Json | undefined, after: Json | undefined): string {
  if (typeof before !== 'string' || typeof after !== 'string')
    return `Was: ${shown(before, 300)}\nNow: ${shown(after, 300)}`;
  const [was = '', is = ''] = [before, after].map((text) => text.replace(/[ \t\r\n]+/g, ' ').trim());
  let at = 0;
  while (at < was.length && was[at] === is[at]) at++;
  return `Was: ${excerpt(was, at, at + 300, 60)}\nNow: ${excerpt(is, at, at + 300, 60)}`;
}
