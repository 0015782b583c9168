import { callExample, textResult } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { describeCall, faultOf, judgeCalls } from '../../parse/calls';
import { isFinal, isSuccess, soundsLikeError } from '../../parse/replies';

export default defineRule({
  id: 'calls/invalid-accepted',
  aliases: ['conf-04'],
  severity: 'warning',
  summary: 'A call whose required argument is missing or of the wrong type gets an error, not a success.',
  why: 'The model takes the result for a real answer, and does not correct its call.',
  fix: "Validate arguments against the tool's schema, and answer wrong ones with isError: true.",
  examples: {
    bad: callExample('invalid call', { result: textResult('Done.') }),
    good: callExample('invalid call', { result: { ...textResult('Give an author.'), isError: true } }),
  },
  needs: ['calls'],
  judge: ({ calls }) =>
    judgeCalls(calls, (call) => {
      const { broken, reply } = call;
      if (!broken?.required || reply.kind !== 'result' || !isSuccess(reply) || !isFinal(reply.result)) return undefined;
      const outcome = soundsLikeError(reply.result)
        ? 'gets an error text, but no isError: true'
        : 'is reported as a success';
      return { message: `A call ${faultOf(call)} ${outcome}.`, evidence: describeCall(call) };
    }),
});
