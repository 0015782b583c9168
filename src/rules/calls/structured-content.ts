import { resultExample, textResult } from '../../model/examples';
import type { Call } from '../../model/facts';
import { isObject, objectOf } from '../../model/json';
import { defineRule, type Found } from '../../model/rule';
import { callOf, describeCall, judgeCalls } from '../../parse/calls';
import { isFinal, isSuccess } from '../../parse/replies';
import { shown } from '../../parse/text/wording';

const outputSchema = { type: 'object', properties: { count: { type: 'integer' } } };

export default defineRule({
  id: 'calls/structured-content',
  severity: 'error',
  summary:
    'A tool with an outputSchema returns structuredContent that fits it. An error result may omit it; a misfit there is a warning.',
  why: 'The official clients check it, and hand the model a validation error in place of the result.',
  fix: 'Return structuredContent that fits outputSchema, or correct the schema.',
  examples: {
    bad: resultExample(textResult('3'), { outputSchema }),
    good: resultExample({ ...textResult('3'), structuredContent: { count: 3 } }, { outputSchema }),
  },
  needs: ['calls'],
  judge({ calls }) {
    // Successes first: theirs is the graver fault, and a tool gets one finding.
    const made = calls.made.toSorted((a, b) => Number(isSuccess(b.reply)) - Number(isSuccess(a.reply)));
    const gaps = made.flatMap(({ tool, outputProblem }) =>
      outputProblem && 'unchecked' in outputProblem
        ? `What ${tool.subject} returned was not checked against its outputSchema: ${outputProblem.unchecked}.`
        : [],
    );
    return { ...judgeCalls({ ...calls, made }, misfitOf), gaps };
  },
});

function misfitOf(call: Call): Omit<Found, 'subject'> | undefined {
  const { tool, reply, outputProblem } = call;
  if (!isObject(tool.definition.outputSchema) || reply.kind !== 'result' || !isFinal(reply.result)) return undefined;
  const pointer = '/outputSchema';
  if (isSuccess(reply) && objectOf(reply.result).structuredContent === undefined) {
    const message = 'It declares an outputSchema, but its result has no structuredContent.';
    return { pointer, message, evidence: describeCall(call) };
  }
  if (!outputProblem || 'unchecked' in outputProblem) return undefined;
  const evidence = `${callOf(call)} returned ${shown(outputProblem.value, 100)} at structuredContent${outputProblem.pointer}, which ${outputProblem.message}.`;
  if (isSuccess(reply)) return { pointer, message: 'Its structuredContent does not fit its outputSchema.', evidence };
  return {
    pointer,
    severity: 'warning',
    message:
      'An error result carries structuredContent that does not fit the outputSchema, which hides the real error.',
    evidence,
    fix: 'Leave structuredContent out of error results.',
  };
}
