import type { JsonObject } from '../../model/json';
import { checkoutExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeServerFaults } from '../../parse/release/findings';

const withSchema = (inputSchema: JsonObject): JsonObject => ({
  ...checkoutExample(),
  tools: [
    {
      name: 'find_books',
      description: 'Finds the books of the library.',
      inputSchema,
      annotations: { readOnlyHint: true },
    },
  ],
});

export default defineRule({
  id: 'packaged/schemas',
  severity: 'error',
  summary: 'The tools of the packed checkout have valid schemas.',
  why: 'A newer dependency can empty every schema while the server still starts. Clients then refuse the tools.',
  fix: 'If the checkout itself passes the schema probe, cap the dependency that makes the schemas.',
  examples: { bad: withSchema({}), good: withSchema({ type: 'object', properties: {} }) },
  needs: ['packagedServer'],
  judge: ({ packagedServer }) => judgeServerFaults(packagedServer, 'Once it is packed and installed, the server'),
});
