import { type Facts, measured, type ToolSchema } from '../model/facts';
import { isObject } from '../model/json';
import { LIMITS } from '../model/limits';
import { patternsAt } from '../parse/schema/patterns';
import { schemaTree } from '../parse/schema/tree';
import { defineCollector } from './collector';

const FIELDS = ['inputSchema', 'outputSchema'] as const;

export const schemas = defineCollector({
  fact: 'schemas',
  needs: ['tools'],
  collect: ({ tools }) =>
    measured(
      tools.flatMap((tool) =>
        FIELDS.flatMap((field): ToolSchema[] => {
          const schema = tool.definition[field];
          return isObject(schema) ? [{ tool, field, tree: schemaTree(schema) }] : [];
        }),
      ),
    ),
});

/** Only a repeated group can backtrack exponentially. */
const REPEATS_A_GROUP = /\)[*+{]/;

export const runawayPatterns = defineCollector({
  fact: 'runawayPatterns',
  needs: ['schemas'],
  async collect({ schemas }) {
    const sources = schemas.flatMap(({ tree }) => tree.nodes.flatMap(patternsAt).map(({ source }) => source));
    const suspects = new Set(sources.filter((source) => REPEATS_A_GROUP.test(source)));
    const found: Facts['runawayPatterns'] = new Map();
    if (suspects.size === 0) return measured(found);
    const { runawayInput } = await import('../parse/schema/runaway');
    const deadline = performance.now() + LIMITS.allPatternsMs;
    for (const source of suspects) {
      if (found.size >= LIMITS.runawayPatterns || performance.now() > deadline) {
        return measured(found, ['Too many patterns are slow; the rest were not tried.']);
      }
      const input = runawayInput(source);
      if (input !== undefined) found.set(source, input);
    }
    return measured(found);
  },
});
