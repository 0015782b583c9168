import type { ReadTemplate } from '../../model/copies';
import { JITTERED, STEADY, templateExample } from '../../model/copy-examples';
import { defineRule, type Found } from '../../model/rule';
import { placeText, tallied, titleOf } from '../../parse/copies/findings';
import { dissentOf, votersOf } from '../../parse/copies/habits';

const copies = [JITTERED, JITTERED, JITTERED];

function findingsOn(template: ReadTemplate, ignored: string[]): Found[] {
  const { added, dropped } = dissentOf(template, ignored);
  const voters = votersOf(template);
  return [...added, ...dropped].map((habit) => ({
    subject: titleOf(template),
    key: habit,
    ...(template.conduct?.habits.get(habit) ?? template.conduct?.place),
    message: added.includes(habit)
      ? `It lacks ${habit}, which all ${voters.length} copies that were read have.`
      : `It has ${habit}, which none of the ${voters.length} copies that were read has.`,
    evidence: voters
      .map(({ repo, conduct }) => `${repo}/${placeText(conduct.habits.get(habit) ?? conduct.place)}`)
      .join('\n'),
  }));
}

export default defineRule({
  id: 'reference-drift/unanimous-copies',
  aliases: ['REFERENCE_STALE'],
  severity: 'warning',
  summary:
    'There is no call, raise or catch on which three or more copies, all that were read, differ from their template.',
  why: 'When every copy has made the same change, it is most likely a repair that the template never got.',
  fix: 'Bring the change back to the template. If the template is the one that is ahead, declare a property for what it gained. Otherwise list it under [unanimity] ignore.',
  examples: {
    bad: templateExample(STEADY, copies, { isDeclared: false }),
    good: templateExample(JITTERED, copies, { isDeclared: false }),
  },
  needs: ['references'],
  judge: ({ references }) =>
    tallied(
      references,
      references.templates.flatMap((template) => findingsOn(template, references.ignoredHabits)),
    ),
});
