import { liveExample, WEEKLY } from '../../model/examples';
import { defineRule, type Found } from '../../model/rule';

const test = { run: 'pytest -m live' };

export default defineRule({
  id: 'live-schedule/silent',
  aliases: ['LIVE_SCHEDULED_SILENT'],
  severity: 'warning',
  summary: 'After the scheduled live tests, a step or a job opens an issue or sends a message.',
  why: "Nobody watches a scheduled run. GitHub's own e-mail goes only to whoever last changed the cron.",
  fix: 'Add a step with "if: failure()" that opens an issue or sends a message.',
  examples: {
    bad: liveExample(WEEKLY, test),
    good: liveExample(WEEKLY, test, { if: 'failure()', run: 'gh issue create -t "Live tests fail"' }),
  },
  needs: ['liveSchedule'],
  judge({ liveSchedule: { runs } }) {
    const [first] = ['reported', 'skipped-on-failure', 'unknown', 'silent'].flatMap((state) =>
      runs.filter(({ reporting }) => reporting === state),
    );
    if (!first || first.reporting === 'reported') return { examined: runs.length, findings: [] };
    const { file, line, job, command, reporting } = first;
    if (reporting === 'unknown')
      return {
        examined: 0,
        findings: [],
        gaps: [`What follows the job "${job}" of ${file} cannot be seen into, and may or may not report a failure.`],
      };
    const found: Found = {
      subject: file,
      file,
      line,
      message: 'A failure of the live tests reaches nobody.',
      evidence: `The job "${job}" runs "${command}", and nothing after it reports.`,
    };
    const skipped: Found = {
      ...found,
      severity: 'note',
      message: 'What reports has no condition, so a failure skips it.',
      evidence: `The job "${job}" runs "${command}", without continue-on-error.`,
    };
    return { examined: runs.length, findings: [reporting === 'silent' ? found : skipped] };
  },
});
