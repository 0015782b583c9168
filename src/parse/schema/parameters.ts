import type { ToolSchema } from '../../model/facts';
import { stringsOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { SchemaNode } from '../../model/schema';
import { appliedBy, childrenAt, reachedFrom } from './nodes';

export interface Parameter {
  name: string;
  required: boolean;
  described: boolean;
}

/** `name: text`, `- name (type) - text` or `:param name: text`, as docstrings list parameters. */
const LISTED =
  /(?:^|[\n;,.:] ?)[ \t*•`-]{0,16}(?:\d+\. |:param (?:\w+ )?|@param )?([\w.-]{1,64})[*`]{0,2} ?(?:\([^)\n]{0,80}\) ?)?(?::|[-–—] )/g;

/** The top-level parameters of an input schema. */
export function parametersOf({ tool, tree: { root } }: ToolSchema): Parameter[] {
  const required = new Set(stringsOf(root.schema.required));
  let listed: Set<string | undefined> | undefined;
  const isListed = (name: string): boolean =>
    (listed ??= new Set([...textOf(tool.definition.description).matchAll(LISTED)].map(([, word]) => word))).has(name);
  return childrenAt(root, 'properties').map((node) => {
    const name = node.name ?? '';
    return {
      name,
      required: required.has(name),
      described: saysWhatItIs(node) || isDescribedBelow(node) || isListed(name),
    };
  });
}

const saysWhatItIs = ({ schema }: SchemaNode): boolean =>
  textOf(schema.description).trim() !== '' || schema.const !== undefined;

/** The schema that it refers to, its branches, its items or its fields do the describing. */
const isDescribedBelow = (node: SchemaNode): boolean =>
  [...reachedFrom(node, appliedBy, LIMITS.relatedSchemas)].some(
    ({ schema }) => textOf(schema.description).trim() !== '',
  );
