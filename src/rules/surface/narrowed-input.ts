import { driftExample, parameterExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/narrowed-input',
  severity: 'error',
  summary: 'An input admits all that it did.',
  why: 'Arguments that were valid are now refused.',
  fix: `Admit the old values too. ${RENEW}`,
  examples: {
    bad: driftExample(
      parameterExample('inputSchema', { type: ['string', 'null'] }),
      parameterExample('inputSchema', { type: 'string' }),
    ),
    good: driftExample(
      parameterExample('inputSchema', { type: 'string' }),
      parameterExample('inputSchema', { type: ['string', 'null'] }),
    ),
  },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('narrowed', surfaceChanges),
});
