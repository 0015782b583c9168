import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeDocClaims } from '../../parse/project-findings';

const citing = (readme: string): JsonObject => ({ files: { 'README.md': readme, 'src/books.py': '' } });

export default defineRule({
  id: 'doc-claim/path',
  severity: 'warning',
  summary: 'A path in prose, a link, an image, a command or a drawn tree exists.',
  why: 'A reader follows it, and finds nothing.',
  fix: 'Correct the path, or take the mention out.',
  examples: { bad: citing('Run `python src/server.py`.'), good: citing('Run `python src/books.py`.') },
  needs: ['docClaims'],
  judge: ({ docClaims }) => judgeDocClaims(docClaims, 'path', 'This path is not in the repository.', 'There is '),
});
