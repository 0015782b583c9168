import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'published/import',
  severity: 'error',
  summary: 'The modules of the installed release load.',
  why: "A file was left out, or a dependency has changed since the release. Every new install fails, and the repository's tests do not show it.",
  fix: 'Publish a release that has the file or caps the dependency, then yank or deprecate this one.',
  examples: { bad: releaseExample({}, "require('./loans.js');"), good: releaseExample() },
  needs: ['published'],
  judge: ({ published }) => judgeFaults(published, 'import'),
});
