import { releaseExample } from '../../model/release-examples';
import { defineRule } from '../../model/rule';
import { judgeFaults } from '../../parse/release/findings';

export default defineRule({
  id: 'published/start',
  aliases: ['DOES_NOT_RUN'],
  severity: 'error',
  summary: 'The program of the installed release starts, and lists its tools.',
  why: 'Every client that starts it gets a closed connection.',
  fix: 'Publish a release that starts. If it only wants a variable or an argument, give that with env or package-args.',
  examples: { bad: releaseExample({}, "throw new Error('no shelves');"), good: releaseExample() },
  needs: ['published'],
  judge: ({ published }) => judgeFaults(published, 'missing-bin', 'shebang', 'start'),
});
