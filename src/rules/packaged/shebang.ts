import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'packaged/shebang',
  severity: 'error',
  summary: 'Each bin of an npm package starts with a shebang.',
  why: 'It runs with node in front of it, and fails under npx, which is how clients start it.',
  fix: 'Make #!/usr/bin/env node the first line of its source.',
  examples: { bad: checkoutExample({}, '{server}'), good: checkoutExample() },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'shebang'),
});
