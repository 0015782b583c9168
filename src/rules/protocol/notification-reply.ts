import { defineRule } from '../../model/rule';
import { judgeIncidents } from '../../parse/incidents';

export default defineRule({
  id: 'protocol/notification-reply',
  severity: 'warning',
  summary: 'A notification gets no reply.',
  why: 'Clients show a reply that they did not ask for as an error, and some disconnect.',
  fix: 'Write nothing for a message without an id, even if its method is unknown.',
  examples: {
    bad: { on: { 'notifications/initialized': { error: { code: -32601, message: 'Method not found' } } } },
    good: { on: { 'notifications/initialized': { silent: true } } },
  },
  needs: ['wire'],
  judge: ({ wire }) => judgeIncidents(wire, 'notification-reply', () => 'The server replied to a notification.'),
});
