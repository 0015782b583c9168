import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'packaged/missing-bin',
  severity: 'error',
  summary: 'The package holds the file of each bin and console script.',
  why: 'It installs without a word, and its command is then not found.',
  fix: 'Correct the path, or add the file to what is packed: "files" in package.json, or the settings of the build backend.',
  examples: { bad: checkoutExample({ bin: { books: 'out/main.js' } }), good: checkoutExample() },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'missing-bin'),
});
