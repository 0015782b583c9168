import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/repeated-reply',
  severity: 'error',
  summary: 'Every request is answered once.',
  why: 'Clients treat a second reply as a protocol error. It often means that a handler ran twice.',
  fix: 'Reply once. Look for a handler that is registered twice, or a transport that is connected twice.',
  examples: { bad: { on: { 'tools/list': { twice: true } } }, good: { on: { 'tools/list': { twice: false } } } },
  needs: ['wire'],
  judge: ({ wire }) => judgeIncidents(wire, 'repeated-reply', () => 'The request was answered more than once.'),
});
