import { npmExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgeLocks } from '../../parse/project-findings';

export default defineRule({
  id: 'lockfile/drift',
  aliases: ['LOCK_DRIFT'],
  severity: 'error',
  summary: 'The ranges that a lockfile records mean the same as those of its manifest.',
  why: 'The manifest was changed and the lock was not. A frozen install fails, or tests what users will not get.',
  fix: 'Renew the lockfile, and commit it.',
  examples: { bad: npmExample({ zod: '^4.0.0' }, '4.1.5'), good: npmExample({ zod: '^4.1.0' }, '4.1.5') },
  needs: ['locks'],
  judge: ({ locks }) =>
    judgeLocks(locks, 'drift', ({ declared, locked, manifest, file, group }) => ({
      message: declared
        ? 'The lockfile was made for another range.'
        : 'The lockfile still requires it, and the manifest does not.',
      evidence: `${manifest}: ${declared || 'not required'} (${group})\n${file}: ${locked}`,
    })),
});
