import { defineRule } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { judgeFields, quoted } from '../../parse/upstream/findings';

const line = '[r.get("District") for r in rows]';

export default defineRule({
  id: 'schema-field/other-spelling',
  aliases: ['FIELD_CASE_DRIFT'],
  severity: 'error',
  summary: 'The code spells each field as the source does, or as its declared normalisation leaves it.',
  why: 'The lookup misses in every record. Where the miss is silent, the tool answers "not found" as if that were true.',
  fix: 'Read the name as it is sent, or normalise all names when they are fetched and declare that as "normalised".',
  examples: {
    bad: datasetExample('district,pupils\nUster,7\n', line),
    good: datasetExample('District,Pupils\nUster,7\n', line),
  },
  needs: ['fieldChecks'],
  judge: ({ fieldChecks }) =>
    judgeFields(fieldChecks, 'spelling', ({ read, match, normalised, sent }) => {
      const [raw, seen] = [match?.sent, match?.seen].map((name = '') => quoted([name]));
      const gets =
        raw === seen ? `the source sends ${raw}` : `after the declared "${normalised}" the source's ${raw} is ${seen}`;
      return {
        message: `The code reads ${quoted([read.name])}, and ${gets}.`,
        sent: `Sent: ${quoted(sent)}`,
        fix: normalised && `Read ${seen}.`,
      };
    }),
});
