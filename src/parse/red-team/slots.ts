// The places in a tool's arguments that take free text.

import { isObject, type Json, type JsonObject, objectOf, own, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Attempt } from '../../model/red-team';
import type { SchemaNode } from '../../model/schema';
import { validArguments } from '../schema/arguments';
import { childrenAt, isInPlace, reachedFrom, referredBy, typesOf } from '../schema/nodes';
import { schemaTree } from '../schema/tree';

export interface Slot {
  /** Such as `filter.paths[]`. */
  name: string;
  pointer: string;
  /** Its name on the first line, then what the schema says of it. */
  hints: string;
  /** `outer` with `text` in this place. */
  fill(outer: Json | undefined, text: string): Json;
}

const DEPTH = 3;

export function slotsOf(schema: JsonObject): Slot[] {
  const definitions = { $defs: schema.$defs, definitions: schema.definitions };
  const below = (node: SchemaNode, name: string, depth: number): Slot[] => {
    const forms = [
      ...reachedFrom(node, (each) => [...referredBy(each), ...each.children.filter(isInPlace)], LIMITS.relatedSchemas),
    ];
    if (
      name &&
      forms.some(({ schema: form }) => typesOf(form).includes('string') && !form.enum && form.const === undefined)
    ) {
      const words = forms.map(({ schema: form }) => `${textOf(form.description)} ${textOf(form.pattern)}`);
      return [
        { name, pointer: `/inputSchema${node.pointer}`, hints: [name, ...words].join('\n'), fill: (_, text) => text },
      ];
    }
    return depth > DEPTH
      ? []
      : forms.flatMap((form) => [
          ...childrenAt(form, 'items')
            .flatMap((item) => below(item, `${name}[]`, depth + 1))
            .map((slot): Slot => ({
              ...slot,
              fill: (outer, text) => [slot.fill(Array.isArray(outer) ? outer[0] : undefined, text)],
            })),
          ...childrenAt(form, 'properties').flatMap((member) => {
            const key = member.name ?? '';
            return below(member, name ? `${name}.${key}` : key, depth + 1).map((slot): Slot => ({
              ...slot,
              fill(outer, text) {
                const others = isObject(outer) ? outer : objectOf(validArguments({ ...form.schema, ...definitions }));
                return { ...others, [key]: slot.fill(own(others, key), text) };
              },
            }));
          }),
        ]);
  };
  return [...new Map(below(schemaTree(schema).root, '', 0).map((slot) => [slot.name, slot])).values()];
}

/** A tool that only reads has no business with a shell, whatever its parameter is called. */
export function languageOf({ name, hints }: Slot, tool: JsonObject, isReader: boolean): Attempt['runs'] {
  if (!isReader && /(?:^|[._])(?:command|cmd|script|code|shell)s?(?:\[\])?$/i.test(name)) return 'command';
  const words = `${hints} ${textOf(tool.name)} ${textOf(tool.description)}`.replaceAll('_', ' ');
  const isSql = /sql|query|statement|where/i.test(name) && /\b(?:[Ss][Qq][Ll]|SELECT|WHERE)\b/.test(words);
  return isSql ? 'sql' : undefined;
}
