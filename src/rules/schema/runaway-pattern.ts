import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { judgeSchemas } from '../../parse/schema/nodes';
import { patternsAt } from '../../parse/schema/patterns';
import { opening, seconds, shown } from '../../parse/text/wording';

const matching = (pattern: string): JsonObject => inputExample({ title: { type: 'string', pattern } });

export default defineRule({
  id: 'schema/runaway-pattern',
  severity: 'error',
  summary: 'No pattern backtracks without end on a short string.',
  why: 'One unlucky argument freezes whatever validates it: the client, or the server itself.',
  fix: 'Rewrite it so that a repeated group can match a given text in only one way.',
  examples: { bad: matching('^(\\w+ ?)*$'), good: matching('^\\w+( \\w+)*$') },
  needs: ['schemas', 'runawayPatterns'],
  judge: ({ schemas, runawayPatterns }) =>
    judgeSchemas(schemas, ({ tree }) =>
      (runawayPatterns.size > 0 ? tree.nodes : []).flatMap(patternsAt).flatMap(({ source, pointer }) => {
        const input = runawayPatterns.get(source);
        if (input === undefined) return [];
        const evidence = `${opening(source)}\nwas stopped after ${seconds(LIMITS.patternMs)} on ${shown(input, 300)}`;
        return { pointer, message: 'This pattern backtracks catastrophically.', evidence };
      }),
    ),
});
