import type { JsonObject } from '../../model/json';
import { defineRule, type Found } from '../../model/rule';
import { datasetExample } from '../../model/upstream-examples';
import { quoted, sourceLine } from '../../parse/upstream/findings';

const recorded = (table: string): JsonObject =>
  datasetExample('district,pupils\nUster,7\n', '[r["pupils"] for r in rows]', { fixture: table });

export default defineRule({
  id: 'schema-field/old-fixture',
  aliases: ['FIXTURE_PINS_OLD_HEADER'],
  severity: 'note',
  summary: "A dataset's fixture has no name that the source has stopped sending.",
  why: 'Tests on that fixture pass for code that reads the old name, and fail for code that reads the new one.',
  fix: 'Record the fixture again.',
  examples: { bad: recorded('District,pupils\nHinwil,4\n'), good: recorded('district,pupils\nHinwil,4\n') },
  needs: ['fieldChecks'],
  judge: ({ fieldChecks: { examined, remarks } }) => ({
    examined,
    findings: remarks
      .filter((remark) => remark.kind === 'old-fixture')
      .map(({ origin, names, fixture }): Found => ({
        subject: fixture,
        key: origin.id,
        ...origin.place,
        message: 'The fixture pins names that the source no longer sends.',
        evidence: `${quoted(names)}\n${sourceLine(origin)}`,
      })),
  }),
});
