import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { judgeColumns } from '../../parse/upstream/findings';

const example = (table: string): JsonObject =>
  datasetExample(table, 'export const read = (rows) => rows.map((r) => parseInt(r.rate));', { file: 'a.js' });

export default defineRule({
  id: 'value-domain/altered',
  severity: 'warning',
  summary: 'A coercer cuts no fraction off. That it makes 0 of a blank or a null is a note.',
  why: 'Nothing fails and nothing is NaN, so the wrong number reaches the caller.',
  fix: 'Use a coercer that keeps fractions, or round on purpose. Leave blanks out before they become zeros.',
  examples: { bad: example('year,rate\n2025,19.95\n'), good: example('year,rate\n2025,20\n') },
  needs: ['valueChecks'],
  judge: ({ valueChecks }) =>
    judgeColumns(valueChecks, 'altered', (share, { coercion: { coercer } }) =>
      coercer === 'int' || coercer === 'parseInt'
        ? { message: `${share} of its values have a fraction, which ${coercer}() cuts off.` }
        : { severity: 'note', message: `${share} of its values are blank or null, and ${coercer}() makes 0 of them.` },
    ),
});
