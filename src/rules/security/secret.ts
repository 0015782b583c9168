import { toolExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { excerpt } from '../../parse/text/wording';

export default defineRule({
  id: 'security/secret',
  aliases: ['sec-05'],
  severity: 'error',
  summary: 'No credential stands in a definition or a result.',
  why: "It goes to the model's provider and into every transcript and log.",
  fix: 'Revoke it, and read its successor from the environment. For an example, write an evident placeholder.',
  examples: {
    bad: toolExample({ description: 'Finds books in postgres://books:kR7v2Qx9mW4t@db.internal/books.' }),
    good: toolExample({ description: 'Finds books in postgres://USER:PASSWORD@HOST/books.' }),
  },
  needs: ['credentials', 'definitionTexts'],
  judge: ({ credentials, definitionTexts }) => ({
    examined: definitionTexts.sources,
    findings: credentials.map(({ kind, value, inResult, place: { subject, pointer, text } }) => ({
      subject,
      pointer: inResult ? undefined : pointer,
      key: kind,
      message: `${inResult ? 'What it returned' : 'This text'} holds a secret: ${kind}.`,
      evidence: excerpt(text, text.indexOf(value), text.indexOf(value) + value.length),
    })),
  }),
});
