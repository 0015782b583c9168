import type { Json, JsonObject } from './json';

export interface SchemaNode {
  schema: JsonObject;
  /** From the root of this schema. */
  pointer: string;
  depth: number;
  parent?: SchemaNode;
  /** The keyword of the parent that holds it, such as `properties`, and its name or index there. */
  keyword?: string;
  name?: string;
  children: SchemaNode[];
  /** Where its `$ref` leads: `opaque` is a boolean schema or a standard meta-schema, `missing` is nowhere. */
  target?: SchemaNode | 'opaque' | 'missing';
}

/** A JSON Schema, walked once with its references resolved. */
export interface SchemaTree {
  root: SchemaNode;
  nodes: SchemaNode[];
  /** The first place where nesting passes the limit. Nothing below it is in `nodes`. */
  tooDeepAt?: string;
}

export interface SchemaProblem {
  pointer: string;
  message: string;
  value?: Json;
}
