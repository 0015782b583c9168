import { defineRule, type Found } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { quoted, sourceLine } from '../../parse/upstream/findings';

const line = '[r["pupils"] for r in rows]';

export default defineRule({
  id: 'schema-field/mixed-case-header',
  aliases: ['MIXED_CASE_HEADER'],
  severity: 'note',
  summary: 'The names of a dataset are not partly in lower case and partly with capitals.',
  why: 'Such names are easy to misspell, and a publisher who tidies them breaks the code.',
  fix: 'Normalise all names when they are fetched, read them in that form, and declare it as "normalised".',
  examples: {
    bad: datasetExample('district_Code,pupils\n9,7\n', line),
    good: datasetExample('district_code,pupils\n9,7\n', line),
  },
  needs: ['fieldChecks'],
  judge: ({ fieldChecks: { examined, remarks } }) => ({
    examined,
    findings: remarks
      .filter((remark) => remark.kind === 'mixed-case')
      .map(({ origin, names, lower }): Found => ({
        subject: origin.id,
        ...origin.place,
        message: 'Its header mixes lower case with capitals.',
        evidence: `${quoted(names, 5)} beside ${quoted(lower, 5)}\n${sourceLine(origin)}`,
      })),
  }),
});
