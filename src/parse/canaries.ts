import { UsageError } from '../model/errors';
import { isObject, objectOf, textOf } from '../model/json';
import type { ContractCase } from '../model/watch';
import { jsonIn } from './stored';

/** The entries of a recall_canary.manifest.json, each as a live case with a floor. */
export function canariesIn(bytes: Uint8Array, file: string): ContractCase[] {
  const manifest = jsonIn(bytes, file);
  const entries = Array.isArray(manifest) ? manifest : objectOf(manifest).canaries;
  if (!Array.isArray(entries)) throw new UsageError(`${file} must be {"canaries": […]}, or an array.`);
  return entries.map(objectOf).flatMap((entry, index): ContractCase[] => {
    const keys = Object.keys(entry);
    if (keys.length > 0 && keys.every((key) => key.startsWith('_'))) return [];
    const { name, tool, args, min_count: floor, count_path: path } = entry;
    const count = typeof floor === 'string' && /^\d+$/.test(floor) ? Number(floor) : floor;
    const refuse = (need: string): UsageError =>
      new UsageError(`${file}: canary ${textOf(name) || index + 1} needs ${need}.`);
    if (!textOf(name) || !textOf(tool)) throw refuse('a "name" and a "tool"');
    if (typeof count !== 'number' || count < 0) throw refuse('a number as its "min_count"');
    if (!isObject(args ?? {})) throw refuse('an object as its "args"');
    const declared = { name: textOf(name), tool: textOf(tool), arguments: objectOf(args) };
    const plain = { isLive: true, isError: false, contains: [], lacks: [], matches: [], rubrics: [] };
    return [{ ...declared, ...plain, floor: { count, path: textOf(path) || undefined } }];
  });
}
