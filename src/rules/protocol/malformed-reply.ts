import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/malformed-reply',
  severity: 'error',
  summary: 'Every reply is well-formed JSON-RPC 2.0, in UTF-8.',
  why: 'The official clients drop a malformed reply and then wait until the request times out.',
  fix: 'Send "jsonrpc": "2.0", the id exactly as it came, and either a "result" object or an "error" with a code and a message.',
  examples: { bad: { on: { ping: { result: {}, error: null } } }, good: { on: { ping: { result: {} } } } },
  needs: ['wire'],
  judge: ({ wire }) => judgeIncidents(wire, 'malformed', ({ detail }) => `Its reply ${detail}.`),
});
