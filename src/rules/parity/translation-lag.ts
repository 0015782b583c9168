import { defineRule, judgeEach } from '../../model/rule';
import { counted } from '../../parse/text/wording';

const files = { 'README.md': 'Finds books.', 'README.de.md': 'Findet Bücher.' };
const later = { 'README.md': 'Finds and lends books.' };

export default defineRule({
  id: 'parity/translation-lag',
  aliases: ['TRANSLATION_LAG'],
  severity: 'info',
  summary: 'The base has no commit that is newer than the last one of its translation.',
  why: 'The words may have changed although the structure has not.',
  fix: 'Read those commits, and carry over what they changed.',
  examples: {
    bad: { files, later },
    good: { files, later: { ...later, 'README.de.md': 'Findet und verleiht Bücher.' } },
  },
  needs: ['translationLag'],
  judge: ({ translationLag }) =>
    judgeEach(translationLag, ({ base, file, commits }) =>
      commits.length > 0
        ? {
            subject: file,
            file,
            message: `${base} has had ${counted(commits.length, 'commit')} since this translation's last.`,
            evidence: commits.slice(0, 5).join('\n'),
          }
        : undefined,
    ),
});
