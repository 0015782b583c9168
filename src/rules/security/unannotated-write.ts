import { toolExample } from '../../model/examples';
import { type JsonObject, objectOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { wordsOf } from '../../parse/text/words';
import { claimedWrite, isHarmless, openingClaim, verbOfName } from '../../parse/text/write-claims';

const deleting = { name: 'delete_book', description: 'Deletes a book from the catalogue.' };

export default defineRule({
  id: 'security/unannotated-write',
  aliases: ['sec-04'],
  severity: 'warning',
  summary: 'A tool that evidently changes state sets readOnlyHint or destructiveHint.',
  why: 'Without them a client cannot tell a tool that adds from one that destroys, and must treat both as dangerous or neither.',
  fix: 'Add annotations: { readOnlyHint: false, destructiveHint: true }, or destructiveHint: false if it only adds.',
  examples: { bad: toolExample(deleting), good: toolExample({ ...deleting, annotations: { destructiveHint: true } }) },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) => {
      const { readOnlyHint, destructiveHint } = objectOf(definition.annotations);
      if (typeof readOnlyHint === 'boolean' || typeof destructiveHint === 'boolean') return undefined;
      const evidence = claimedWrite(definition) ?? evidentFromName(subject, definition);
      return evidence === undefined
        ? undefined
        : { subject, message: 'It changes state, and sets neither readOnlyHint nor destructiveHint.', evidence };
    }),
});

/** Verbs that are seldom a noun or a calculation, and so tell even where the description is in another language. */
const PLAIN_VERBS = new Set([
  'create',
  'update',
  'write',
  'send',
  'merge',
  'push',
  'upload',
  'insert',
  'edit',
  'publish',
]);

function evidentFromName(name: string, definition: JsonObject): string | undefined {
  const { verb = '' } = verbOfName(name) ?? {};
  return PLAIN_VERBS.has(verb) && openingClaim(definition) === undefined && !isHarmless(wordsOf(name).join(' '))
    ? `"${verb}" in its name`
    : undefined;
}
