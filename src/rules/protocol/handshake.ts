import { isObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/handshake',
  aliases: ['conf-01'],
  severity: 'error',
  summary: 'The server completes a handshake in either era, and states its capabilities.',
  why: 'The official clients refuse to connect to a server whose first answer lacks a required field.',
  fix: 'Return a "capabilities" object, such as {"tools": {}}.',
  examples: { bad: { initialize: { capabilities: null } }, good: { initialize: { capabilities: { tools: {} } } } },
  needs: ['handshake'],
  judge: ({ handshake }) =>
    judgeEach([handshake], ({ era, result }) => {
      if (isObject(result.capabilities)) return undefined;
      const method = era === 'modern' ? 'server/discover' : 'initialize';
      return { subject: method, message: 'The result has no "capabilities" object.', evidence: shown(result) };
    }),
});
