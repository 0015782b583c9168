import { contractExample } from '../../model/examples';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import type { ContractCall } from '../../model/watch';
import { isAnswer } from '../../model/wire';
import { type Breach, isRefusalInWords, judgeCases, textIn } from '../../parse/contract';
import { withCpuLimit } from '../../parse/cpu-limit';
import { describeHarm, describeReply, isSuccess } from '../../parse/replies';
import { excerpt, opening } from '../../parse/text/wording';

export default defineRule({
  id: 'contract/assertion',
  severity: 'error',
  summary:
    'A declared call succeeds, or fails, as declared; and its result fits, contains and matches what is declared.',
  why: 'The maintainer wrote down what users rely on, and it no longer holds.',
  fix: 'Repair the tool, or change the case in the settings if the new behaviour is meant.',
  examples: {
    bad: contractExample({ contains: 'Emma' }, 'No books were found.'),
    good: contractExample({ contains: 'Emma' }, 'Emma, by Jane Austen'),
  },
  needs: ['contractCalls'],
  judge: ({ contractCalls }) => judgeCases(contractCalls, breachesOf),
});

function breachesOf({ reply, isError, contains, lacks, matches, misfit }: ContractCall): Breach[] {
  if (!reply) return [];
  const answer = describeReply('It', reply);
  if (!isAnswer(reply)) return [{ message: describeHarm(reply), evidence: answer }];
  if (isSuccess(reply) === isError)
    return [{ message: isError ? 'succeeds, and should fail' : 'fails', evidence: answer }];
  // A case that expects certain words may expect these.
  if (!isError && contains.length + matches.length === 0 && isRefusalInWords(reply))
    return [{ message: 'fails', evidence: answer }];
  const words = textIn(reply);
  const breach = (message: string, evidence = `The result: ${opening(words, 300)}`): Breach => ({
    message,
    evidence,
    key: message,
  });
  const isFound = (pattern: string): boolean =>
    withCpuLimit(LIMITS.validationMs, () => new RegExp(pattern.normalize()).test(words)) === true;
  return [
    ...(misfit ? [breach('gets a result that does not fit its schema', misfit)] : []),
    ...contains
      .filter((text) => !words.includes(text.normalize()))
      .map((text) => breach(`gets a result without "${text}"`)),
    ...lacks
      .map((text) => text.normalize())
      .filter((text) => words.includes(text))
      .map((text) =>
        breach(`gets a result with "${text}"`, excerpt(words, words.indexOf(text), words.indexOf(text) + text.length)),
      ),
    ...matches
      .filter((pattern) => !isFound(pattern))
      .map((pattern) => breach(`gets a result that does not match /${pattern}/`)),
  ];
}
