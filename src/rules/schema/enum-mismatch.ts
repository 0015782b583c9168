import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { fitsType, judgeNodes, typesOf } from '../../parse/schema/nodes';
import { listed, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/enum-mismatch',
  severity: 'warning',
  summary: 'The values of an enum or a const fit the type beside them.',
  why: 'A value must fit both, so one that does not is offered and can never be used.',
  fix: 'Correct the values or the type.',
  examples: {
    bad: inputExample({ copies: { type: 'string', enum: [1, 2] } }),
    good: inputExample({ copies: { type: 'string', enum: ['1', '2'] } }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeNodes(schemas, ({ schema }) => {
      const [keyword, values] = schema.const === undefined ? ['enum', schema.enum] : ['const', [schema.const]];
      if (!Array.isArray(values)) return undefined;
      const misfits = values.filter((value) => !fitsType(schema, value));
      if (values.length > 0 && misfits.length === 0) return undefined;
      const message =
        values.length === 0
          ? 'The enum is empty, so no value fits.'
          : `The ${keyword} holds ${listed(misfits.map((value) => shown(value, 40)))}, and the type is ${typesOf(schema).join(' or ')}.`;
      return { message, evidence: shown({ type: schema.type, [keyword]: schema[keyword] }) };
    }),
});
