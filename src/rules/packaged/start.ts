import type { JsonObject } from '../../model/json';
import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

const requiring = (shelves: string): JsonObject => ({
  ...checkoutExample({ dependencies: { shelves } }, "#!/usr/bin/env node\nrequire('shelves/old');\n{server}"),
  registry: { shelves: { '1.0.0': { $files: { 'old.js': '' } }, '2.0.0': {} } },
});

export default defineRule({
  id: 'packaged/start',
  severity: 'error',
  summary:
    'The packed checkout, installed with the newest dependencies that it admits, imports, starts and lists its tools.',
  why: 'That is what users will run. Your tests run the checkout, with the versions of your lockfile.',
  fix: 'Pack the file that is missing, or cap the dependency that broke it.',
  examples: { bad: requiring('>=1.0.0'), good: requiring('^1.0.0') },
  needs: ['packaged'],
  judge: ({ packaged }) => judgeFaults(packaged, 'import', 'start'),
});
