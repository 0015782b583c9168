import { driftExample, parameterExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/new-required',
  severity: 'error',
  summary: 'No parameter is required that was not.',
  why: 'Every call that worked without it now fails.',
  fix: `Make it optional, with a default. ${RENEW}`,
  examples: {
    bad: driftExample(
      parameterExample('inputSchema', { type: 'string' }),
      parameterExample('inputSchema', { type: 'string' }, ['author']),
    ),
    good: driftExample(
      parameterExample('inputSchema', { type: 'string' }, ['author']),
      parameterExample('inputSchema', { type: 'string' }),
    ),
  },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('required', surfaceChanges),
});
