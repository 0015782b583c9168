import { inputExample } from '../../model/examples';
import type { JsonObject } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeInputs } from '../../parse/client-limits';
import { patternsAt, withoutEscapes } from '../../parse/schema/patterns';
import { opening } from '../../parse/text/wording';

const matching = (pattern: string): JsonObject => inputExample({ title: { type: 'string', pattern } });

export default defineRule({
  id: 'compat/pattern-bracket',
  severity: 'note',
  summary: 'Inside a character class, "[" is escaped.',
  why: "In Rust's regular expressions it opens a nested class, so the pattern does not parse there.",
  fix: 'Put a backslash before it.',
  examples: { bad: matching('^[^[]+$'), good: matching('^[^\\[]+$') },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/pattern-bracket', facts, (node) =>
      patternsAt(node)
        .filter(({ source }) =>
          withoutEscapes(source)
            .match(/\[[^\]]*/g)
            ?.some((set) => /.\[(?!:)/.test(set)),
        )
        .map(({ source, pointer }) => ({
          pointer,
          message: 'This pattern has an unescaped bracket "[" inside a character class.',
          evidence: opening(source),
        })),
    ),
});
