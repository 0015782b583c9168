import { inputExample } from '../../model/examples';
import { isObject, objectOf, stringsOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import type { SchemaNode } from '../../model/schema';
import { isInPlace, judgeNodes, reachedFrom, referredBy } from '../../parse/schema/nodes';
import { suggestion } from '../../parse/text/nearest';
import { listed, shown } from '../../parse/text/wording';

export default defineRule({
  id: 'schema/unknown-required',
  aliases: ['conf-02'],
  severity: 'error',
  summary: 'Every name under "required" is a property that the schema defines.',
  why: 'A model must send a value that it is told nothing about. It is usually a typing error or a leftover of a rename.',
  fix: 'Define the property, or take its name out of "required".',
  examples: {
    bad: inputExample({ author: { type: 'string' } }, { required: ['autor'] }),
    good: inputExample({ author: { type: 'string' } }, { required: ['author'] }),
  },
  needs: ['schemas'],
  judge: ({ schemas }) =>
    judgeNodes(schemas, (node, { field }) => {
      const unknown = undefinedNames(node);
      if (unknown.length === 0) return undefined;
      const { properties, additionalProperties } = node.schema;
      const defined = Object.keys(objectOf(properties));
      const isFatal = additionalProperties === false || (field === 'inputSchema' && !node.parent);
      return {
        pointer: `${node.pointer}/required`,
        message: `It requires ${listed(unknown.map((name) => shown(name)))}, which it does not define.${suggestion(unknown[0] ?? '', defined.slice(0, 200))}`,
        evidence: `Its properties: ${listed(defined, 12) || 'none'}`,
        severity: isFatal ? 'error' : 'warning',
      };
    }),
});

function undefinedNames(node: SchemaNode): string[] {
  const defines = ({ schema }: SchemaNode, name: string): boolean => Object.hasOwn(objectOf(schema.properties), name);
  const missing = stringsOf(node.schema.required).filter((name) => !defines(node, name));
  if (missing.length === 0) return [];
  // A branch shares the properties of every schema that judges the same value.
  let top = node;
  for (; top.parent && isInPlace(top); top = top.parent) if (top.keyword === 'not' || top.keyword === 'if') return [];
  const sharing = (each: SchemaNode): SchemaNode[] => [...each.children.filter(isInPlace), ...referredBy(each)];
  const related = [...reachedFrom(top, sharing, LIMITS.relatedSchemas)];
  const takesOtherNames = ({ schema, target }: SchemaNode): boolean =>
    typeof target === 'string' ||
    schema.patternProperties !== undefined ||
    (isObject(schema.additionalProperties) && Object.keys(schema.additionalProperties).length > 0);
  // With no properties at all, a nested schema is a free-form object, or a part that others complete.
  const isFreeForm = top.parent !== undefined && related.every(({ schema }) => schema.properties === undefined);
  if (isFreeForm || related.length > LIMITS.relatedSchemas || related.some(takesOtherNames)) return [];
  return missing.filter((name) => !related.some((each) => defines(each, name)));
}
