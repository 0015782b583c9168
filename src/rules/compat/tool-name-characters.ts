import { toolExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { hitting, limitsOf, refusing } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/tool-name-characters',
  severity: 'warning',
  summary: 'Tool names hold only the characters that model APIs take.',
  why: 'The specification allows a dot, but a client that passes the name on unchanged has its request refused.',
  fix: 'Begin the name with a letter, and use only letters, digits and "_".',
  examples: { bad: toolExample({ name: 'books.find' }), good: toolExample({ name: 'books_find' }) },
  needs: ['tools', 'tuning'],
  judge({ tools, tuning }) {
    const limits = limitsOf('compat/tool-name-characters', tuning);
    return judgeEach(tools, ({ subject, definition }) => {
      const name = textOf(definition.name);
      const hit = name ? refusing(limits, name) : [];
      if (hit.length === 0) return undefined;
      const odd = /[^\w-]/u.exec(name)?.[0] ?? /^[^A-Za-z]|-/.exec(name)?.[0];
      return hitting<Found>(hit, tuning, {
        subject,
        pointer: '/name',
        message: `Its name ${name.startsWith(odd ?? '') ? 'begins with' : 'holds'} the character ${shown(odd)}.`,
        evidence: `A name must match ${hit[0]?.takes}`,
        // schema/name-format warns of these already.
        severity: /[^\w.-]/.test(name) ? 'note' : undefined,
      });
    });
  },
});
