import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { about, judgeInputs } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/type-union',
  severity: 'note',
  summary: 'A parameter has one type, and no union with null.',
  why: "Zod and Pydantic write these for optional values. Gemini's older schema format takes only one type.",
  fix: 'If you need these clients, give one type and leave the parameter out of "required".',
  examples: {
    bad: inputExample({ author: { type: ['string', 'null'] } }),
    good: inputExample({ author: { type: 'string' } }),
  },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/type-union', facts, ({ schema: { type }, parent }, limits) => {
      if (Array.isArray(type))
        return {
          key: 'list',
          hit: about(limits, 'list'),
          message: 'Its "type" is an array of types.',
          evidence: shown({ type }),
        };
      if (type !== 'null' || !parent) return undefined;
      return {
        key: 'null',
        hit: about(limits, 'null'),
        message: 'It is a union with the type "null".',
        evidence: shown(parent.schema),
      };
    }),
});
