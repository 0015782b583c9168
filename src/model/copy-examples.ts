// Builders for the examples of the rules about copied code.

import type { JsonObject } from './json';

export const STEADY = 'def wait(n):\n    time.sleep(2**n)\n';
export const JITTERED = 'def wait(n):\n    time.sleep(2**n * random.random())\n';

const JITTERS =
  '[[template.property]]\nid = "jitters"\nsays = "spreads its retries"\nkind = "calls"\nany_of = ["random.random"]\n';
const REPOSITORIES = ['books', 'films', 'maps'];

const sitesOf = (table: string, copies: string[]): string =>
  copies.map((_, at) => `[[${table}]]\nrepo = "example/${REPOSITORIES[at]}"\nfile = "retry.py"\n`).join('');

const checkoutsOf = (copies: string[]): JsonObject =>
  copies.length > 0
    ? { checkouts: Object.fromEntries(copies.map((code, at) => [REPOSITORIES[at] ?? '', { 'retry.py': code }])) }
    : {};

/** A template that must jitter, unless nothing is declared, and up to three copies of it. */
export const templateExample = (
  template: string,
  copies: string[] = [],
  { isDeclared = true, files = {} }: { isDeclared?: boolean; files?: JsonObject } = {},
): JsonObject => ({
  files: {
    'reference/adoption.toml': `[[template]]\nfile = "reference/retry.py"\n${isDeclared ? JITTERS : ''}${sitesOf('template.adoption', copies)}`,
    'reference/retry.py': template,
    ...files,
  },
  ...checkoutsOf(copies),
});

/** Files that are declared identical, each given by its version and its one setting. */
export function vendoredExample(...files: [version: string, attempts: number][]): JsonObject {
  const copies = files.map(
    ([version, attempts]) => `${version && `# VENDORED COPY (${version})\n`}ATTEMPTS = ${attempts}\n`,
  );
  return {
    files: { 'vendored.toml': `[[group]]\nname = "retry"\n${sitesOf('group.site', copies)}` },
    ...checkoutsOf(copies),
  };
}
