import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { about, judgeInputs, type LimitFault } from '../../parse/client-limits';
import { isInPlace } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

const TYPED_BY = ['type', '$ref', 'anyOf', 'oneOf', 'allOf', 'const'];

export default defineRule({
  id: 'compat/missing-type',
  severity: 'warning',
  summary: 'Enums and parameters have a "type".',
  why: 'The Gemini API refuses the whole request for an enum without one. For other parameters it depends on the client.',
  fix: 'Add "type".',
  examples: {
    bad: inputExample({ cover: { enum: ['hard', 'soft'] } }),
    good: inputExample({ cover: { type: 'string', enum: ['hard', 'soft'] } }),
  },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/missing-type', facts, (node, limits): LimitFault | undefined => {
      const { schema, keyword, parent, pointer } = node;
      // A branch or a condition only narrows what is typed beside it.
      const narrows =
        parent && (isInPlace(node) ? parent.schema.type !== undefined : isInPlace(parent) && !parent.schema.type);
      if (TYPED_BY.some((key) => schema[key] !== undefined) || narrows) return undefined;
      if (schema.enum !== undefined) {
        // Pydantic, which gives every field a title, leaves the type out of a mixed Literal.
        const severity = schema.title === undefined ? undefined : 'note';
        return {
          key: pointer,
          hit: about(limits, 'enum'),
          message: 'This enum has no "type".',
          evidence: shown(schema),
          severity,
        };
      }
      if (keyword !== 'properties') return undefined;
      return { hit: about(limits, 'property'), message: 'This property has no "type".', evidence: shown(schema) };
    }),
});
