import { inputExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import type { SchemaNode, SchemaTree } from '../../model/schema';
import { isDefinition, judgeSchemas, nodesInUse } from '../../parse/schema/nodes';
import { estimateTokens } from '../../parse/text/tokens';
import { counted, listed } from '../../parse/text/wording';

const $defs = { Author: { type: 'string' } };

export default defineRule({
  id: 'quality/unused-definitions',
  severity: 'warning',
  summary: 'A schema refers to everything under its "$defs".',
  why: 'Clients send the whole schema to the model, so an unused definition costs tokens in every request.',
  fix: 'Give each tool only the definitions that it refers to.',
  examples: {
    bad: inputExample({ author: { type: 'string' } }, { $defs }),
    good: inputExample({ author: { $ref: '#/$defs/Author' } }, { $defs }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(schemas, ({ field, tree }) => {
      const unused = unusedIn(tree);
      const [first] = unused;
      if (!first) return undefined;
      const tokens = unused.reduce((sum, { schema }) => sum + estimateTokens(JSON.stringify(schema)), 0);
      return {
        pointer: `${first.parent?.pointer}/${first.keyword}`,
        message: `Its ${field} has ${counted(unused.length, 'definition')} that nothing refers to, about ${counted(tokens, 'token')}.`,
        evidence: listed(
          unused.map(({ name = '' }) => name),
          8,
        ),
      };
    }),
});

function unusedIn(tree: SchemaTree): SchemaNode[] {
  const definitions = tree.nodes.filter(isDefinition);
  // Where a reference cannot be followed, it may be meant for any of them.
  const isUnclear = ({ schema, target }: SchemaNode): boolean =>
    target === 'missing' || '$dynamicRef' in schema || '$recursiveRef' in schema;
  if (definitions.length === 0 || tree.tooDeepAt !== undefined) return [];
  const used = new Set(nodesInUse(tree));
  if ([...used].some(isUnclear)) return [];
  // A reference into a definition uses that definition.
  for (const { parent } of used) if (parent) used.add(parent);
  return definitions.filter((node) => !used.has(node) && node.parent && used.has(node.parent));
}
