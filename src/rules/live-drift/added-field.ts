import { defineRule } from '../../model/rule';
import { endpointExample } from '../../model/upstream-examples';
import { judgeChanges } from '../../parse/upstream/findings';

export default defineRule({
  id: 'live-drift/added-field',
  severity: 'info',
  summary: 'An endpoint sends no path that its fixture lacks.',
  why: 'No test has seen the new field. It may be worth using, and a strict model of the reply refuses it.',
  fix: 'Record the fixture again.',
  examples: {
    bad: endpointExample([{ id: 2, title: 'Ulysses', year: 1922 }]),
    good: endpointExample([{ id: 2, title: 'Ulysses' }]),
  },
  needs: ['shapeChecks'],
  judge: ({ shapeChecks }) =>
    judgeChanges(shapeChecks, 'added', (_, path) => ({ message: `${path} is new in the reply.` })),
});
