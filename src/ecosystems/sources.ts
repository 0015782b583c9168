import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { orGap, type Project, Unreadable } from '../io/project';
import { vendored } from '../io/vendor';
import type { Source } from '../parse/source/source';

const CODE = /\.(?:py|[cm]?[jt]sx?)$/;
const NOT_THE_PRODUCT =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|spec|fixtures?|examples?|samples?|demos?|docs?|scripts|benchmarks?|evals?|templates?|dist|build|_?vendor(?:ed)?|third[_-]party|reference|\.[^/]+)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._-](?:test|spec|min|config|d)\.\w+$/;

/** A test, in any language. */
export const TEST = /(?:^|\/)(?:tests?|__tests__|e2e)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;

/** The code that the project ships: no tests, examples, scripts or build output. */
export const productFiles = ({ own, prefix }: Project): string[] =>
  own.filter((file) => CODE.test(file) && !NOT_THE_PRODUCT.test(file.slice(prefix.length)));

let pythonParser: Promise<TreeSitter.Parser> | undefined;

async function loadPythonParser(): Promise<TreeSitter.Parser> {
  // Optimising the grammar takes V8 longer than parsing a project does.
  setFlagsFromString('--liftoff-only');
  const { Parser, Language } = (await import(
    /* webpackIgnore: true */ pathToFileURL(vendored('web-tree-sitter.js')).href
  )) as typeof TreeSitter;
  await Parser.init({ wasmBinary: readFileSync(vendored('web-tree-sitter.wasm')) });
  return new Parser().setLanguage(await Language.load(readFileSync(vendored('tree-sitter-python.wasm'))));
}

export const sharedPythonParser = (): Promise<TreeSitter.Parser> => (pythonParser ??= loadPythonParser());

async function parse(project: Project, file: string): Promise<Source> {
  const text = project.read(file);
  const source = file.endsWith('.py')
    ? (await import('../parse/source/python')).readPython(file, text, await sharedPythonParser())
    : (await import('../parse/source/javascript')).readJavaScript(file, text);
  if ('brokenAt' in source) throw new Unreadable(`${file}:${source.brokenAt} does not parse.`);
  return source;
}

const parsed = new WeakMap<Project, Map<string, Promise<Source>>>();

/** Parses a file once. Throws Unreadable. */
export function sourceOf(project: Project, file: string): Promise<Source> {
  const cache = parsed.get(project) ?? new Map<string, Promise<Source>>();
  const source = cache.get(file) ?? parse(project, file);
  parsed.set(project, cache.set(file, source));
  return source;
}

/** The files in which `hint` occurs, parsed. The hint only spares the parser; it decides nothing. */
export async function sourcesWith(project: Project, files: string[], hint: RegExp, gaps: string[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    const source = await orGap(gaps, () => (hint.test(project.read(file)) ? sourceOf(project, file) : undefined));
    if (source) sources.push(source);
  }
  return sources;
}
