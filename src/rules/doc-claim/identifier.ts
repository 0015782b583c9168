import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeDocClaims } from '../../parse/project-findings';

const citing = (readme: string): JsonObject => ({
  files: { 'README.md': readme, 'src/books.py': 'token = os.environ["BOOKS_TOKEN"]' },
});

export default defineRule({
  id: 'doc-claim/identifier',
  severity: 'warning',
  summary: 'An UPPER_CASE identifier or environment variable occurs in a file that is not Markdown.',
  why: 'A reader sets it, and nothing happens.',
  fix: 'Use the name that the code has, or take the mention out.',
  examples: { bad: citing('Set `BOOKS_API_KEY`.'), good: citing('Set `BOOKS_TOKEN`.') },
  needs: ['docClaims'],
  judge: ({ docClaims }) =>
    judgeDocClaims(docClaims, 'identifier', 'This name occurs in no file but documents.', 'The code has '),
});
