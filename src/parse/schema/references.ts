// What the references of a schema add up to: loops, and size. Nothing here recurses, since chains may be long.

import { stringsOf } from '../../model/json';
import type { SchemaNode, SchemaTree } from '../../model/schema';
import { appliedBy, childrenAt, isInPlace, referredBy, typesOf } from './nodes';

/** What a schema depends on: every group, and of each group any one member. */
type Needs = (node: SchemaNode) => SchemaNode[][];

const each = (nodes: SchemaNode[]): SchemaNode[][] => nodes.map((node) => [node]);

/** A validator ends only if it never comes back to a schema with the same value. */
const toEndValidation: Needs = (node) => each([...referredBy(node), ...node.children.filter(isInPlace)]);

/** A value of finite size fits only if no schema demands itself as a part. */
const toHaveAValue: Needs = (node) => {
  const { schema } = node;
  const isOnly = (type: string): boolean => typesOf(schema).join() === type && schema.nullable !== true;
  const required = new Set(isOnly('object') ? stringsOf(schema.required) : []);
  const choices = ['anyOf', 'oneOf'].flatMap((keyword) => {
    const [listed, branches] = [schema[keyword], childrenAt(node, keyword)];
    return Array.isArray(listed) && listed.length === branches.length && branches.length > 0 ? [branches] : [];
  });
  return [
    ...each([...referredBy(node), ...childrenAt(node, 'allOf')]),
    ...each(childrenAt(node, 'properties').filter(({ name = '' }) => required.has(name))),
    ...each(isOnly('array') && Number(schema.minItems) > 0 ? childrenAt(node, 'items').slice(0, 1) : []),
    ...choices,
  ];
};

const everyWayOn: Needs = (node) => each(appliedBy(node));

const hasReferences = ({ nodes }: SchemaTree): boolean => nodes.some(({ target }) => typeof target === 'object');

/** The references of one loop that has no way out, or none. */
export function endlessLoop(tree: SchemaTree): SchemaNode[] {
  if (!hasReferences(tree)) return [];
  const loop = loopIn(tree, toEndValidation);
  return loop.length > 0 ? loop : loopIn(tree, toHaveAValue);
}

/** The references of any one recursion, or none. */
export const recursionIn = (tree: SchemaTree): SchemaNode[] => (hasReferences(tree) ? loopIn(tree, everyWayOn) : []);

function loopIn({ nodes }: SchemaTree, needs: Needs): SchemaNode[] {
  const open = new Map(nodes.map((node) => [node, new Set(needs(node))]));
  const waiting = new Map<SchemaNode, [SchemaNode, SchemaNode[]][]>(nodes.map((node) => [node, []]));
  for (const [node, groups] of open) {
    for (const group of groups) for (const member of group) waiting.get(member)?.push([node, group]);
  }
  const settled = new Set(nodes.filter((node) => open.get(node)?.size === 0));
  for (const node of settled) {
    for (const [dependent, group] of waiting.get(node) ?? []) {
      const groups = open.get(dependent);
      if (groups?.delete(group) && groups.size === 0) settled.add(dependent);
    }
  }

  const path = new Set<SchemaNode>();
  let at = nodes.find((node) => !settled.has(node));
  while (at && !path.has(at)) {
    path.add(at);
    at = open.get(at)?.values().next().value?.[0];
  }
  const steps = [...path];
  return at ? steps.slice(steps.indexOf(at)).filter(({ target }) => target !== undefined) : [];
}

/** How many subschemas there are once each reference is replaced by its target. A recursion is unfolded once. */
export function expandedSize(tree: SchemaTree): number {
  if (!hasReferences(tree)) return tree.nodes.length;
  const sizes = new Map<SchemaNode, number>();
  const stack: [SchemaNode, boolean][] = [[tree.root, false]];
  for (let top; (top = stack.pop());) {
    const [node, isDone] = top;
    if (isDone)
      sizes.set(
        node,
        appliedBy(node).reduce((sum, next) => sum + (sizes.get(next) ?? 1), 1),
      );
    else if (!sizes.has(node)) {
      sizes.set(node, 1);
      stack.push([node, true]);
      for (const next of appliedBy(node)) stack.push([next, false]);
    }
  }
  return sizes.get(tree.root) ?? 1;
}
