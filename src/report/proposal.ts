// The pull request of a repair, and what two reports must show for it.

import type { Repair } from '../model/fix';
import { LIMITS } from '../model/limits';
import type { Finding, Report } from '../model/report';
import { counted, listed } from '../parse/text/wording';
import { type Byline, runLink } from './comment';
import { repairItem } from './fixes';
import { code, prose } from './markdown-escape';
import { differenceOf, memoryOf } from './memory';
import { standingOf } from './outline';

export interface Evidence {
  before: Report;
  after: Report;
}

const SHOWN = 20;

/** Why the second audit does not show that the repairs worked, if it does not. */
export function doubtAbout(repairs: Repair[], { before, after }: Evidence): string | undefined {
  if (after.verdict === 'MOVED_DURING_RUN') return after.reason;
  if (after.verdict === 'UNREACHABLE' && before.verdict !== 'UNREACHABLE')
    return 'After the repair, the server no longer starts.';
  const doubtful = repairs.filter(
    ({ finding }) => differenceOf(memoryOf('', [finding], before), after.findings, after).fixed.length === 0,
  );
  const names = doubtful.map(({ finding }) => `${finding.rule} (${finding.fingerprint})`);
  return names.length > 0 ? `The audit after the repair does not show ${listed(names)} to be gone.` : undefined;
}

/** It holds no audited text, since it is a commit's subject too. */
export function proposalTitle(repairs: Repair[], name: string): string {
  const kinds = new Set(repairs.map(({ finding }) => (finding.probe === 'identity' ? 'version' : 'pin')));
  const what = repairs.length > 1 ? listed([...kinds].map((kind) => `${kind}s`)) : [...kinds].join();
  return `Update ${repairs.length > 1 ? '' : 'a '}stale ${what}${name && ` in ${name}`}`;
}

export function proposalBody(repairs: Repair[], { before, after }: Evidence, byline: Byline): string {
  const known = new Set(before.findings.map(({ fingerprint }) => fingerprint));
  const fresh = after.findings.filter(({ fingerprint, severity }) => !known.has(fingerprint) && severity !== 'note');
  const freshItem = ({ severity, rule, subject, message }: Finding): string =>
    `- **${severity}** ${code(rule.slice(0, 80))} ${code(subject.slice(0, 80))}: ${prose(message.slice(0, 200))}`;
  const more = (count: number): string[] => (count > 0 ? [`And ${counted(count, 'other')}.`] : []);
  const bodyWith = (shown: number): string =>
    [
      `### Before: ${standingOf({ report: before })}`,
      repairs.slice(0, shown).flatMap(repairItem).join('\n'),
      ...more(repairs.length - shown),
      `### After: ${standingOf({ report: after })}`,
      `An audit of the repaired project looked for ${repairs.length > 1 ? 'these findings, and they are' : 'this finding, and it is'} gone.`,
      ...(fresh.length > 0 ? ['These are new:', fresh.slice(0, shown).map(freshItem).join('\n')] : []),
      ...more(fresh.length - shown),
      ...runLink(byline),
    ].join('\n\n');
  return [SHOWN, 5].map(bodyWith).find((body) => body.length <= LIMITS.postChars) ?? bodyWith(1);
}
