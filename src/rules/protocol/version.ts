import { isRevision, KNOWN_REVISIONS, MODERN_REVISION } from '../../model/revisions';
import { defineRule, judgeEach } from '../../model/rule';
import { listed, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/version',
  severity: 'warning',
  summary: 'The server agrees to a protocol revision that exists. One newer than any known is a note.',
  why: 'A client disconnects from a server that answers with a revision it does not know.',
  fix: `Answer with the revision that the client asked for if you support it, else with your newest: ${listed(KNOWN_REVISIONS, 9, 'or')}.`,
  examples: {
    bad: { initialize: { protocolVersion: '1.0' } },
    good: { initialize: { protocolVersion: '2025-11-25' } },
  },
  needs: ['handshake'],
  judge: ({ handshake }) =>
    judgeEach([handshake], ({ revision, result, era }) => {
      if (KNOWN_REVISIONS.includes(revision)) return undefined;
      const evidence = `The protocol version is ${shown(era === 'modern' ? revision : result.protocolVersion, 60)}.`;
      if (!isRevision(revision) || revision < MODERN_REVISION) {
        return { subject: 'server', message: 'It names no revision of MCP that exists.', evidence };
      }
      const message = `It speaks a revision newer than ${MODERN_REVISION}, and is judged by that one.`;
      return { subject: 'server', severity: 'note', message, evidence, fix: 'Update mcp-steward.' };
    }),
});
