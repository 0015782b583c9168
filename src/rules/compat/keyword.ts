import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { about, judgeInputs, limitsOf } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/keyword',
  severity: 'note',
  summary: 'An input schema uses only keywords that each client knows.',
  why: 'Some clients take a subset of JSON Schema. Generators write most of these keywords by default.',
  fix: 'If you need these clients, write the schema without the keyword: inline a $ref, or use a one-value enum for const.',
  examples: {
    bad: inputExample({ mode: { const: 'quick' } }),
    good: inputExample({ mode: { type: 'string', enum: ['quick'] } }),
  },
  needs: ['schemas', 'tuning'],
  judge(facts) {
    const keywords = [...new Set(limitsOf('compat/keyword', facts.tuning).flatMap((limit) => limit.about ?? []))];
    return judgeInputs('compat/keyword', facts, ({ schema, pointer }, limits) =>
      keywords
        .filter((key) => schema[key] !== undefined)
        .map((key) => ({
          key,
          hit: about(limits, key),
          pointer: `${pointer}/${key}`,
          message: `It uses "${key}".`,
          evidence: shown({ [key]: schema[key] }, 80),
        })),
    );
  },
});
