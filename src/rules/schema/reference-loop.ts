import { inputExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeSchemas } from '../../parse/schema/nodes';
import { endlessLoop } from '../../parse/schema/references';

const PARENT = { parent: { $ref: '#' } };

export default defineRule({
  id: 'schema/reference-loop',
  severity: 'error',
  summary: 'Every recursion in a schema has a base case.',
  why: 'Validators overflow their stack on a loop of references, or no finite value can ever fit.',
  fix: 'Break the loop, or make the recursive property optional or nullable.',
  examples: { bad: inputExample(PARENT, { required: ['parent'] }), good: inputExample(PARENT) },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(schemas, ({ field, tree }) => {
      const loop = endlessLoop(tree);
      const steps = loop.slice(0, 6).map(({ pointer, schema }) => `#${pointer} refers to ${textOf(schema.$ref)}`);
      return (
        loop[0] && {
          pointer: loop[0].pointer,
          message: `Its ${field} has a reference loop with no base case.`,
          evidence: steps.join('\n'),
        }
      );
    }),
});
