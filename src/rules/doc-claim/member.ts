import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeDocClaims } from '../../parse/project-findings';

const citing = (readme: string): JsonObject => ({
  files: { 'README.md': readme, 'src/books.py': 'ALLOWED_HOSTS = {"a.example", "b.example"}' },
});

export default defineRule({
  id: 'doc-claim/member',
  severity: 'warning',
  summary: 'Where a paragraph names a constant collection and lists its members, each is one.',
  why: 'A security note that lists an allow-list is believed without a look at the code.',
  fix: 'Make the list and the constant agree.',
  examples: {
    bad: citing('`ALLOWED_HOSTS` holds `a.example` and `c.example`.'),
    good: citing('`ALLOWED_HOSTS` holds `a.example` and `b.example`.'),
  },
  needs: ['docClaims'],
  judge: ({ docClaims }) =>
    judgeDocClaims(docClaims, 'member', 'This is listed as a member of a constant that does not have it.', ''),
});
