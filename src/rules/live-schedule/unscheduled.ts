import { liveExample, WEEKLY } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'live-schedule/unscheduled',
  aliases: ['LIVE_UNSCHEDULED'],
  severity: 'warning',
  summary: 'A job on a schedule selects the live tests.',
  why: 'They are kept out of pull requests, so nothing else runs them. The source can change, and every check stays green.',
  fix: 'Add a workflow with a weekly cron that runs them, such as "pytest -m live".',
  examples: {
    bad: liveExample(WEEKLY, { run: 'pytest -m "not live"' }),
    good: liveExample(WEEKLY, { run: 'pytest -m live' }),
  },
  needs: ['liveSchedule'],
  judge({ liveSchedule: { tests, runs, misses, doubts } }) {
    const [first] = tests;
    if (runs.length > 0 || !first) return { examined: tests.length, findings: [] };
    if (doubts.length > 0) return { examined: 0, findings: [], gaps: doubts };
    const evidence = [
      `Live tests are in ${listed([...new Set(tests.map(({ file }) => file))])}.`,
      ...(misses.length > 0 ? misses.slice(0, 5) : ['No scheduled job runs any tests.']),
    ].join('\n');
    return {
      examined: tests.length,
      findings: [
        {
          subject: 'live tests',
          file: first.file,
          line: first.line,
          message: 'No scheduled job runs the live tests.',
          evidence,
        },
      ],
    };
  },
});
