import type { JsonObject } from '../../model/json';
import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

const listing = (group: string): JsonObject => ({
  ...checkoutExample({ [group]: { shelves: '^1.0.0' } }, "#!/usr/bin/env node\nrequire('shelves');\n{server}"),
  registry: { shelves: { '1.0.0': { $files: { 'index.js': '' } } } },
});

export default defineRule({
  id: 'packaged/dev-dependency',
  severity: 'error',
  summary: 'What the program imports is not listed only for development.',
  why: 'Your checkout has it, so your tests pass. An install leaves it out.',
  fix: 'Move it to the dependencies.',
  examples: { bad: listing('devDependencies'), good: listing('dependencies') },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'dev-dependency'),
});
