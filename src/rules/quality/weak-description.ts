import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { shown } from '../../parse/text/wording';
import { wordsOf } from '../../parse/text/words';

const FILLERS = new Set(
  'a an the this that to of for and is it tool function use used todo tbd fixme no none n description provided available placeholder'.split(
    ' ',
  ),
);
/** A description of this length says more than any name. */
const AMPLE = 200;

const stemOf = (word: string): string => word.replace(/(?:ies|es|s|y|e)$/, '');

export default defineRule({
  id: 'quality/weak-description',
  aliases: ['qual-01'],
  severity: 'warning',
  summary: 'Every tool has a description that says more than its name.',
  why: 'The description is all that a model has for choosing between tools.',
  fix: 'Say what the tool returns or changes, and when to prefer it to its neighbours.',
  examples: {
    bad: toolExample({ description: 'Finds books.' }),
    good: toolExample({ description: 'Returns the books of one author, newest first.' }),
  },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition: { description } }) => {
      const text = textOf(description).trim();
      if (text === '')
        return { subject, message: 'It has no description.', evidence: `Its description: ${shown(description)}` };
      if (text.length > AMPLE) return undefined;
      const inName = new Set(wordsOf(subject).map(stemOf));
      if (wordsOf(text).some((word) => !FILLERS.has(word) && !inName.has(stemOf(word)))) return undefined;
      return {
        subject,
        pointer: '/description',
        message: 'Its description says no more than its name.',
        evidence: shown(text),
      };
    }),
});
