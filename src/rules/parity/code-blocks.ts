import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { firstDifferentLine } from '../../parse/docs/code-blocks';
import { judgeSections, titleOf } from '../../parse/project-findings';
import { counted, opening } from '../../parse/text/wording';

const translated = (text: string): JsonObject => ({
  files: { 'README.md': '```sh\nbooks --port 80 # start\n```', 'README.de.md': text },
});

export default defineRule({
  id: 'parity/code-blocks',
  severity: 'warning',
  summary: 'Code blocks with a language are the same as in the base, but for comments and placeholders.',
  why: 'Readers of one language copy a command that no longer works.',
  fix: 'Copy the block over, and translate only its comments.',
  examples: {
    bad: translated('```sh\nbooks --http 80 # starten\n```'),
    good: translated('```sh\nbooks --port 80 # starten\n```'),
  },
  needs: ['translations'],
  judge: ({ translations }) =>
    judgeSections(translations, ({ base, translated }, files) => {
      if (base.code.length !== translated.code.length) {
        const message = `The section ${titleOf(translated)} has ${counted(translated.code.length, 'code block')}, and its base has ${base.code.length}.`;
        return { message, evidence: `${files.base}:${base.line}: ${titleOf(base)}` };
      }
      for (const [at, { language, text, line }] of translated.code.entries()) {
        const lines = firstDifferentLine(language, base.code[at]?.text ?? '', text)?.map(
          (each) => opening(each) || 'no such line',
        );
        if (lines)
          return {
            line,
            message: `A code block in ${titleOf(translated)} differs from its base.`,
            evidence: `${files.base}: ${lines[0]}\n${files.file}: ${lines[1]}`,
          };
      }
      return undefined;
    }),
});
