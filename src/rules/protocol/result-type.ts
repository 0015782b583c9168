import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/result-type',
  severity: 'error',
  summary: 'In the modern era every result has a resultType, and that of a list is "complete".',
  why: 'Clients read resultType to tell a final result from a request for more input.',
  fix: 'Add "resultType": "complete" to every final result.',
  examples: {
    bad: { modern: true, on: { 'tools/list': { result: { tools: [], resultType: 'input_required' } } } },
    good: { modern: true, on: { 'tools/list': { result: { tools: [], resultType: 'complete' } } } },
  },
  needs: ['modern', 'wire'],
  judge: ({ wire }) =>
    judgeIncidents(wire, 'result-type', ({ detail }) =>
      detail === 'nothing' ? 'Its result has no resultType.' : `Its result has the resultType ${detail}.`,
    ),
});
