import { callExample, textResult } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { describeCall, faultOf, judgeCalls } from '../../parse/calls';
import { describeHarm } from '../../parse/replies';

export default defineRule({
  id: 'calls/invalid-arguments',
  aliases: ['conf-04'],
  severity: 'error',
  summary: 'Invalid arguments neither crash nor hang the server.',
  why: 'Models do send wrong arguments. An error lets them try again; a crash or a hang ends the session.',
  fix: "Validate arguments against the tool's schema before using them, and return an error that names the wrong one.",
  examples: {
    bad: callExample('invalid call', { exit: 1 }),
    good: callExample('invalid call', { result: { ...textResult('Give an author.'), isError: true } }),
  },
  needs: ['calls'],
  judge: ({ calls }) =>
    judgeCalls(calls, (call) => {
      const { broken, reply } = call;
      const isHarmed = reply.kind === 'exit' || (reply.kind === 'timeout' && !reply.progressed);
      if (!broken || !isHarmed) return undefined;
      // A tool that ignores an optional argument and is merely slow has done nothing wrong with it.
      const isSlowAnyway = calls.made.some(
        (other) => other.tool === call.tool && !other.broken && other.reply.kind === 'timeout',
      );
      if (!broken.required && reply.kind === 'timeout' && isSlowAnyway) return undefined;
      return { message: `A call ${faultOf(call)} ${describeHarm(reply)}.`, evidence: describeCall(call) };
    }),
});
