import { inputExample } from '../../model/examples';
import { objectOf, own } from '../../model/json';
import { defineRule } from '../../model/rule';
import { inputsOf } from '../../parse/client-limits';
import { pointerTo } from '../../parse/json';
import { judgeSchemas } from '../../parse/schema/nodes';
import { parametersOf } from '../../parse/schema/parameters';
import { listed, shown } from '../../parse/text/wording';

const required = ['author'];

export default defineRule({
  id: 'quality/undescribed-parameter',
  aliases: ['conf-03'],
  severity: 'warning',
  summary:
    "Every required parameter is described: in place, in the schemas below it, or in a list in the tool's description.",
  why: 'A model must supply it, and can only guess its meaning and format.',
  fix: 'Add a "description": .describe() in Zod, Field(description=…) in Pydantic.',
  examples: {
    bad: inputExample({ author: { type: 'string' } }, { required }),
    good: inputExample({ author: { type: 'string', description: 'A surname, such as "Eliot".' } }, { required }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(inputsOf(schemas), (input) => {
      const names = parametersOf(input)
        .filter((each) => each.required && !each.described)
        .map(({ name }) => name);
      if (names[0] === undefined) return undefined;
      const properties = objectOf(input.tree.root.schema.properties);
      return {
        pointer: pointerTo('/properties', names[0]),
        message: `The required ${names.length > 1 ? 'parameters' : 'parameter'} ${listed(names.map((name) => shown(name)))} ${names.length > 1 ? 'have' : 'has'} no description.`,
        evidence: shown({ [names[0]]: own(properties, names[0]) }),
      };
    }),
});
