import { LIMITS } from '../../model/limits';
import { defineRule, judgeEach } from '../../model/rule';
import { describeExit, describeStderr } from '../../parse/replies';
import { seconds } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/stdin-exit',
  severity: 'warning',
  summary: 'The process ends when its stdin closes.',
  why: 'Closing stdin is how a client says goodbye. A server that stays piles up on the machine, one for each restart.',
  fix: 'Exit when stdin ends. Timers, watchers, listeners and connection pools keep a process alive: close or unref them.',
  examples: { bad: { stays: true }, good: { stays: false } },
  needs: ['shutdown'],
  judge: ({ shutdown }) =>
    judgeEach([shutdown], (exit) => {
      if (!exit) {
        const evidence = `It was still running ${seconds(LIMITS.exitGraceMs)} later, and had to be stopped by a signal.`;
        return { subject: 'server', message: 'The process did not end when its stdin was closed.', evidence };
      }
      if (exit.code === 0) return undefined;
      return {
        subject: 'server',
        severity: 'note',
        key: 'exit-code',
        message: `When its stdin was closed, it ${describeExit(exit)}.`,
        evidence: describeStderr(exit.stderr),
        fix: 'Treat the end of stdin as a normal end, with exit code 0.',
      };
    }),
});
