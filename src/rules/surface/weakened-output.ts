import { driftExample, parameterExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/weakened-output',
  severity: 'error',
  summary: 'An output promises all that it did.',
  why: 'Code that reads the result relies on its fields and their types.',
  fix: `Keep the old promise. ${RENEW}`,
  examples: {
    bad: driftExample(
      parameterExample('outputSchema', { type: 'string' }, ['author']),
      parameterExample('outputSchema', { type: 'string' }),
    ),
    good: driftExample(
      parameterExample('outputSchema', { type: 'string' }),
      parameterExample('outputSchema', { type: 'string' }, ['author']),
    ),
  },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('weakened', surfaceChanges),
});
