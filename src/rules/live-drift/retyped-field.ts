import { defineRule } from '../../model/rule';
import { endpointExample } from '../../model/upstream-examples';
import { judgeChanges } from '../../parse/upstream/findings';

const named = (types: Map<string, number>): string => [...types.keys()].filter((type) => type !== 'null').join(' or ');

export default defineRule({
  id: 'live-drift/retyped-field',
  severity: 'error',
  summary: 'Each path of an endpoint has a type that its fixture has there. A null or an empty list shows no type.',
  why: 'Code that was tested on the old type fails on the new one, or compares and adds it wrongly.',
  fix: 'Make the code take the new type, and record the fixture again.',
  examples: {
    bad: endpointExample([{ id: '2', title: 'Ulysses' }]),
    good: endpointExample([{ id: 2, title: 'Ulysses' }]),
  },
  needs: ['shapeChecks'],
  judge: ({ shapeChecks }) =>
    judgeChanges(shapeChecks, 'retyped', ({ before, now }, path) => ({
      message: `${path} was of type ${named(before)}, and is now of type ${named(now)}.`,
    })),
});
