import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { firstDifference } from '../../parse/json';
import { fitsType, judgeNodes, typesOf } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/default-mismatch',
  severity: 'warning',
  summary: 'A default fits the type and the enum beside it.',
  why: 'Models and forms send the default back, and the server then refuses its own value.',
  fix: 'Correct the default, or widen the type or the enum.',
  examples: {
    bad: inputExample({ limit: { type: 'integer', default: '10' } }),
    good: inputExample({ limit: { type: 'integer', default: 10 } }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeNodes(schemas, ({ schema }) => {
      const { default: value, enum: choices } = schema;
      if (value === undefined) return undefined;
      const isChoice =
        !Array.isArray(choices) || choices.some((choice) => firstDifference(choice, value) === undefined);
      if (isChoice && fitsType(schema, value)) return undefined;
      const demand = isChoice ? `of type ${typesOf(schema).join(' or ')}` : 'in its enum';
      return {
        message: `The default ${shown(value, 60)} is not ${demand}.`,
        evidence: shown({ type: schema.type, enum: choices, default: value }),
        // Pydantic writes this for `name: str = None`, and it reads as "no default".
        severity: value === null ? 'note' : 'warning',
      };
    }),
});
