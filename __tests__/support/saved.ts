import { audit } from '../../src/engine/audit';
import type { Json } from '../../src/model/json';
import type { Options } from '../../src/model/options';
import { resolveOptions } from '../../src/options/resolve';
import { parseBounded } from '../../src/parse/json';
import { savedTarget } from '../../src/parse/saved-lists';

/** A read-only tool with no fault, but for `changes`. */
export const tool = (changes: object = {}) => ({
  name: 'find_books',
  description: 'Returns the books of one author, newest first.',
  inputSchema: { type: 'object', properties: { author: { type: 'string', description: 'Whose books to return.' } } },
  annotations: { readOnlyHint: true },
  ...changes,
});

/** Audits a surface (`tools`, and optionally `prompts`, `resources` and `initialize`) in this process, as `tools FILE` does. */
export async function auditSaved(surface: object, adjust: (options: Options) => void = () => {}) {
  const value: Json = parseBounded(JSON.stringify(surface));
  const options = await resolveOptions(new Map(), savedTarget(value, 'saved.json'));
  adjust(options);
  return audit(options);
}

/** What one rule finds in these tools. */
export async function findingsOf(rule: string, ...tools: object[]) {
  const report = await auditSaved({ tools }, (options) => options.only.push({ name: rule, origin: 'test' }));
  return report.findings;
}
