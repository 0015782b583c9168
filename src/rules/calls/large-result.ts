import { resultExample, textResult } from '../../model/examples';
import { arrayOf, type Json, objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { callOf, describeCall, judgeCalls } from '../../parse/calls';
import { size } from '../../parse/text/wording';

export default defineRule({
  id: 'calls/large-result',
  aliases: ['qual-03'],
  severity: 'warning',
  summary: 'A result stays under 100 KB, not counting images, audio and files.',
  why: "A large result fills the model's context, and clients cut or refuse it.",
  fix: 'Page or filter the result, with a small default, or return a link to a resource.',
  examples: {
    bad: resultExample(textResult('Walden. '.repeat(13_000))),
    good: resultExample(textResult('Walden. Page 1 of 260.')),
  },
  needs: ['calls'],
  judge: ({ calls }) =>
    judgeCalls(calls, (call) => {
      const { reply } = call;
      if (reply.kind === 'overflow')
        return { message: 'Its result is too large to read.', evidence: describeCall(call) };
      const bytes = reply.kind === 'result' && reply.bytes > LIMITS.resultBytes ? readableBytes(reply.result) : 0;
      if (bytes <= LIMITS.resultBytes) return undefined;
      return {
        message: `Its result is over ${size(LIMITS.resultBytes)}.`,
        evidence: `${callOf(call)} returned ${size(bytes)}.`,
      };
    }),
});

/** A client passes on the text or the structured content, which repeat each other. */
function readableBytes(result: Json): number {
  const { content, structuredContent = '' } = objectOf(result);
  const texts = arrayOf(content)
    .map(objectOf)
    .map(({ text, resource }) => textOf(text) + textOf(objectOf(resource).text));
  return Math.max(Buffer.byteLength(texts.join('')), Buffer.byteLength(JSON.stringify(structuredContent)));
}
