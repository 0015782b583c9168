import { inputExample } from '../../model/examples';
import { arrayOf, type JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { about, judgeInputs } from '../../parse/client-limits';
import { shown } from '../../parse/text/wording';

const choosing = (...values: string[]): JsonObject => inputExample({ cover: { type: 'string', enum: values } });

export default defineRule({
  id: 'compat/enum-values',
  severity: 'warning',
  summary: 'The values of an enum are strings, and none is empty.',
  why: 'The Gemini API refuses the whole request for an empty value. Other types depend on how the client sends the schema.',
  fix: 'Make the parameter optional in place of "". Name other values in the description.',
  examples: { bad: choosing('', 'hard', 'soft'), good: choosing('hard', 'soft') },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/enum-values', facts, ({ schema, pointer }, limits) => {
      const values = arrayOf(schema.enum);
      if (values.includes('')) {
        return {
          key: pointer,
          hit: about(limits, 'empty'),
          message: 'This enum holds the empty string.',
          evidence: shown(values),
        };
      }
      if (values.every((value) => typeof value === 'string')) return undefined;
      return {
        hit: about(limits, 'not-string'),
        message: 'This enum holds a value that is no string.',
        evidence: shown(values),
      };
    }),
});
