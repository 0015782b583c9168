import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'packaged/pack',
  severity: 'error',
  summary: 'The checkout can be packed.',
  why: 'The next release would fail, on the day that you need it.',
  fix: 'Run npm pack, or build the wheel, in a fresh clone, and mend what it names.',
  examples: { bad: checkoutExample({ version: undefined }), good: checkoutExample() },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'pack'),
});
