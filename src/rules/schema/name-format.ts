import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { figure, listed, shown } from '../../parse/text/wording';

const LONGEST = 128;

export default defineRule({
  id: 'schema/name-format',
  severity: 'warning',
  summary: `A tool's name has at most ${LONGEST} characters, all ASCII letters, digits, "_", "-" or ".".`,
  why: 'The specification asks for this, and clients rename or refuse other names.',
  fix: 'Rename the tool. Its "title" can hold a name for people.',
  examples: {
    bad: toolExample({ name: 'find books' }),
    good: toolExample({ name: 'find_books', title: 'Find books' }),
  },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) => {
      const name = textOf(definition.name);
      const odd = [...new Set(name.match(/[^\w.-]/gu))].map((character) => shown(character));
      if (odd.length === 0 && name.length <= LONGEST) return undefined;
      const message =
        odd.length > 0
          ? `Its name holds ${odd.length > 1 ? 'characters' : 'a character'} that the specification does not allow: ${listed(odd)}.`
          : `Its name is ${figure(name.length)} characters long, over the ${LONGEST} that the specification allows.`;
      return { subject, pointer: '/name', message, evidence: shown(name) };
    }),
});
