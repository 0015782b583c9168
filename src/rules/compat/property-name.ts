import { inputExample } from '../../model/examples';
import { objectOf } from '../../model/json';
import { defineRule } from '../../model/rule';
import { judgeInputs, refusing } from '../../parse/client-limits';
import { pointerTo } from '../../parse/json';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'compat/property-name',
  severity: 'warning',
  summary: 'Parameter names have at most 64 characters, all letters, digits, "_", "." or "-".',
  why: 'The Anthropic API refuses the whole request for one other name at the top level of a schema.',
  fix: 'Rename the parameter with letters, digits and "_", and map it to the upstream name in the handler.',
  examples: {
    bad: inputExample({ 'page[size]': { type: 'integer' } }),
    good: inputExample({ page_size: { type: 'integer' } }),
  },
  needs: ['schemas', 'tuning'],
  judge: (facts) =>
    judgeInputs('compat/property-name', facts, ({ schema, parent }, limits) =>
      parent
        ? undefined
        : Object.keys(objectOf(schema.properties)).flatMap((name) => {
            const hit = refusing(limits, name);
            if (hit.length === 0) return [];
            const fault = /^\w+$/.test(name)
              ? `is too long, at ${name.length} characters`
              : 'holds a character that is not taken';
            return {
              hit,
              key: hit.every(({ minor }) => minor) ? 'minor' : name,
              pointer: pointerTo('/properties', name),
              message: `The property name ${shown(name)} ${fault}.`,
              evidence: `A name must match ${hit[0]?.takes}`,
            };
          }),
    ),
});
