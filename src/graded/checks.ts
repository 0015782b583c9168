// The checks that come from the contract's cases and from plain calls to the server's tools.

import type { Call } from '../model/facts';
import type { Assertion, Check, Named, Planned } from '../model/graded';
import { arrayOf, objectOf } from '../model/json';
import type { ContractCall } from '../model/watch';
import { isAnswer, type Reply } from '../model/wire';
import { countIn, isRefusalInWords, textIn } from '../parse/contract';
import { describeReply, isFinal, isSuccess } from '../parse/replies';

/** Has a grader read a call and its answer. */
export function rubricCheck(named: Named, given: object, reply: Reply, rubric: string): Planned {
  if (!isAnswer(reply) || (reply.kind === 'result' && !isFinal(reply.result)))
    return { ...named, status: 'unmeasured', reason: describeReply('The call', reply) };
  const words = textIn(reply);
  const blocks = reply.kind === 'result' ? arrayOf(objectOf(reply.result).content) : [];
  if (!words && blocks.some((block) => objectOf(block).type !== 'text'))
    return { ...named, status: 'unmeasured', reason: 'The result is no text, and a grader is shown nothing else.' };
  const output = `Tool: ${named.subject}\nArguments: ${JSON.stringify(given)}\nAnswer:\n${words}`;
  return { ...named, output, assertion: { type: 'llm-rubric', value: rubric } };
}

const FITS = 'It fits.';

export function contractChecks(call: ContractCall, hasGrader: boolean): Planned[] {
  const { tool, reply, isError, contains, lacks, matches, schema, misfit, floor, rubrics } = call;
  const named = (claim: string): Named => ({
    source: 'contract',
    subject: tool,
    name: call.name === tool ? claim : `${call.name}: ${claim}`,
  });
  const check = (claim: string, output: string, type: Assertion['type'], value: string): Check => ({
    ...named(claim),
    output,
    assertion: { type, value },
  });
  const expected = isError ? 'fails' : 'succeeds';
  const outcome = (seen: string): Check => check(expected, seen, 'equals', expected);
  if (!reply) return [outcome('The server has no such tool.')];
  // A case that expects certain words may expect those of a refusal.
  const isRefused = !isError && contains.length + matches.length === 0 && isRefusalInWords(reply);
  if (!isAnswer(reply) || isSuccess(reply) === isError || isRefused) return [outcome(describeReply('It', reply))];

  const words = textIn(reply);
  const checks = [
    outcome(expected),
    ...contains.map((text) => check(`contains "${text}"`, words, 'contains', text.normalize())),
    ...lacks.map((text) => check(`lacks "${text}"`, words, 'not-contains', text.normalize())),
    ...matches.map((pattern) => check(`matches /${pattern}/`, words, 'regex', pattern.normalize())),
  ];
  // By our own validator, so that an audit and this never disagree about a dialect.
  if (schema) checks.push(check('fits its schema', misfit ?? FITS, 'equals', FITS));
  if (floor && reply.kind === 'result' && !isError) {
    const count = `Records: ${countIn(reply.result, floor.path) ?? 'none found'}`;
    checks.push(
      check(
        `reaches its floor of ${floor.count}`,
        count,
        'javascript',
        `Number(output.split(' ')[1]) >= ${floor.count}`,
      ),
    );
  }
  return [
    ...checks,
    ...(hasGrader ? rubrics.map((rubric) => rubricCheck(named(rubric), call.arguments, reply, rubric)) : []),
  ];
}

/** For a call with valid arguments. They may be made up, so an error is an answer like any other. */
export function serverChecks({ tool: { subject, definition }, reply, outputProblem: problem }: Call): Planned[] {
  const named = (name: string): Named => ({ source: 'server', subject, name });
  const answers = named('answers a valid call');
  const seen = describeReply('It', reply);
  if (!isAnswer(reply) && reply.kind !== 'exit') return [{ ...answers, status: 'unmeasured', reason: seen }];
  const checks: Planned[] = [
    { ...answers, output: isAnswer(reply) ? 'answers' : seen, assertion: { type: 'equals', value: 'answers' } },
  ];
  if (!definition.outputSchema || reply.kind !== 'result' || !isSuccess(reply) || !isFinal(reply.result)) return checks;

  const fits = named('fits its output schema');
  if (problem && 'unchecked' in problem)
    return [...checks, { ...fits, status: 'unmeasured', reason: problem.unchecked }];
  const isBare = objectOf(reply.result).structuredContent === undefined;
  const misfit = problem ? `${problem.pointer || 'The result'} ${problem.message}.` : FITS;
  const output = isBare ? 'The result has no structured content.' : misfit;
  return [...checks, { ...fits, output, assertion: { type: 'equals', value: FITS } }];
}
