import { contractExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeCases } from '../../parse/contract';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'contract/missing-tool',
  severity: 'error',
  summary: 'The tool of a declared call exists.',
  why: 'It was renamed or removed, and the case checks nothing.',
  fix: 'Bring the tool back, or give the case its new name.',
  examples: { bad: contractExample({ tool: 'search_books' }, 'Emma'), good: contractExample({}, 'Emma') },
  needs: ['contractCalls', 'tools'],
  judge: ({ contractCalls, tools }) =>
    judgeCases(contractCalls, ({ reply }) =>
      reply
        ? []
        : [
            {
              message: 'calls a tool that the server does not have',
              evidence: `It lists ${
                listed(
                  tools.map(({ subject }) => subject),
                  12,
                ) || 'no tools'
              }.`,
            },
          ],
    ),
});
