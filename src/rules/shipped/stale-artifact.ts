import type { JsonObject } from '../../model/json';
import { historyExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { counted, listed } from '../../parse/text/wording';

const holding = (code: string): JsonObject =>
  historyExample('1.0.0', ['v1.0.0'], { '1.0.0': { $files: { 'main.js': code } } }, { 'main.js': 'lend(2);' });

export default defineRule({
  id: 'shipped/stale-artifact',
  aliases: ['STALE_ARTIFACT'],
  severity: 'warning',
  summary: 'A release holds the code of its tag.',
  why: 'The version numbers agree, and users run other code than the one that you read and test.',
  fix: 'Publish a new version, from a clean checkout of its tag.',
  examples: { bad: holding('lend(1);'), good: holding('lend(2);') },
  needs: ['artifact'],
  judge: ({ artifact: { name, version, tag, compared, differing, leftOut } }) => ({
    examined: compared,
    leftOut,
    findings:
      differing.length === 0
        ? []
        : [
            {
              subject: name,
              key: version,
              message: `${name} ${version} differs from the tag ${tag} in ${counted(differing.length, 'place')}.`,
              evidence: listed(differing, 10),
            },
          ],
  }),
});
