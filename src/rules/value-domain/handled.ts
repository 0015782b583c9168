import { defineRule } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { judgeColumns } from '../../parse/upstream/findings';

const line = 'sum(int(r["pupils"]) for r in rows if r["pupils"].isdigit())';

export default defineRule({
  id: 'value-domain/handled',
  aliases: ['VALUE_DOMAIN_HANDLED'],
  severity: 'note',
  summary: 'A column whose every coercion is guarded holds only numbers.',
  why: 'Nothing fails, but those rows are missing from every sum and ranking.',
  fix: 'Make sure that the result says how many values were left out.',
  examples: {
    bad: datasetExample('year,pupils\n2024,7\n2025,1 to 5\n', line),
    good: datasetExample('year,pupils\n2024,7\n2025,3\n', line),
  },
  needs: ['valueChecks'],
  judge: ({ valueChecks }) =>
    judgeColumns(valueChecks, 'guarded', (share, { coercion }, { uses }) =>
      uses.some(({ tally }) => tally.unguarded.count > 0)
        ? undefined
        : {
            message: `${share} of its values are nothing that ${coercion.called}() can make a number of, and that is handled.`,
          },
    ),
});
