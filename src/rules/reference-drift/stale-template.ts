import { JITTERED, STEADY, templateExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { describeBreach, tallied, titleOf } from '../../parse/copies/findings';
import { counted } from '../../parse/text/wording';

export default defineRule({
  id: 'reference-drift/stale-template',
  aliases: ['REFERENCE_STALE'],
  severity: 'error',
  summary: 'A template holds each property that the manifest declares for it.',
  why: 'Whoever copies it next gets the fault, even if every earlier copy has been repaired.',
  fix: 'Repair the template. A copy that holds the property shows how.',
  examples: { bad: templateExample(STEADY, [JITTERED]), good: templateExample(JITTERED, [JITTERED]) },
  needs: ['references'],
  judge: ({ references }) =>
    tallied(
      references,
      references.templates.flatMap((template) =>
        (template.conduct?.breaches ?? []).map((breach) => {
          const { message, evidence } = describeBreach(breach);
          const holders = template.copies.filter(({ conduct }) => conduct.held.includes(breach.property.id));
          const [model] = holders;
          const read = counted(template.copies.length, 'copy', 'copies');
          return {
            subject: titleOf(template),
            key: breach.property.id,
            ...breach.place,
            message,
            evidence: model
              ? `${evidence}\nHeld by ${holders.length} of ${read} read, such as ${titleOf(model)}.`
              : evidence,
          };
        }),
      ),
    ),
});
