import type { JsonObject } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { titleOf } from '../../parse/project-findings';

const translated = (text: string): JsonObject => ({
  files: { 'README.md': '# Books\n## Limits\n## Licence\nMIT', 'README.de.md': text },
});

export default defineRule({
  id: 'parity/sections',
  severity: 'warning',
  summary: 'A translation has the sections of its base, and no others.',
  why: 'Its readers never learn what the missing section says, be it a limit or a warning.',
  fix: 'Add the section to the document that lacks it.',
  examples: { bad: translated('# Bücher\n## Lizenz\nMIT'), good: translated('# Bücher\n## Grenzen\n## Lizenz\nMIT') },
  needs: ['translations'],
  judge: ({ translations }) =>
    judgeEach(translations, ({ base: baseFile, file, sections }) =>
      sections.flatMap(({ base, translated }, at): Found[] => {
        const line = sections.slice(at).find((pair) => pair.translated)?.translated?.line;
        const only = base && translated ? undefined : (base ?? translated);
        if (!only) return [];
        const message = base
          ? `It lacks the section ${titleOf(only)} of ${baseFile}.`
          : `It has the section ${titleOf(only)}, which ${baseFile} lacks.`;
        return [
          {
            subject: file,
            key: only.title,
            file,
            line,
            message,
            evidence: `${base ? baseFile : file}:${only.line}: ${'#'.repeat(only.level)} ${only.title}`,
          },
        ];
      }),
    ),
});
