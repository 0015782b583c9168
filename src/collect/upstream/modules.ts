import { posix } from 'node:path';
import { sharedPythonParser } from '../../ecosystems/sources';
import { type Project, Unreadable } from '../../io/project';
import type { Module } from '../../parse/flow/scope';
import type { Step } from '../../parse/flow/steps';

type Reader = (file: string, text: string) => Step | { brokenAt: number };

const languageOf = (file: string): 'python' | 'javascript' | undefined =>
  file.endsWith('.py') ? 'python' : /\.[cm]?[jt]sx?$/.test(file) ? 'javascript' : undefined;

async function readerFor(language: 'python' | 'javascript'): Promise<Reader> {
  if (language === 'javascript') return (await import('../../parse/flow/javascript')).javaScriptSteps;
  const { pythonSteps } = await import('../../parse/flow/python');
  const parser = await sharedPythonParser();
  return (_, text) => pythonSteps(text, parser);
}

/** The project's code, each file read once and only when it is asked for. */
export class Modules {
  private readonly readers = new Map<string | undefined, Reader>();
  private readonly read = new Map<string, Module>();
  private readonly imports = new Map<string, Module | undefined>();

  constructor(private readonly project: Project) {}

  /** Throws Unreadable. */
  async open(file: string): Promise<Module> {
    const language = languageOf(file);
    if (!this.project.has(file)) throw new Unreadable(`The project has no file ${file}.`);
    if (language && !this.readers.has(language)) this.readers.set(language, await readerFor(language));
    return this.module(file);
  }

  /** Nothing for a dependency, or for a file that cannot be read: what comes from there is just not known. */
  importedBy(file: string, specifier: string): Module | undefined {
    const key = JSON.stringify([file, specifier]);
    if (!this.imports.has(key)) {
      const candidates = (file.endsWith('.py') ? pythonFiles : scriptFiles)(file, specifier);
      const found = candidates.find(
        (candidate) => this.project.has(candidate) && languageOf(candidate) === languageOf(file),
      );
      try {
        this.imports.set(key, found === undefined ? undefined : this.module(found));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        this.imports.set(key, undefined);
      }
    }
    return this.imports.get(key);
  }

  private module(file: string): Module {
    const reader = this.readers.get(languageOf(file));
    if (!reader) throw new Unreadable(`${file} is neither Python nor JavaScript nor TypeScript.`);
    const body = this.read.get(file)?.body ?? reader(file, this.project.read(file));
    if ('brokenAt' in body) throw new Unreadable(`${file}:${body.brokenAt} does not parse.`);
    this.read.set(file, { file, body });
    return { file, body };
  }
}

/** An absolute import is looked for in each folder above the file, since any of them may be on the path. */
function pythonFiles(file: string, specifier: string): string[] {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const path = specifier.slice(dots).replaceAll('.', '/');
  const above = file.split('/').map((_, depth) => posix.join(file, '../'.repeat(depth + 1)));
  return (dots > 0 ? above.slice(dots - 1, dots) : above).flatMap((folder) => [
    `${posix.join(folder, path)}.py`,
    posix.join(folder, path, '__init__.py'),
  ]);
}

/** TypeScript imports `./a.js` where the file is `a.ts`. */
function scriptFiles(file: string, specifier: string): string[] {
  if (!specifier.startsWith('.')) return [];
  const path = posix.join(file, '..', specifier);
  const stems = [path.replace(/\.[cm]?jsx?$/, ''), `${path}/index`];
  return [
    path,
    ...stems.flatMap((stem) => ['ts', 'tsx', 'mts', 'cts', 'js', 'mjs', 'cjs', 'jsx'].map((end) => `${stem}.${end}`)),
  ];
}
