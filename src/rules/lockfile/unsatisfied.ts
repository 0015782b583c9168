import { npmExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeLocks } from '../../parse/project-findings';

export default defineRule({
  id: 'lockfile/unsatisfied',
  aliases: ['LOCK_UNSATISFIED'],
  severity: 'error',
  summary: "Each locked version is inside the manifest's range.",
  why: 'CI installs a version that the manifest rules out, perhaps the very one that a security floor was raised against.',
  fix: 'Renew the lockfile, and commit it.',
  examples: { bad: npmExample({ zod: '^4.1.0' }, '4.0.2'), good: npmExample({ zod: '^4.1.0' }, '4.1.5') },
  needs: ['locks'],
  judge: ({ locks }) =>
    judgeLocks(locks, 'unsatisfied', ({ declared, locked, manifest, file, group }) => ({
      message: `The locked version, ${locked}, is outside its range.`,
      evidence: `${manifest}: ${declared} (${group})\n${file}: ${locked}`,
    })),
});
