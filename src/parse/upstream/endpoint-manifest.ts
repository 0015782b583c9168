import { findNodeAtLocation, getNodeValue, type ParseError, parseTree } from 'jsonc-parser';
import { UsageError } from '../../model/errors';
import { isObject, type Json } from '../../model/json';
import type { Endpoint } from '../../model/upstream';
import { lineAt } from '../text/lines';
import { mishapIn } from '../text/mishaps';
import { Entry, refuseRepeats } from './manifest-entry';
import { type Environment, requestOf } from './request';

/** Reads a live_probe.manifest.json. Throws UsageError. */
export function endpointsIn(file: string, text: string, environment: Environment): Endpoint[] {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  const line = lineAt(text, error?.offset ?? 0);
  if (error || !tree) throw new UsageError(`${file}:${line} does not parse as JSON${mishapIn(text, line)}.`);
  const list = tree.type === 'array' ? tree : findNodeAtLocation(tree, ['probes']);
  if (list?.type !== 'array' || !list.children?.length)
    throw new UsageError(
      `${file}:${lineAt(text, (list ?? tree).offset)}: the manifest needs a list of "probes", with at least one.`,
    );

  const entries = list.children.flatMap((node) => {
    const value = getNodeValue(node) as Json;
    const entry = new Entry(isObject(value) ? value : {}, { file, line: lineAt(text, node.offset) }, 'this probe');
    if (!isObject(value)) return entry.fail('is no object');
    const keys = Object.keys(value);
    return keys.length > 0 && keys.every((key) => key.startsWith('_')) ? [] : entry;
  });
  refuseRepeats(entries, 'name');
  return entries.map((entry) => ({
    name: entry.required('name'),
    place: entry.place,
    request: requestOf(entry, environment, entry.text('method')?.trim().toUpperCase(), entry.value('body')),
    fixture: entry.required('fixture'),
    minCount: entry.count('min_count', 0),
    countPath: entry.text('count_path')?.split('.').filter(Boolean).join('.'),
  }));
}
