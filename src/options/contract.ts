import { dirname, resolve } from 'node:path';
import { readKept } from '../io/files';
import { messageOf, UsageError } from '../model/errors';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, textOf } from '../model/json';
import type { ContractCase, DeclaredPin } from '../model/watch';
import { jsonIn } from '../parse/stored';
import type { YamlFile } from './yaml-file';

const textsOf = (value: Json | undefined): string[] => ([value ?? []].flat() as (string | number)[]).map(String);

/** The `contract` section of the settings, which fits its JSON Schema already. */
export function contractOf(section: Json | undefined, file: string, { placeOf }: YamlFile): ContractCase[] {
  const names = new Set<string>();
  return arrayOf(section)
    .map(objectOf)
    .map((entry, index) => {
      const refuse = (key: string, cause: string): UsageError =>
        new UsageError(`${placeOf(['contract', index, key])}: contract.${index}.${key} ${cause}.`);
      const name = textOf(entry.name ?? entry.tool);
      if (names.has(name)) throw refuse('name', `must differ from that of the other case "${name}"`);
      names.add(name);
      const { 'min-count': count, 'count-path': path } = entry;
      if (path !== undefined && count === undefined) throw refuse('count-path', 'needs a min-count beside it');
      try {
        for (const pattern of textsOf(entry.matches)) new RegExp(pattern);
      } catch (error) {
        throw refuse('matches', `is wrong: ${messageOf(error)}`);
      }
      return {
        name,
        tool: textOf(entry.tool),
        arguments: objectOf(entry.arguments),
        isLive: entry.live === true,
        isError: entry.error === true,
        schema: schemaOf(entry.schema, dirname(file)),
        contains: textsOf(entry.contains),
        lacks: textsOf(entry['not-contains']),
        matches: textsOf(entry.matches),
        rubrics: textsOf(entry.rubric),
        floor: count === undefined ? undefined : { count: Number(count), path: textOf(path) || undefined },
      };
    });
}

function schemaOf(given: Json | undefined, folder: string): JsonObject | undefined {
  const schema = typeof given === 'string' ? jsonIn(readKept(resolve(folder, given)), given) : given;
  if (schema === undefined || isObject(schema)) return schema;
  throw new UsageError(`${textOf(given)} holds no JSON Schema.`);
}

export const pinsOf = (section: Json | undefined, file: string, { placeOf }: YamlFile): DeclaredPin[] =>
  (arrayOf(section) as unknown as DeclaredPin[]).map((pin, index) => {
    const refuse = (cause: string): UsageError =>
      new UsageError(`${placeOf(['pins', index])}: pins.${index} ${cause}.`);
    if (!/^[\w-]+\/(?!\.+$)[\w.-]+$/.test(pin.repository)) throw refuse('needs a repository of the form OWNER/NAME');
    if (pin.tag ? (pin.file ?? pin.constant) : !pin.file || !pin.constant)
      throw refuse('needs either a tag, or a file and a constant');
    return { ...pin, file: pin.file && resolve(dirname(file), pin.file) };
  });
