import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { judgeSchemas } from '../../parse/schema/nodes';

const nested = (depth: number): JsonObject =>
  depth > 0 ? { type: 'array', items: nested(depth - 1) } : { type: 'string' };

export default defineRule({
  id: 'schema/too-deep',
  severity: 'error',
  summary: `Schemas are nested at most ${LIMITS.schemaDepth} levels deep.`,
  why: 'Clients walk schemas by recursion, and crash or give up on one this deep.',
  fix: 'Flatten the schema. For a tree, use a $ref to itself.',
  examples: { bad: inputExample({ shelf: nested(LIMITS.schemaDepth) }), good: inputExample({ shelf: nested(2) }) },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(schemas, ({ field, tree: { tooDeepAt } }) =>
      tooDeepAt === undefined
        ? undefined
        : {
            message: `Its ${field} is nested more than ${LIMITS.schemaDepth} levels deep.`,
            evidence: `The path begins ${tooDeepAt.split('/').slice(0, 9).join('/')}/…`,
          },
    ),
});
