import { inputExample, toolExample } from '../../model/examples';
import { isObject, objectOf } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { listed, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/input-root',
  aliases: ['conf-02'],
  severity: 'error',
  summary: 'Every tool has an inputSchema with "type": "object" at its root.',
  why: 'The protocol requires it. SDK clients reject the whole list otherwise, so no tool of the server can be used.',
  fix: 'Give it {"type": "object", "properties": {…}}.',
  examples: {
    bad: toolExample({ inputSchema: { author: { type: 'string' } } }),
    good: inputExample({ author: { type: 'string' } }),
  },
  needs: ['tools'],
  judge: ({ tools }) =>
    judgeEach(tools, ({ subject, definition }) => {
      const { inputSchema } = definition;
      if (objectOf(inputSchema).type === 'object') return undefined;
      if (inputSchema === undefined) {
        return {
          subject,
          message: 'It has no inputSchema.',
          evidence: `Its fields: ${listed(Object.keys(definition), 9) || 'none'}`,
        };
      }
      const isEmpty = isObject(inputSchema) && Object.keys(inputSchema).every((key) => key === '$schema');
      return {
        subject,
        pointer: '/inputSchema',
        message: `Its inputSchema ${isEmpty ? 'is empty: it names no parameter, and lacks' : 'lacks'} "type": "object" at the root.`,
        evidence: shown(inputSchema),
        fix: isEmpty
          ? 'Check the converter: zod-to-json-schema gives an empty schema for Zod 4. Use z.toJSONSchema(), or pin Zod 3.'
          : undefined,
      };
    }),
});
