import { npmExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeLocks } from '../../parse/project-findings';

export default defineRule({
  id: 'lockfile/own-version',
  severity: 'info',
  summary: "The lockfile has the project's own version.",
  why: 'The next install rewrites the lock, and leaves a change that nobody made.',
  fix: 'Renew the lockfile, and commit it.',
  examples: { bad: npmExample({ zod: '^4.1.0' }, '4.1.5', '1.1.0'), good: npmExample({ zod: '^4.1.0' }, '4.1.5') },
  needs: ['locks'],
  judge: ({ locks }) =>
    judgeLocks(locks, 'own-version', ({ declared, locked, manifest, file }) => ({
      message: 'The lockfile has another version of the project itself.',
      evidence: `${manifest}: ${declared}\n${file}: ${locked}`,
    })),
});
