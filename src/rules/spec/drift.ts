import { defineRule, judgeEach } from '../../model/rule';
import { listed } from '../../parse/text/wording';

const settings = { 'spec-version': '2025-11-25' };

export default defineRule({
  id: 'spec/drift',
  aliases: ['SPEC_DRIFT'],
  severity: 'warning',
  summary: 'The server speaks the revision that spec-version declares.',
  why: 'The SDK that is installed decides what is spoken, whatever the documentation promises.',
  fix: 'Update the SDK, or correct spec-version.',
  examples: {
    bad: { settings, initialize: { protocolVersion: '2025-03-26' } },
    good: { settings, initialize: { protocolVersion: '2025-11-25' } },
  },
  needs: ['spoken', 'tuning'],
  judge: ({ spoken: { revisions }, tuning: { specVersion } }) =>
    judgeEach(specVersion ? [specVersion] : [], (declared) =>
      revisions.includes(declared)
        ? undefined
        : {
            subject: 'server',
            message: `It is declared to speak ${declared}, and agrees to ${listed(revisions) || 'no revision'}.`,
            evidence: `Offered the newest revision of each era, it answered with ${listed(revisions) || 'none'}.`,
          },
    ),
});
