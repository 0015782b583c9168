import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/reply-id',
  severity: 'error',
  summary: 'Every reply carries the id of a request.',
  why: 'A client matches replies by id, so it never sees this one and its request times out.',
  fix: 'Copy the id of the request into its reply.',
  examples: {
    bad: { on: { 'tools/list': { send: { id: 999, result: {} } } } },
    good: { on: { 'tools/list': { send: { method: 'notifications/tools/list_changed' } } } },
  },
  needs: ['wire'],
  judge: ({ wire }) =>
    judgeIncidents(wire, 'stray-id', ({ detail }) => `A reply came with ${detail}, which matches no request.`),
});
