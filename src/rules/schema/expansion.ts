import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { judgeSchemas } from '../../parse/schema/nodes';
import { expandedSize } from '../../parse/schema/references';
import { counted, figure } from '../../parse/text/wording';

/** Each level refers to the one below it `width` times. */
function levels(count: number, width: number): JsonObject {
  const level = (below: number): JsonObject =>
    below < 0 ? { type: 'string' } : { allOf: Array.from({ length: width }, () => ({ $ref: `#/$defs/l${below}` })) };
  const $defs = Object.fromEntries(Array.from({ length: count }, (_, n) => [`l${n}`, level(n - 1)]));
  return inputExample({ id: { $ref: `#/$defs/l${count - 1}` } }, { $defs });
}

export default defineRule({
  id: 'schema/expansion',
  severity: 'error',
  summary: `A schema has at most ${figure(LIMITS.schemaExpansion)} subschemas once its references are written out.`,
  why: 'Clients that inline references, and validators, run out of time or memory on it.',
  fix: 'Flatten the definitions, so that each level does not refer to the next several times.',
  examples: { bad: levels(11, 4), good: levels(2, 2) },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(schemas, ({ field, tree }) => {
      const size = expandedSize(tree);
      if (size <= LIMITS.schemaExpansion) return undefined;
      const amount = size < 1e15 ? figure(size) : 'over 10^15';
      return {
        message: `The references of its ${field} expand exponentially.`,
        evidence: `${counted(tree.nodes.length, 'subschema')} expand to ${amount}.`,
      };
    }),
});
