import { defineRule } from '../../model/rule';
import { endpointExample } from '../../model/upstream-examples';
import { judgeChanges } from '../../parse/upstream/findings';

export default defineRule({
  id: 'live-drift/removed-field',
  severity: 'error',
  summary: 'An endpoint still sends every path that its fixture has.',
  why: 'The tests replay the fixture and stay green, while the code no longer finds the field in real replies.',
  fix: 'Adapt the code to the reply as it is now, and record the fixture again.',
  examples: { bad: endpointExample([{ id: 2 }]), good: endpointExample([{ id: 2, title: null }]) },
  needs: ['shapeChecks'],
  judge: ({ shapeChecks }) =>
    judgeChanges(shapeChecks, 'removed', ({ mayBeOptional }, path) =>
      mayBeOptional
        ? {
            severity: 'note',
            message: `${path} is not in the reply. Going by the fixture, it may come and go with the data.`,
          }
        : { message: `${path} is in the fixture, and no longer in the reply.` },
    ),
});
