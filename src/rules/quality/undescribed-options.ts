import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { inputsOf } from '../../parse/client-limits';
import { judgeSchemas } from '../../parse/schema/nodes';
import { parametersOf } from '../../parse/schema/parameters';
import { listed } from '../../parse/text/wording';

export default defineRule({
  id: 'quality/undescribed-options',
  severity: 'info',
  summary: 'A tool with optional parameters describes at least one of its parameters.',
  why: 'A model leaves out, or misuses, an option that it is told nothing about.',
  fix: 'Say what each parameter does, and what happens without it.',
  examples: {
    bad: inputExample({ limit: { type: 'integer' } }),
    good: inputExample({ limit: { type: 'integer', description: 'At most this many books. Default: 10.' } }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(inputsOf(schemas), (input) => {
      const parameters = parametersOf(input);
      const optional = parameters.filter(({ required }) => !required).map(({ name }) => name);
      if (optional.length === 0 || parameters.some(({ described }) => described)) return undefined;
      return {
        pointer: '/properties',
        message: 'None of its parameters is described.',
        evidence: `Optional: ${listed(optional, 8)}`,
      };
    }),
});
