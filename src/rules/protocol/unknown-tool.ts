import { textResult } from '../../model/examples';
import { defineRule, judgeEach } from '../../model/rule';
import { isAnswer } from '../../model/wire';
import { describeHarm, describeReply, isFinal, isSuccess, soundsLikeError } from '../../parse/replies';

export default defineRule({
  id: 'protocol/unknown-tool',
  severity: 'error',
  summary: 'A call to a tool that does not exist fails promptly, and the server lives. Either kind of error will do.',
  why: 'Models make up tool names. They must learn that nothing was done, and the session must go on.',
  fix: 'Check the name first, and answer an unknown one with the error -32602 or a result with isError: true.',
  examples: {
    bad: { on: { 'unknown tool': { result: textResult('Done.') } } },
    good: { on: { 'unknown tool': { result: { ...textResult('No such tool.'), isError: true } } } },
  },
  needs: ['unknownTool'],
  judge: ({ unknownTool }) =>
    judgeEach([unknownTool], ({ name, reply }) => {
      const found = { subject: 'tools/call', evidence: describeReply(`A call to ${name}`, reply) };
      if (!isAnswer(reply))
        return { ...found, message: `A call to a tool that does not exist ${describeHarm(reply)}.` };
      if (reply.kind === 'error' || !isSuccess(reply) || !isFinal(reply.result)) return undefined;
      // A model that reads the text does learn that nothing was done.
      return soundsLikeError(reply.result)
        ? {
            ...found,
            severity: 'warning',
            message: 'A call to a tool that does not exist gets an error text, but no isError: true.',
          }
        : { ...found, message: 'A call to a tool that does not exist is reported as a success.' };
    }),
});
