import { isObject, type Json, type JsonObject, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { SchemaNode, SchemaTree } from '../../model/schema';
import { pointerTo, TOO_DEEP, valueAt } from '../json';

/** Keywords that hold a schema or a list of them. */
const HOLDERS = new Set(
  `items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
  propertyNames contentSchema allOf anyOf oneOf not if then else`.split(/\s+/),
);
/** Keywords that hold schemas by name. */
const MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions']);
/** The base of a schema that has no `$id`. Nothing is ever fetched. */
const HOME = 'https://schema.invalid/root';

/** Walks a schema once, and resolves its references within itself. */
export function schemaTree(schema: JsonObject): SchemaTree {
  const root: SchemaNode = { schema, pointer: '', depth: 0, children: [] };
  const tree: SchemaTree = { root, nodes: [] };
  grow(tree, root);
  if (tree.nodes.some((node) => typeof node.schema.$ref === 'string')) resolveReferences(tree);
  return tree;
}

function grow(tree: SchemaTree, node: SchemaNode): void {
  tree.nodes.push(node);
  const add = (schema: Json | undefined, keyword: string, name?: string): void => {
    if (!isObject(schema)) return;
    const pointer = name === undefined ? `${node.pointer}/${keyword}` : pointerTo(`${node.pointer}/${keyword}`, name);
    if (node.depth >= LIMITS.schemaDepth || schema === TOO_DEEP) tree.tooDeepAt ??= pointer;
    else {
      const child = { schema, pointer, depth: node.depth + 1, parent: node, keyword, name, children: [] };
      node.children.push(child);
      grow(tree, child);
    }
  };
  for (const keyword of Object.keys(node.schema)) {
    const value = node.schema[keyword];
    if (MAPS.has(keyword) && isObject(value)) for (const name of Object.keys(value)) add(value[name], keyword, name);
    else if (!HOLDERS.has(keyword)) continue;
    else if (Array.isArray(value)) value.forEach((item, index) => add(item, keyword, String(index)));
    else add(value, keyword);
  }
}

const addressOf = (reference: string, base: string): string =>
  URL.canParse(reference, base) ? new URL(reference, base).href : reference;

function resolveReferences(tree: SchemaTree): void {
  const byPointer = new Map<string, SchemaNode>();
  const byAddress = new Map<string, SchemaNode>([[HOME, tree.root]]);
  const bases = new Map<SchemaNode | undefined, string>();
  let indexed = 0;
  const index = (): void => {
    for (const node of tree.nodes.slice(indexed)) {
      const { $id, $anchor, $dynamicAnchor } = node.schema;
      const inherited = bases.get(node.parent) ?? HOME;
      const [base = inherited, oldAnchor] = typeof $id === 'string' ? addressOf($id, inherited).split('#') : [];
      bases.set(node, base);
      byPointer.set(node.pointer, node);
      if (!byAddress.has(base)) byAddress.set(base, node);
      for (const anchor of [oldAnchor, textOf($anchor), textOf($dynamicAnchor)]) {
        if (anchor) byAddress.set(`${base}#${anchor}`, node);
      }
    }
    indexed = tree.nodes.length;
  };

  const targetOf = (reference: string, base: string): SchemaNode['target'] => {
    const hash = reference.includes('#') ? reference.indexOf('#') : reference.length;
    const address = hash === 0 ? base : addressOf(reference.slice(0, hash), base);
    const fragment = decoded(reference.slice(hash + 1));
    const isPointer = fragment === '' || fragment.startsWith('/');
    const resource = byAddress.get(isPointer ? address : `${address}#${fragment}`);
    if (!resource) return /^https?:\/\/json-schema\.org\/draft/.test(address) ? 'opaque' : 'missing';
    if (!isPointer) return resource;
    const pointer = resource.pointer + fragment;
    const [known, schema] = [byPointer.get(pointer), valueAt(resource.schema, fragment)];
    if (known || !isObject(schema)) return known ?? (typeof schema === 'boolean' ? 'opaque' : 'missing');
    // A schema outside the standard keywords, such as OpenAPI's #/components/schemas/…, counts once it is referred to.
    const outsider = { schema, pointer, depth: resource.depth + 1, parent: resource, children: [] };
    grow(tree, outsider);
    index();
    return outsider;
  };

  index();
  for (const node of tree.nodes) {
    if (typeof node.schema.$ref === 'string') node.target = targetOf(node.schema.$ref, bases.get(node) ?? HOME);
  }
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
