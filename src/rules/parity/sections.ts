import type { JsonObject } from '../../model/json';
import type { Translation } from '../../model/project';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { isOutgrown, titleOf } from '../../parse/project-findings';
import { counted, listed } from '../../parse/text/wording';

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
    judgeEach(translations, (translation) => (isOutgrown(translation) ? asOne(translation) : oneByOne(translation))),
});

function oneByOne({ base: baseFile, file, sections }: Translation): Found[] {
  const last = sections.findLast((pair) => pair.translated);
  return sections.flatMap(({ base, translated }, at) => {
    const only = base && translated ? undefined : (base ?? translated);
    if (!only) return [];
    return {
      subject: file,
      key: only.title,
      file,
      line: (sections.slice(at).find((pair) => pair.translated) ?? last)?.translated?.line,
      message: base
        ? `It lacks the section ${titleOf(only)} of ${baseFile}.`
        : `It has the section ${titleOf(only)}, which ${baseFile} lacks.`,
      evidence: `${base ? baseFile : file}:${only.line}: ${'#'.repeat(only.level)} ${only.title}`,
    };
  });
}

function asOne({ base: baseFile, file, sections }: Translation): Found {
  const lacking = sections.flatMap(({ base, translated }) => (base && !translated ? titleOf(base) : []));
  const extra = sections.flatMap(({ base, translated }) => (translated && !base ? titleOf(translated) : []));
  // The opening is no section.
  const [own, theirs] = [sections.length - lacking.length - 1, sections.length - extra.length - 1];
  return {
    subject: file,
    file,
    line: 1,
    message: `It has ${counted(own, 'section')} and ${baseFile} has ${theirs}: too far apart to compare their lists and code.`,
    evidence: Object.entries({ [baseFile]: lacking, [file]: extra })
      .flatMap(([name, titles]) => (titles.length > 0 ? `Only in ${name}: ${listed(titles, 20)}` : []))
      .join('\n'),
  };
}
