import { JITTERED, STEADY, templateExample } from '../../model/copy-examples';
import { defineRule } from '../../model/rule';
import { describeBreach, tallied, titleOf } from '../../parse/copies/findings';

export default defineRule({
  id: 'reference-drift/unadopted',
  aliases: ['REFERENCE_UNADOPTED'],
  severity: 'warning',
  summary: 'Each copy of a template holds the properties that are declared for the template.',
  why: 'A repair of the template does not reach its copies, and nothing in their repositories shows that.',
  fix: 'Carry the change over to the copy. If it does the same under another name, add that name to the property.',
  examples: { bad: templateExample(JITTERED, [STEADY]), good: templateExample(JITTERED, [JITTERED]) },
  needs: ['references'],
  judge: ({ references }) =>
    tallied(
      references,
      references.templates.flatMap((template) =>
        template.copies.flatMap((copy) =>
          copy.conduct.breaches.map((breach) => {
            const { message, evidence } = describeBreach(breach);
            return {
              subject: titleOf(copy),
              key: `${titleOf(template)} ${breach.property.id}`,
              ...copy.declaredAt,
              message,
              evidence: `${evidence}\nA copy of ${titleOf(template)}${copy.since ? `, since ${copy.since}` : ''}.`,
            };
          }),
        ),
      ),
    ),
});
