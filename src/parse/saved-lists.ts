import { UsageError } from '../model/errors';
import { LIST_KINDS, type Listing, type ListKind } from '../model/facts';
import { arrayOf, isObject, type Json, type JsonObject, objectOf } from '../model/json';
import type { FileTarget } from '../model/options';
import { parseBounded } from './json';
import { jsonOf } from './stored';

/** Reads a bare array of tools, `{tools}` with any other lists beside it, or a JSON-RPC reply that holds those. */
export function savedTarget(value: Json, path: string): FileTarget {
  const holder = Array.isArray(value) ? { tools: value } : holderIn(objectOf(value));
  const tools = itemsOf('tools', holder);
  if (!Array.isArray(tools)) {
    const cause =
      isObject(value) && isObject(value.error)
        ? 'it is an error reply'
        : 'expected an array of tools, {"tools": […]} or a JSON-RPC reply';
    throw new UsageError(`${path} holds no tool list: ${cause}.`);
  }
  const looksLikeTool = (item: Json): boolean =>
    isObject(item) &&
    ('inputSchema' in item ||
      (typeof item.name === 'string' && (holder === value || 'description' in item || !Array.isArray(value))));
  if (tools.length > 0 && !tools.some(looksLikeTool))
    throw new UsageError(`${path} holds no tool list: no entry of its array is an MCP tool.`);
  const lists = LIST_KINDS.flatMap((kind) => listingOf(kind, holder) ?? []);
  if (lists.every(({ items }) => items.length === 0))
    throw new UsageError(`${path} holds no tool list: its array is empty.`);
  return {
    transport: 'file',
    path,
    lists,
    initialize: isObject(holder.initialize)
      ? resultIn(holder.initialize)
      : holder.instructions || holder.serverInfo
        ? holder
        : undefined,
  };
}

const resultIn = (value: JsonObject): JsonObject => (isObject(value.result) ? value.result : value);

/** A list may be saved bare, or as the result or the reply that held it. */
const itemsOf = (kind: ListKind, holder: JsonObject): Json | undefined => {
  const saved = holder[kind];
  return isObject(saved) ? resultIn(saved)[kind] : saved;
};

const holderIn = (value: JsonObject): JsonObject =>
  !('tools' in value) && isObject(value.result) ? value.result : value;

function listingOf(kind: ListKind, holder: JsonObject): Listing | undefined {
  const items = itemsOf(kind, holder);
  if (!Array.isArray(items)) return undefined;
  const isOnePage = kind === 'tools' && typeof holder.nextCursor === 'string' && holder.nextCursor !== '';
  const problem = isOnePage ? ({ kind: 'one-page' } as const) : undefined;
  return { kind, declared: true, items, pages: [{}], firstPageMs: 0, problem };
}

/** Parses a saved file. One with a message a line, as a captured session has, gives its greeting and its lists. */
export function parseSaved(text: string, path: string): Json {
  try {
    const value = jsonOf(text, path);
    const isCapture = Array.isArray(value) && value.length > 0 && value.every((item) => 'jsonrpc' in objectOf(item));
    return (isCapture ? joined(value) : undefined) ?? value;
  } catch (error) {
    const capture = joined(messagesIn(text));
    if (capture) return capture;
    throw error;
  }
}

/** Nothing unless every line is a message, or a field of an event stream. */
function messagesIn(text: string): Json[] {
  const lines = text.split(/\r?\n/).filter((line) => !/^(?:\s*$|event:|id:|retry:|:|data:\s*$)/.test(line));
  try {
    return lines.map((line) => parseBounded(line.replace(/^data:/, '')));
  } catch {
    return [];
  }
}

/** The greeting and the lists of a captured session. What a second listing repeats counts once. */
function joined(messages: Json[]): JsonObject | undefined {
  const results = messages.map((message) => objectOf(objectOf(message).result));
  const surface: JsonObject = { initialize: results.find((result) => 'capabilities' in result) };
  for (const kind of LIST_KINDS) {
    const pages = results.filter((result) => Array.isArray(result[kind]));
    let [items, listed]: [Json[], Set<string>] = [[], new Set()];
    for (const page of pages) {
      items = items.concat(arrayOf(page[kind]).filter((item) => !listed.has(JSON.stringify(item))));
      if (!page.nextCursor) listed = new Set(items.map((item) => JSON.stringify(item)));
    }
    if (pages.length > 0) surface[kind] = items;
    if (kind === 'tools') surface.nextCursor = pages.at(-1)?.nextCursor;
  }
  return surface.tools ? surface : undefined;
}
