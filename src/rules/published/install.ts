import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'published/install',
  aliases: ['INSTALL_FAILED'],
  severity: 'error',
  summary: 'The release exists, and installs.',
  why: 'Nobody can use it.',
  fix: 'Check the name and the version. If a dependency is gone, publish a release that does without it.',
  examples: { bad: releaseExample({ dependencies: { shelves: '^1.0.0' } }), good: releaseExample() },
  needs: ['published'],
  judge: ({ published }) => judgeFaults(published, 'install'),
});
