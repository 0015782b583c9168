import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { about, hitting, inputsOf, limitsOf } from '../../parse/client-limits';
import { dialectsOf, invalidities, problemsIn } from '../../parse/schema/dialects';
import { judgeSchemas } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const NUMBER = { type: 'number' };

export default defineRule({
  id: 'compat/other-dialect',
  severity: 'warning',
  summary: 'An input schema is valid both as 2020-12 and as draft-07, whichever it declares.',
  why: 'The Anthropic API checks every schema against 2020-12, and VS Code against draft-07.',
  fix: 'Write it in a way that both dialects take. For a tuple, use one "items" schema with minItems and maxItems.',
  examples: {
    bad: inputExample({ point: { type: 'array', items: [NUMBER, NUMBER] } }, DRAFT_07),
    good: inputExample({ point: { type: 'array', items: NUMBER, minItems: 2, maxItems: 2 } }, DRAFT_07),
  },
  needs: ['schemas', 'revision', 'tuning'],
  judge({ schemas, revision, tuning }) {
    const limits = limitsOf('compat/other-dialect', tuning);
    return judgeSchemas(inputsOf(schemas), ({ tree: { root } }) => {
      // schema/invalid reports a schema that is wrong in its own dialect.
      if (invalidities(root.schema, dialectsOf(root.schema, revision)).length > 0) return undefined;
      return (['2020-12', 'draft-07'] as const).flatMap((dialect) =>
        problemsIn(root.schema, dialect).flatMap(({ pointer, message, value }) => {
          const fault = { pointer, key: dialect, message: `Under ${dialect}, ${message}.`, evidence: shown(value) };
          return hitting(about(limits, dialect), tuning, fault) ?? [];
        }),
      );
    });
  },
});
