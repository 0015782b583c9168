import { driftExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeChanges, RENEW } from '../../parse/surface/findings';

export default defineRule({
  id: 'surface/removed',
  severity: 'error',
  summary: 'No tool, prompt or parameter of the snapshot is gone.',
  why: 'Saved prompts, allow-lists and scripts name it, and break without notice.',
  fix: `Keep it for one more release, marked as deprecated. ${RENEW}`,
  examples: { bad: driftExample({ name: 'search_books' }, {}), good: driftExample({}, {}) },
  needs: ['surfaceChanges'],
  judge: ({ surfaceChanges }) => judgeChanges('removed', surfaceChanges),
});
