import type { JsonObject } from '../../model/json';
import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeServerFaults } from '../../parse/release/findings';

const withSchema = (inputSchema: JsonObject): JsonObject => ({
  ...releaseExample(),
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
  id: 'published/server-probes',
  severity: 'error',
  summary: 'The installed release passes the server probes, with no tool called.',
  why: 'A newer dependency can change what a release says long after it was made.',
  fix: 'Audit the release with --package to see each finding, and publish one that passes.',
  examples: { bad: withSchema({}), good: withSchema({ type: 'object', properties: {} }) },
  needs: ['publishedServer'],
  judge: ({ publishedServer }) => judgeServerFaults(publishedServer, 'The installed release'),
});
