import { contractExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { countIn, judgeCases, textIn } from '../../parse/contract';
import { RECORD_PATHS } from '../../parse/records';
import { isSuccess } from '../../parse/replies';
import { counted, listed, opening } from '../../parse/text/wording';

export default defineRule({
  id: 'contract/recall-floor',
  severity: 'error',
  summary: 'A declared call returns at least its floor of records.',
  why: 'A result that has collapsed keeps its shape, so every other check passes while users are told that there is nothing.',
  fix: 'Compare the request that the server builds with what the source now expects. Set a floor at about half of the usual count.',
  examples: {
    bad: contractExample({ 'min-count': 2 }, '{"records": []}'),
    good: contractExample({ 'min-count': 2 }, '{"records": ["Emma", "Persuasion"]}'),
  },
  needs: ['contractCalls'],
  judge: ({ contractCalls }) =>
    judgeCases(contractCalls, ({ floor, reply }) => {
      if (!floor || reply?.kind !== 'result' || !isSuccess(reply)) return [];
      const count = countIn(reply.result, floor.path);
      if (count !== undefined && count >= floor.count) return [];
      const where = floor.path ?? `the top, ${listed(RECORD_PATHS, 9, 'or')}`;
      const found = count === undefined ? `no records at ${where}` : counted(count, 'record');
      return [
        {
          message: `gets ${found}, and its floor is ${floor.count}`,
          evidence: `The result: ${opening(textIn(reply), 300)}`,
        },
      ];
    }),
});
