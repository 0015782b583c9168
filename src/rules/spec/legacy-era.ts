import { isModern, MODERN_REVISION } from '../../model/revisions';
import { defineRule, judgeEach } from '../../model/rule';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'spec/legacy-era',
  aliases: ['LEGACY_TRANSPORT'],
  severity: 'note',
  summary: `The server speaks ${MODERN_REVISION}.`,
  why: 'Clients of only the modern era cannot use it. The specification sets no date for the end of the older revisions.',
  fix: 'Move to an SDK that serves both eras, when yours does.',
  examples: { bad: { modern: false }, good: { modern: true } },
  needs: ['spoken'],
  judge: ({ spoken }) =>
    judgeEach([spoken], ({ revisions }) =>
      revisions.some(isModern)
        ? undefined
        : {
            subject: 'server',
            message: 'It speaks only the legacy era.',
            evidence: `It agreed to ${listed(revisions) || 'no revision'}, and did not take a request of the modern era.`,
          },
    ),
});
