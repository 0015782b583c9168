import { callExample, textResult } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { describeCall, judgeCalls } from '../../parse/calls';
import { describeHarm } from '../../parse/replies';

export default defineRule({
  id: 'calls/valid-call',
  severity: 'warning',
  summary: 'A call with valid arguments ends, in a result or an error. One that crashes the server is an error.',
  why: 'The user waits until the client gives up. A tool that reports progress is slow, not hung.',
  fix: 'Put a timeout on whatever the tool waits for, or report progress. If it is slow by design, raise --timeout or list it under tools.skip.',
  examples: {
    bad: callExample('tools/call', { exit: 1 }),
    good: callExample('tools/call', { result: { ...textResult('The catalogue is down.'), isError: true } }),
  },
  needs: ['calls'],
  judge: ({ calls }) =>
    judgeCalls(calls, (call) => {
      const { broken, reply } = call;
      if (!broken && reply.kind === 'error' && reply.status !== undefined && reply.code === undefined) {
        const fix = 'Catch failures in the handler, and return them with isError: true.';
        return {
          message: 'A valid call gets an HTTP error that holds no MCP message.',
          evidence: describeCall(call),
          fix,
        };
      }
      if (broken || !(reply.kind === 'exit' || (reply.kind === 'timeout' && !reply.progressed))) return undefined;
      const found = { message: `A valid call ${describeHarm(reply)}.`, evidence: describeCall(call) };
      if (reply.kind === 'timeout') return found;
      return { ...found, severity: 'error', fix: 'Catch failures in the handler, and return them with isError: true.' };
    }),
});
