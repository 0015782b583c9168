import { defineRule } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { judgeFields, quoted } from '../../parse/upstream/findings';

const line = '[(r["canton"], r["pupils"]) for r in rows]';

export default defineRule({
  id: 'schema-field/missing-field',
  aliases: ['FIELD_MISSING'],
  severity: 'error',
  summary: 'The source sends each field that the code reads from its records.',
  why: 'The field was renamed or dropped. The fixtures still have it, so no test fails.',
  fix: 'Read the field that has taken its place. If the name is no field, or is rightly absent, add it to the site\'s "ignore".',
  examples: {
    bad: datasetExample('district,pupils\nUster,7\n', line),
    good: datasetExample('canton,pupils\nZH,7\n', line),
  },
  needs: ['fieldChecks'],
  judge: ({ fieldChecks }) =>
    judgeFields(fieldChecks, 'missing', ({ read, parents, sent }) => ({
      message: `The code reads ${quoted([read.name])}${parents.length > 0 ? ` in ${quoted([parents.join('.')])}` : ''}, and the source does not send it.`,
      sent: `Sent: ${quoted(sent)}`,
    })),
});
