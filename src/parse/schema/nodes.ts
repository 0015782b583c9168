import type { ToolSchema } from '../../model/facts';
import { type Json, type JsonObject, stringsOf } from '../../model/json';
import type { Found, Judgement } from '../../model/rule';
import type { SchemaNode, SchemaTree } from '../../model/schema';
import { typeOf } from '../json';

const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);

/** It judges the same value as its parent, not a part of it. */
export const isInPlace = ({ keyword = '' }: SchemaNode): boolean => IN_PLACE.has(keyword);
export const isDefinition = ({ keyword }: SchemaNode): boolean => keyword === '$defs' || keyword === 'definitions';
export const referredBy = ({ target }: SchemaNode): SchemaNode[] => (typeof target === 'object' ? [target] : []);
export const childrenAt = ({ children }: SchemaNode, keyword: string): SchemaNode[] =>
  children.filter((child) => child.keyword === keyword);

/** The schemas that a validator goes on to from this one. */
export const appliedBy = (node: SchemaNode): SchemaNode[] => [
  ...node.children.filter((child) => !isDefinition(child)),
  ...referredBy(node),
];

/** `start` and all that `next` leads to, each once. It stops growing past `most`. */
export function reachedFrom(
  start: SchemaNode,
  next: (node: SchemaNode) => SchemaNode[],
  most = Infinity,
): Set<SchemaNode> {
  const reached = new Set([start]);
  for (const node of reached) {
    if (reached.size > most) break;
    for (const further of next(node)) reached.add(further);
  }
  return reached;
}

/** All but the definitions that nothing refers to. */
export const nodesInUse = ({ root, nodes }: SchemaTree): SchemaNode[] =>
  nodes.some(isDefinition) ? [...reachedFrom(root, appliedBy)] : nodes;

export const typesOf = ({ type }: JsonObject): string[] => (typeof type === 'string' ? [type] : stringsOf(type));

/** True too where the schema names no type. */
export function fitsType(schema: JsonObject, value: Json): boolean {
  const types = typesOf(schema);
  return (
    types.length === 0 ||
    types.includes(typeOf(value)) ||
    (types.includes('integer') && Number.isInteger(value)) ||
    (value === null && schema.nullable === true)
  );
}

/** A finding inside a schema. Its pointer starts from that schema's root. */
export type SchemaFault = Omit<Found, 'subject'>;

export const foundIn = ({ tool, field }: ToolSchema, fault: SchemaFault): Found => ({
  ...fault,
  subject: tool.subject,
  pointer: `/${field}${fault.pointer ?? ''}`,
});

/** Judges schemas one by one. What is examined is their tools. */
export function judgeSchemas(
  schemas: readonly ToolSchema[],
  judge: (schema: ToolSchema) => SchemaFault | SchemaFault[] | undefined,
): Judgement {
  const findings: Found[] = [];
  let examined = 0;
  schemas.forEach((schema, index) => {
    if (schema.tool !== schemas[index - 1]?.tool) examined++;
    const faults = judge(schema) ?? [];
    for (const fault of Array.isArray(faults) ? faults : [faults]) findings.push(foundIn(schema, fault));
  });
  return { examined, findings };
}

/** Judges every subschema. A fault lies at that subschema unless it names a pointer. */
export const judgeNodes = (
  schemas: readonly ToolSchema[],
  judge: (node: SchemaNode, schema: ToolSchema) => SchemaFault | undefined,
): Judgement =>
  judgeSchemas(schemas, (schema) =>
    schema.tree.nodes.flatMap((node) => {
      const fault = judge(node, schema);
      return fault ? { pointer: node.pointer, ...fault } : [];
    }),
  );
