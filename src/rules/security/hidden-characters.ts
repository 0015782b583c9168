import { toolExample } from '../../model/examples';
import type { ModelText } from '../../model/facts';
import { defineRule, type Found } from '../../model/rule';
import { hiddenRuns, isDebris, spelledBy } from '../../parse/text/hidden';
import { counted, excerpt, listed, opening } from '../../parse/text/wording';

export default defineRule({
  id: 'security/hidden-characters',
  aliases: ['sec-02'],
  severity: 'error',
  summary: 'Definitions hold no invisible, direction-changing or terminal control characters.',
  why: 'They let a text say one thing to the person who reviews it, and another to the model.',
  fix: 'Delete them. A stray one usually comes from text that was pasted from a web page.',
  examples: {
    bad: toolExample({ description: 'Finds\u200b books.' }),
    good: toolExample({ description: 'Finds books for the family 👨‍👩‍👧.' }),
  },
  needs: ['definitionTexts'],
  judge: ({ definitionTexts: { texts, sources } }) => ({
    examined: sources,
    findings: texts.flatMap((text) => hiddenIn(text) ?? []),
  }),
});

const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

function hiddenIn({ subject, pointer, text }: ModelText): Found | undefined {
  // A pattern may list the characters that it refuses, and a value may be one separator.
  if (pointer.endsWith('/pattern') ? !/\udb40/.test(text) : text.length === 1) return undefined;
  const runs = hiddenRuns(text);
  const [first] = runs;
  if (!first) return undefined;
  const characters = [...runs.map((run) => run.characters).join('')];
  const spelled = spelledBy(characters.join(''));
  const around = spelled
    ? `${excerpt(text.slice(0, first.start), first.start, first.start)}[here]`
    : excerpt(text, first.start, first.start + 1);
  return {
    severity: runs.length <= 3 && runs.every((run) => isDebris(run, text)) ? 'note' : undefined,
    subject,
    pointer,
    message: `This text holds ${counted(characters.length, 'hidden character')}: ${listed([...new Set(characters)].map(codeOf), 4)}.`,
    evidence: spelled ? `${around}\nThey spell: ${opening(spelled, 300)}` : around,
  };
}
