import { driftExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/changed',
  severity: 'warning',
  summary: 'Descriptions, instructions and annotations are those of the snapshot.',
  why: 'A model obeys this text, and a client decides by these hints whether to ask first. Users approved the old ones.',
  fix: `Read the change. ${RENEW}`,
  examples: {
    bad: driftExample({ description: 'Finds books.' }, { description: 'Finds and orders books.' }),
    good: driftExample({ description: 'Finds\n  books.' }, { description: 'Finds books.' }),
  },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('changed', surfaceChanges),
});
