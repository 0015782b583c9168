import type { JsonObject } from '../../model/json';
import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { kindOf } from '../../parse/release/commits';
import { counted, listed } from '../../parse/text/wording';

const GRACE_DAYS = 7;
const DAY_MS = 86_400_000;
const SHOWN = 5;

const after = (message: string): JsonObject => ({
  ...historyExample('1.0.0', ['v1.0.0'], { '1.0.0': {} }),
  commits: [message],
});

export default defineRule({
  id: 'shipped/unreleased',
  aliases: ['NO_TAGS'],
  severity: 'warning',
  summary: 'A fix or a breaking change is released at once, and any other commit within seven days.',
  why: 'The branch is green and the issue is closed, while every install still has the fault.',
  fix: 'Make a release.',
  examples: { bad: after('fix: return every loan'), good: after('docs: explain loans') },
  needs: ['unreleased', 'today'],
  judge({ unreleased: { name, tag, commits }, today }) {
    const ageOf = (date: string): number => Math.max(0, (Date.parse(today) - Date.parse(date)) / DAY_MS);
    const urgent = commits.filter((commit) => kindOf(commit) !== 'other');
    const due = urgent.length > 0 ? urgent : commits.filter(({ date }) => ageOf(date) > GRACE_DAYS);
    const [oldest] = due.map(({ date }) => date).sort();
    if (oldest === undefined) return { examined: 1, findings: [] };
    const breaking = urgent.filter((commit) => kindOf(commit) === 'breaking').length;
    const kinds = [counted(breaking, 'breaking change'), counted(urgent.length - breaking, 'fix', 'fixes')].filter(
      (text) => !text.startsWith('0 '),
    );
    const among = kinds.length > 0 ? `, with ${listed(kinds)}` : '';
    const wait =
      ageOf(oldest) > 0
        ? ` The oldest ${kinds.length > 0 ? 'of those ' : ''}has waited ${counted(ageOf(oldest), 'day')}.`
        : '';
    const found = {
      subject: name,
      key: tag,
      message: `Users lack ${counted(commits.length, 'commit')} since ${tag}${among}.${wait}`,
      evidence: due
        .slice(0, SHOWN)
        .map(({ hash, date, subject }) => `${hash} ${date} ${subject}`)
        .join('\n'),
    };
    return { examined: 1, findings: [found] };
  },
});
