import type { ClientLimit } from '../../model/clients';
import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { clientOf, hitting, limitsOf } from '../../parse/client-limits';
import { figure, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/tool-name-length',
  severity: 'warning',
  summary: "Tool names are short enough, alone and behind the server's name.",
  why: 'Clients put the name under which the user configured the server before each tool, and drop what is then too long.',
  fix: 'Shorten the name. Set server-key to the name that your README tells users to configure.',
  examples: {
    bad: toolExample({ name: 'find_all_books_of_one_author_in_the_catalogue_sorted_by_year_of_print' }),
    good: toolExample({ name: 'find_books' }),
  },
  needs: ['tools', 'serverName', 'tuning'],
  judge({ tools, serverName, tuning }) {
    const limits = limitsOf('compat/tool-name-length', tuning);
    const key = tuning.serverKey ?? serverName;
    return judgeEach(tools, ({ subject, definition }) => {
      const name = textOf(definition.name);
      const lengthIn = ({ form = 'TOOL' }: ClientLimit): number =>
        form.length + name.length - 'TOOL'.length + (form.includes('SERVER') ? key.length - 'SERVER'.length : 0);
      const over = limits.filter((limit) => lengthIn(limit) > (limit.max ?? Infinity));
      if (over.length === 0) return undefined;
      // Without a key, a limit that only the assumed prefix breaks is a guess.
      const isGuess = ({ max = 0 }: ClientLimit): boolean => tuning.serverKey === undefined && name.length <= max;
      const hit = over.map((limit) =>
        isGuess(limit) ? { ...limit, minor: true, when: 'if configured under its own name' } : limit,
      );
      const lines = over.map(
        (limit) =>
          `${clientOf(limit).name} takes ${limit.max}${limit.form ? `, and counts ${lengthIn(limit)} with ${shown(key)}` : ''}.`,
      );
      return hitting<Found>(hit, tuning, {
        subject,
        pointer: '/name',
        message: `Its name is ${figure(name.length)} characters long.`,
        evidence: lines.join('\n'),
      });
    });
  },
});
