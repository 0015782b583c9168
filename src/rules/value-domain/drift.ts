import { defineRule } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { judgeColumns } from '../../parse/upstream/findings';

const line = 'sum(int(r["pupils"]) for r in rows)';

export default defineRule({
  id: 'value-domain/drift',
  aliases: ['VALUE_DOMAIN_DRIFT'],
  severity: 'error',
  summary: 'A column that the code turns into numbers, with no guard, holds only what its coercer takes.',
  why: 'Sources withhold small counts and leave cells blank, and fixtures seldom show it. Each such row fails the call, or spoils a sum.',
  fix: 'Check the value first, and tell the caller how many were left out. A zero in their place gives a wrong total.',
  examples: {
    bad: datasetExample('year,pupils\n2024,7\n2025,1 to 5\n', line),
    good: datasetExample('year,pupils\n2024,7\n2025,3\n', line),
  },
  needs: ['valueChecks'],
  judge: ({ valueChecks }) =>
    judgeColumns(valueChecks, 'unguarded', (share, { coercion: { called, coercer } }) => {
      const effect =
        coercer === 'Number'
          ? 'It gives NaN'
          : coercer.startsWith('parse')
            ? 'It gives NaN, or their first digits'
            : 'It raises';
      return {
        message: `${share} of its values are nothing that ${called}() can take. ${effect}, and nothing guards that.`,
      };
    }),
});
