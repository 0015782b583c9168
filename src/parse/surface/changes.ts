import { LIST_KINDS, type ListKind } from '../../model/facts';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, own, textOf } from '../../model/json';
import type { Change, Surface, SurfaceChange } from '../../model/watch';
import { keyOf, wordingOf } from '../canonical';
import { pointerTo } from '../json';
import { subjectOf } from '../lists';
import { schemaChanges } from './schemas';
import { TooInvolved } from './shapes';

const NOUNS = { tools: 'tool', prompts: 'prompt', resources: 'resource', resourceTemplates: 'resource template' };
/** Resources are often data, which comes and goes. */
const WHEN_GONE = { tools: undefined, prompts: undefined, resources: 'info', resourceTemplates: 'warning' } as const;

const NO_TASKS = keyOf({ taskSupport: 'forbidden' });

/** What an entry is known by. */
export const identityOf = (kind: ListKind, item: Json, index: number): string =>
  textOf(objectOf(item).uri ?? objectOf(item).uriTemplate) || subjectOf(kind, item, index);

/** How a server differs from its snapshot. What cannot be compared goes to `gaps`. */
export function surfaceChanges(
  before: Surface,
  after: Surface,
  gaps: string[],
): { examined: number; changes: SurfaceChange[] } {
  const instructions = fieldChanges({ instructions: before.instructions }, { instructions: after.instructions }, '');
  const changes = instructions.map((change) => ({ ...change, subject: after.serverInfo.name || 'server' }));
  let examined = 1;
  for (const kind of LIST_KINDS) {
    const [old, now] = [byIdentity(kind, before[kind]), byIdentity(kind, after[kind])];
    for (const subject of new Set([...old.keys(), ...now.keys()])) {
      examined++;
      try {
        for (const change of entryChanges(kind, old.get(subject), now.get(subject)))
          changes.push({ ...change, subject });
      } catch (error) {
        if (!(error instanceof TooInvolved)) throw error;
        gaps.push(`A schema of ${subject} has changed, and is too involved to be compared with the snapshot.`);
      }
    }
  }
  return { examined, changes };
}

/** A second entry of one name keeps a place of its own, so that it cannot slip in unseen. */
function byIdentity(kind: ListKind, items: Json[]): Map<string, JsonObject> {
  const [entries, counts] = [new Map<string, JsonObject>(), new Map<string, number>()];
  for (const [index, item] of items.entries()) {
    const name = identityOf(kind, item, index);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    entries.set(count > 1 ? `${name} (${count})` : name, objectOf(item));
  }
  return entries;
}

function entryChanges(kind: ListKind, before: JsonObject | undefined, after: JsonObject | undefined): Change[] {
  const noun = NOUNS[kind];
  const gist = ({ description, name }: JsonObject = {}): Json | undefined => description ?? name;
  if (!after) {
    const message = `This ${noun} is gone.`;
    return [{ kind: 'removed', pointer: '', message, before: gist(before), severity: WHEN_GONE[kind] }];
  }
  if (!before) return [{ kind: 'added', pointer: '', message: `This ${noun} is new.`, after: gist(after) }];
  if (keyOf(before) === keyOf(after)) return [];
  const [was, is] = [partsOf(kind, before), partsOf(kind, after)];
  return [
    ...fieldChanges(was.rest, is.rest, ''),
    ...fieldChanges(was.annotations, is.annotations, '/annotations'),
    ...schemaChanges('input', was.input, is.input).map((change) =>
      kind === 'prompts'
        ? { ...change, pointer: change.pointer.replace('/inputSchema/properties', '/arguments') }
        : change,
    ),
    ...outputChanges(was.output, is.output),
  ];
}

/** A prompt's arguments are read as the schema that a tool would have. */
function partsOf(
  kind: ListKind,
  { inputSchema, outputSchema, annotations, arguments: given, ...rest }: JsonObject,
): { rest: JsonObject; annotations: JsonObject; input: JsonObject; output?: JsonObject } {
  const parameters = arrayOf(given).map(objectOf);
  const asSchema = {
    type: 'object',
    properties: Object.fromEntries(
      parameters.map(({ name, title, description }) => [textOf(name), { title, description }]),
    ),
    required: parameters.filter(({ required }) => required === true).map(({ name }) => textOf(name)),
  };
  return {
    // Newer SDKs write this default out.
    rest: { ...rest, size: undefined, ...(keyOf(rest.execution) === NO_TASKS && { execution: undefined }) },
    annotations: { ...objectOf(annotations), lastModified: undefined },
    input: kind === 'prompts' ? asSchema : objectOf(inputSchema),
    output: isObject(outputSchema) ? outputSchema : undefined,
  };
}

function outputChanges(before: JsonObject | undefined, after: JsonObject | undefined): Change[] {
  if (before && after) return schemaChanges('output', before, after);
  if (!before && !after) return [];
  const [kind, message] = before
    ? (['weakened', 'Its output schema is gone.'] as const)
    : (['added', 'It now has an output schema.'] as const);
  return [{ kind, message, pointer: '/outputSchema', before, after }];
}

function fieldChanges(old: JsonObject, now: JsonObject, pointer: string): Change[] {
  return [...new Set([...Object.keys(old), ...Object.keys(now)])].flatMap((field): Change[] => {
    const [before, after] = [own(old, field), own(now, field)];
    if (wordingOf(before) === wordingOf(after)) return [];
    const message = `Its ${pointer ? `annotation ${field}` : field} ${field === 'instructions' ? 'have' : 'has'} changed.`;
    return [{ kind: 'changed', pointer: pointerTo(pointer, field), message, before, after }];
  });
}
