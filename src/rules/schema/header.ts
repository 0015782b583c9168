import { inputExample } from '../../model/examples';
import { textOf } from '../../model/json';
import { MODERN_REVISION } from '../../model/revisions';
import { defineRule } from '../../model/rule';
import type { SchemaNode } from '../../model/schema';
import { inputsOf } from '../../parse/client-limits';
import { judgeSchemas, typesOf } from '../../parse/schema/nodes';
import { shown } from '../../parse/text/wording';

const KEYWORD = 'x-mcp-header';
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export default defineRule({
  id: 'schema/header',
  severity: 'error',
  summary: `An ${KEYWORD} is a unique HTTP token, on a string, integer or boolean that is reached through "properties" alone.`,
  why: `From ${MODERN_REVISION}, a client over HTTP must drop a tool that breaks this.`,
  fix: 'Correct the header name, or move it to a plain property.',
  examples: {
    bad: inputExample({ region: { type: 'string', [KEYWORD]: 'Shop Region' } }),
    good: inputExample({ region: { type: 'string', [KEYWORD]: 'Shop-Region' } }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeSchemas(inputsOf(schemas), ({ tree }) => {
      const taken = new Set<string>();
      return tree.nodes
        .filter(({ schema }) => schema[KEYWORD] !== undefined)
        .flatMap((node) => {
          const fault = faultOf(node, taken);
          taken.add(textOf(node.schema[KEYWORD]).toLowerCase());
          return fault
            ? { pointer: node.pointer, message: `Its ${KEYWORD} ${fault}.`, evidence: shown(node.schema) }
            : [];
        });
    }),
});

const isPlainProperty = ({ keyword, parent }: SchemaNode): boolean =>
  keyword === 'properties' && parent !== undefined && (!parent.parent || isPlainProperty(parent));

function faultOf(node: SchemaNode, taken: Set<string>): string | undefined {
  const name = textOf(node.schema[KEYWORD]);
  if (!HTTP_TOKEN.test(name)) return 'is no valid name for an HTTP header';
  if (taken.has(name.toLowerCase())) return 'is used twice, ignoring case';
  if (!isPlainProperty(node)) return 'is not reached through "properties" alone';
  const types = typesOf(node.schema).filter((type) => type !== 'null');
  const isPrimitive = types.length > 0 && types.every((type) => ['string', 'integer', 'boolean'].includes(type));
  return isPrimitive ? undefined : 'is on a property that is no string, integer or boolean';
}
