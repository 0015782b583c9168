import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { about, limitsOf, withClients } from '../../parse/client-limits';
import { dialectsOf, invalidities, problemsIn } from '../../parse/schema/dialects';
import { judgeSchemas } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

/** Habits of older drafts and other formats, and what to write instead. */
const ADVICE: [RegExp, string][] = [
  [/\/required$/, 'List the names of required properties in an array on the object that holds them, each once.'],
  [/\/items$/, 'In 2020-12, "items" takes one schema. For a tuple, use "prefixItems".'],
  [/\/exclusiveM(?:in|ax)imum$/, 'Give the bound itself as a number. true and false belong to draft 4.'],
];

export default defineRule({
  id: 'schema/invalid',
  aliases: ['conf-02'],
  severity: 'error',
  summary: 'Input and output schemas are valid in their JSON Schema dialect.',
  why: 'Model APIs and validators refuse an invalid schema, often together with every other tool in the request.',
  fix: 'Correct the keyword.',
  examples: { bad: inputExample({ author: { type: 'str' } }), good: inputExample({ author: { type: 'string' } }) },
  needs: ['schemas', 'revision', 'tuning'],
  judge({ schemas, revision, tuning }) {
    const limits = limitsOf('schema/invalid', tuning);
    const gaps: string[] = [];
    const judgement = judgeSchemas(schemas, ({ tool, field, tree: { root } }) => {
      const dialects = dialectsOf(root.schema, revision);
      if (dialects.length === 0)
        gaps.push(
          `The ${field} of ${tool.subject} is in an unknown dialect, ${shown(root.schema.$schema)}, and was not validated.`,
        );
      const problems = invalidities(root.schema, dialects);
      if (problems.length === 0) return undefined;
      const broken = (['2020-12', 'draft-07'] as const).filter(
        (dialect) => problemsIn(root.schema, dialect).length > 0,
      );
      const hit = field === 'inputSchema' ? broken.flatMap((dialect) => about(limits, dialect)) : [];
      return problems.map(({ pointer, message, value }) => {
        const fix = ADVICE.find(([place]) => place.test(pointer))?.[1];
        const said = `Its ${field} is not valid JSON Schema ${dialects.join(' or ')}: ${message}.`;
        return withClients({ pointer, message: said, evidence: shown(value), fix }, hit);
      });
    });
    return { ...judgement, gaps };
  },
});
