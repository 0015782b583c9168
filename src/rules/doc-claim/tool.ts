import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeDocClaims } from '../../parse/project-findings';

const citing = (readme: string): JsonObject => ({
  files: { 'README.md': readme, 'src/books.py': '@server.tool(name="find_books")\ndef find(): ...' },
});

export default defineRule({
  id: 'doc-claim/tool',
  severity: 'warning',
  summary: "A documented tool or parameter is in the code, or in the running server's list, under exactly that name.",
  why: 'Users put these names in prompts and in allow-lists.',
  fix: 'Use the name that the server registers.',
  examples: { bad: citing('## Tools\n\n- **find_book**'), good: citing('## Tools\n\n- **find_books**') },
  needs: ['docClaims'],
  judge: ({ docClaims }) => judgeDocClaims(docClaims, 'tool', 'No tool or parameter has this name.', 'The code has '),
});
