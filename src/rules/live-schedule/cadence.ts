import { liveExample, WEEKLY } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { counted } from '../../parse/text/wording';

const test = { run: 'pytest -m live' };

export default defineRule({
  id: 'live-schedule/cadence',
  severity: 'note',
  summary: 'The live tests run at least weekly, and can be started by hand.',
  why: 'A break goes unseen until the next run, and so does its repair.',
  fix: 'Use a weekly or a daily cron, and add workflow_dispatch.',
  examples: { bad: liveExample({ schedule: [{ cron: '0 6 1 * *' }] }, test), good: liveExample(WEEKLY, test) },
  needs: ['liveSchedule'],
  judge({ liveSchedule: { runs } }) {
    const [first] = runs.toSorted((a, b) => a.days - b.days);
    if (!first) return { examined: 0, findings: [] };
    const place = { subject: first.file, file: first.file };
    const wait = Number.isFinite(first.days)
      ? `Up to ${counted(first.days, 'day')} pass between two runs.`
      : 'Its cron cannot be read.';
    const findings = [
      first.days > 7 && { ...place, key: 'cron', message: 'The live tests run less than weekly.', evidence: wait },
      !runs.some(({ isManual }) => isManual) && {
        ...place,
        key: 'manual',
        message: 'The live tests cannot be started by hand.',
        evidence: 'The workflow has no workflow_dispatch trigger.',
      },
    ];
    return { examined: runs.length, findings: findings.filter((found) => found !== false) };
  },
});
