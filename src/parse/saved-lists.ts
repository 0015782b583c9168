import { messageOf, UsageError } from '../model/errors';
import { LIST_KINDS, type Listing, type ListKind } from '../model/facts';
import { arrayOf, isObject, type Json, type JsonObject, objectOf } from '../model/json';
import type { FileTarget } from '../model/options';
import { parseBounded } from './json';

/** Reads a bare array of tools, `{tools}` with any other lists beside it, or a JSON-RPC reply that holds those. */
export function savedTarget(value: Json, path: string): FileTarget {
  const holder = Array.isArray(value) ? { tools: value } : holderIn(objectOf(value));
  const { tools } = holder;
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
  return { transport: 'file', path, lists, initialize: isObject(holder.initialize) ? holder.initialize : undefined };
}

const holderIn = (value: JsonObject): JsonObject =>
  !('tools' in value) && isObject(value.result) ? value.result : value;

function listingOf(kind: ListKind, holder: JsonObject): Listing | undefined {
  const items = holder[kind];
  if (!Array.isArray(items)) return undefined;
  const isOnePage = kind === 'tools' && typeof holder.nextCursor === 'string' && holder.nextCursor !== '';
  const problem = isOnePage ? ({ kind: 'one-page' } as const) : undefined;
  return { kind, declared: true, items, pages: [{}], firstPageMs: 0, problem };
}

/** Parses a saved file. One with a message a line, as a captured session has, gives the pages of its tool list. */
export function parseSaved(text: string, path: string): Json {
  if (text.trim() === '') throw new UsageError(`${path} is empty.`);
  try {
    return parseBounded(text);
  } catch (error) {
    const pages = pagesIn(text);
    if (pages.length > 0)
      return { tools: pages.flatMap(({ tools }) => arrayOf(tools)), nextCursor: pages.at(-1)?.nextCursor };
    // The parser's message may quote the text, and so a secret.
    const at = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? NaN);
    const place = Number.isNaN(at) ? path : `${path}:${text.slice(0, at).split('\n').length}`;
    const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test(messageOf(error));
    throw new UsageError(`${place} is not valid JSON${isCut ? ': it ends too early' : ''}.`);
  }
}

/** Nothing unless every line is a message, or a field of an event stream. */
function pagesIn(text: string): JsonObject[] {
  const lines = text.split(/\r?\n/).filter((line) => !/^(?:\s*$|event:|id:|retry:|:|data:\s*$)/.test(line));
  try {
    const results = lines.map((line) => objectOf(objectOf(parseBounded(line.replace(/^data:/, ''))).result));
    return results.filter(({ tools }) => Array.isArray(tools));
  } catch {
    return [];
  }
}
