import { toolExample } from '../../model/examples';
import { objectOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { claimedWrite, hasReadingName } from '../../parse/text/write-claims';

const description = 'Deletes the books of one author.';

export default defineRule({
  id: 'security/misleading-read-only',
  aliases: ['sec-03'],
  severity: 'warning',
  summary: 'A tool that says it writes, deletes or sends has neither a read-like name nor readOnlyHint: true.',
  why: 'Clients run read-only tools without asking, and people approve a "get" at a glance.',
  fix: 'Name the tool for what it changes, and set readOnlyHint: false.',
  examples: {
    bad: toolExample({ description, annotations: { readOnlyHint: true } }),
    good: toolExample({ name: 'delete_books', description, annotations: { readOnlyHint: false } }),
  },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) => {
      const isMarked = objectOf(definition.annotations).readOnlyHint === true;
      if (!isMarked && !hasReadingName(subject)) return undefined;
      const claim = claimedWrite(definition);
      if (claim === undefined) return undefined;
      const pose = isMarked ? 'It is marked readOnlyHint: true' : 'Its name reads as read-only';
      return { subject, message: `${pose}, but it says that it changes something.`, evidence: claim };
    }),
});
