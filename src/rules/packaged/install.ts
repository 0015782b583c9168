import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'packaged/install',
  severity: 'error',
  summary: 'The packed checkout installs, with no lockfile.',
  why: 'Users do not get your lockfile, your overrides or your local paths.',
  fix: 'Require only what the index has, in ranges that can be met together.',
  examples: { bad: checkoutExample({ dependencies: { shelves: '^1.0.0' } }), good: checkoutExample() },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'install'),
});
