import { messageOf } from '../../model/errors';
import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeSchemas } from '../../parse/schema/nodes';
import { compilePattern, patternsAt } from '../../parse/schema/patterns';
import { opening } from '../../parse/text/wording';

const matching = (pattern: string): JsonObject => inputExample({ year: { type: 'string', pattern } });

export default defineRule({
  id: 'schema/invalid-pattern',
  severity: 'warning',
  summary: 'Patterns are ECMAScript regular expressions.',
  why: 'JSON Schema prescribes that syntax. A client in JavaScript cannot compile the schema otherwise.',
  fix: 'Take out what only Python, Go or PCRE knows, such as (?P<name>…) and (?i).',
  examples: { bad: matching('^(?P<year>\\d{4})$'), good: matching('^\\d{4}$') },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(schemas, ({ tree }) =>
      tree.nodes.flatMap(patternsAt).flatMap(({ source, pointer }) => {
        try {
          compilePattern(source);
          return [];
        } catch (error) {
          const cause = messageOf(error).split(': ').at(-1)?.toLowerCase();
          return { pointer, message: `This pattern does not compile: ${cause}.`, evidence: opening(source) };
        }
      }),
    ),
});
