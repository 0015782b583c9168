import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/unoffered-request',
  severity: 'warning',
  summary: 'The server sends no request that the client did not offer to take.',
  why: 'A client without that capability answers with an error or not at all, and the server may wait for ever.',
  fix: "Check the client's capabilities first, and do without the feature where it is absent.",
  examples: {
    bad: { on: { 'tools/list': { send: { id: 'r', method: 'roots/list' } } } },
    good: { on: { 'tools/list': { send: { id: 'r', method: 'ping' } } } },
  },
  needs: ['wire'],
  judge: ({ wire }) =>
    judgeIncidents(wire, 'server-request', ({ subject, detail }) =>
      detail === 'modern'
        ? `The server sent the request ${subject}; in the modern era it may send none.`
        : `The server sent the request ${subject}, although the client offered no capability.`,
    ),
});
