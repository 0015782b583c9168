import { resultExample, textResult } from '../../model/examples';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { callOf, judgeCalls } from '../../parse/calls';
import { seconds } from '../../parse/text/wording';

export default defineRule({
  id: 'calls/slow-call',
  aliases: ['qual-04'],
  severity: 'info',
  summary: 'A call is answered within 5 s.',
  why: 'The user waits for every call, and a model often makes several in a row.',
  fix: 'Cache or narrow the work. If it is slow by design, list it under tools.skip.',
  examples: {
    bad: { ...resultExample(textResult('Walden.')), on: { 'tools/call': [{ delay: 5100 }, {}] } },
    good: resultExample(textResult('Walden.')),
  },
  needs: ['calls'],
  judge: ({ calls }) =>
    judgeCalls(calls, (call) => {
      const { reply, queued, broken } = call;
      const message = `It takes longer than ${seconds(LIMITS.slowCallMs)}.`;
      if (broken || queued) return undefined;
      if (reply.kind === 'timeout' && reply.progressed) {
        const evidence = `${callOf(call)} reported progress, and had not ended after ${seconds(reply.ms)}.`;
        return { message: 'It takes longer than the audit waits.', evidence };
      }
      if (reply.kind !== 'result' || reply.ms <= LIMITS.slowCallMs) return undefined;
      return {
        message,
        evidence: `${callOf(call)} took ${seconds(reply.ms)}${reply.progressed ? ', with progress reports' : ''}.`,
      };
    }),
});
