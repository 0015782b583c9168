import { driftExample, parameterExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/added',
  severity: 'info',
  summary: 'The snapshot has all that the server offers.',
  why: 'What the snapshot lacks is not watched, and nobody has reviewed it.',
  fix: RENEW,
  examples: {
    bad: driftExample({}, parameterExample('inputSchema', { type: 'string' })),
    good: driftExample(
      parameterExample('inputSchema', { type: 'string' }),
      parameterExample('inputSchema', { type: 'string' }),
    ),
  },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('added', surfaceChanges),
});
