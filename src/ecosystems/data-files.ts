import { Unreadable } from '../io/project';
import { messageOf } from '../model/errors';
import { isObject, type JsonObject } from '../model/json';
import { LIMITS } from '../model/limits';
import { parseBounded } from '../parse/json';
import { lineAt } from '../parse/text/lines';
import { mishapIn } from '../parse/text/mishaps';

const parsed = new Map<string, Promise<JsonObject>>();

/** A JSON, TOML or YAML file as an object, parsed once. Throws Unreadable. */
export function dataOf(file: string, text: string, format: 'JSON' | 'TOML' | 'YAML'): Promise<JsonObject> {
  const data = parsed.get(text) ?? parse(file, text, format);
  parsed.set(text, data);
  // A portfolio reads hundreds of projects in one process.
  for (const oldest of parsed.keys()) if (parsed.size > LIMITS.keptParses) parsed.delete(oldest);
  data.catch(() => parsed.delete(text));
  return data;
}

async function parse(file: string, text: string, format: string): Promise<JsonObject> {
  let value: unknown;
  try {
    if (format === 'JSON') value = parseBounded(text);
    else if (format === 'TOML') value = (await import('smol-toml')).parse(text);
    else value = (await import('yaml')).parse(text, { logLevel: 'error', uniqueKeys: false });
  } catch (error) {
    // A parser's message may quote the text, and so a secret.
    const { line, linePos } = error as { line?: number; linePos?: { line: number }[] };
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const at = line ?? linePos?.[0]?.line ?? (position && lineAt(text, Number(position)));
    throw new Unreadable(`${file}${at ? `:${at}` : ''} does not parse as ${format}${mishapIn(text, Number(at))}.`);
  }
  if (!isObject(value)) throw new Unreadable(`${file} does not parse as ${format}: it holds no object.`);
  return value;
}
