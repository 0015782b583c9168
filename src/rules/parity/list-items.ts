import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeSections, titleOf } from '../../parse/project-findings';
import { counted } from '../../parse/text/wording';

const translated = (text: string): JsonObject => ({
  files: { 'README.md': '# Risks\n- one\n- two', 'README.de.md': text },
});

export default defineRule({
  id: 'parity/list-items',
  severity: 'warning',
  summary: 'Each section has as many top-level list items as in the base.',
  why: 'A feature, a step or a risk was added in one language only.',
  fix: 'Add the item to the document that lacks it.',
  examples: { bad: translated('# Risiken\n- eins'), good: translated('# Risiken\n- eins\n- zwei') },
  needs: ['translations'],
  judge: ({ translations }) =>
    judgeSections(translations, ({ base, translated }, files) =>
      base.items === translated.items
        ? undefined
        : {
            message: `The section ${titleOf(translated)} has ${counted(translated.items, 'list item')}, and its base has ${base.items}.`,
            evidence: `${files.base}:${base.line}: ${titleOf(base)}`,
          },
    ),
});
