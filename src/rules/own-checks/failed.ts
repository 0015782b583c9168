import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';

const checking = (code: string): JsonObject => ({
  files: { 'books.js': code },
  settings: { 'own-checks': { syntax: 'node --check books.js' } },
});

export default defineRule({
  id: 'own-checks/failed',
  severity: 'error',
  summary: 'Each command under "own-checks" in the settings succeeds.',
  why: 'One report and one badge then cover all that the project demands of itself.',
  fix: 'Run the command, and fix what it reports.',
  examples: { bad: checking('const = 1;'), good: checking('const shelves = 1;') },
  needs: ['ownChecks'],
  judge: ({ ownChecks }) =>
    judgeEach(ownChecks, ({ name, failure }) =>
      failure ? { subject: name, message: 'This check fails.', evidence: failure } : undefined,
    ),
});
