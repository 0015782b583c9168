import { inputExample } from '../../model/examples';
import { objectOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import { hitting, limitsOf } from '../../parse/client-limits';
import { pointerTo } from '../../parse/json';
import { judgeNodes } from '../../parse/schema/nodes';
import { listed, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/boolean-schema',
  severity: 'warning',
  summary: 'The schema of a property is an object, not a bare true or false.',
  why: 'It is valid JSON Schema, which Go and Rust generators write for "any value". Claude Code then rejects the server\'s whole list.',
  fix: 'Write {} for true. For false, leave the property out.',
  examples: { bad: inputExample({ filter: true }), good: inputExample({ filter: {} }) },
  needs: ['schemas', 'tuning'],
  judge: ({ schemas, tuning }) =>
    judgeNodes(schemas, ({ schema, pointer, parent }) => {
      const properties = objectOf(schema.properties);
      const bare = Object.keys(properties).filter((name) => typeof properties[name] === 'boolean');
      const [first] = bare;
      if (first === undefined) return undefined;
      // The client's own check of the list reads only the top level.
      const hit = limitsOf('compat/boolean-schema', tuning).map((limit) =>
        parent ? { ...limit, minor: true, when: 'as seen for top-level properties' } : limit,
      );
      return hitting(hit, tuning, {
        pointer: pointerTo(`${pointer}/properties`, first),
        message: `The schema of ${listed(bare.map((name) => shown(name)))} is a bare boolean.`,
        evidence: shown({ [first]: properties[first] }),
      });
    }),
});
