import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/server-info',
  severity: 'warning',
  summary: 'serverInfo has a name and a version, where the revision needs them.',
  why: 'The official clients refuse a server without them, and users cannot tell which release they run.',
  fix: 'Give the server a name and a version, both strings.',
  examples: {
    bad: { initialize: { serverInfo: { name: 'books' } } },
    good: { initialize: { serverInfo: { name: 'books', version: '1.0.0' } } },
  },
  needs: ['handshake'],
  judge: ({ handshake }) =>
    judgeEach([handshake], ({ era, serverInfo }) => {
      if (era === 'modern' && Object.keys(serverInfo).length === 0) return undefined;
      const lacking = ['name', 'version'].filter((field) => textOf(serverInfo[field]).trim() === '');
      if (lacking.length === 0) return undefined;
      // Some SDKs send an empty version unless told otherwise, and clients accept that.
      const isDefault = lacking.length === 1 && serverInfo.version === '';
      return {
        subject: 'server',
        severity: isDefault ? 'note' : undefined,
        message: `serverInfo has no ${lacking.join(' and no ')}.`,
        evidence: `serverInfo is ${shown(serverInfo)}`,
      };
    }),
});
