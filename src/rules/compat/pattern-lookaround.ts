import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeInputs, type LimitFault } from '../../parse/client-limits';
import { patternsAt, withoutClasses } from '../../parse/schema/patterns';
import { opening } from '../../parse/text/wording';

const matching = (pattern: string): JsonObject => inputExample({ code: { type: 'string', pattern } });

export default defineRule({
  id: 'compat/pattern-lookaround',
  severity: 'warning',
  summary: 'Patterns in an input schema use no lookahead or lookbehind.',
  why: 'APIs that turn a schema into a grammar cannot express it, and refuse the request.',
  fix: 'Write the pattern without it, or check the value in the handler.',
  examples: { bad: matching('^(?!0)[0-9]+$'), good: matching('^[1-9][0-9]*$') },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/pattern-lookaround', facts, (node) =>
      patternsAt(node)
        .filter(({ source }) => /\(\?<?[=!]/.test(withoutClasses(source)))
        .map(({ source, pointer }): LimitFault => {
          // Zod writes these beside a format, for e-mail addresses and durations; Pydantic does for a Decimal.
          const isGenerated = node.schema.format !== undefined || source.startsWith('^(?!^[-+.]*$)');
          return {
            pointer,
            key: isGenerated ? 'generated' : pointer,
            message: 'This pattern uses a lookaround (a lookahead or a lookbehind).',
            evidence: opening(source),
            severity: isGenerated ? 'note' : undefined,
          };
        }),
    ),
});
