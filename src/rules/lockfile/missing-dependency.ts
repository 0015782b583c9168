import { npmExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeLocks } from '../../parse/project-findings';

export default defineRule({
  id: 'lockfile/missing-dependency',
  aliases: ['LOCK_MISSING_DEP'],
  severity: 'error',
  summary: 'Each direct dependency has an entry of its own in the lockfile.',
  why: 'It is installed only while something else happens to pull it in, in whatever version that wants.',
  fix: 'Renew the lockfile, and commit it.',
  examples: { bad: npmExample({}, '4.1.5'), good: npmExample({ zod: '^4.1.0' }, '4.1.5') },
  needs: ['locks'],
  judge: ({ locks }) =>
    judgeLocks(locks, 'missing', ({ declared, locked, manifest, file, group }) => ({
      message: 'The lockfile has no entry for this direct dependency.',
      evidence: `${manifest}: ${declared} (${group})\n${file}: ${locked ? `${locked}, only for another range or package` : 'absent'}`,
    })),
});
