import { posix } from 'node:path';
import { type Project, Unreadable } from '../io/project';

export type Language = 'python' | 'javascript';
export type Reader<Body> = (file: string, text: string) => Body | { brokenAt: number };

export interface Parsed<Body> {
  file: string;
  body: Body;
}

export const languageOf = (file: string): Language | undefined =>
  file.endsWith('.py') ? 'python' : /\.[cm]?[jt]sx?$/.test(file) ? 'javascript' : undefined;

/** A project's code, each file read once and only when it is asked for. */
export class Modules<Body extends object> {
  private readonly readers = new Map<Language | undefined, Reader<Body>>();
  private readonly read = new Map<string, Parsed<Body> | Unreadable>();
  private readonly imports = new Map<string, string | undefined>();

  constructor(
    readonly project: Project,
    private readonly readerFor: (language: Language) => Promise<Reader<Body>>,
  ) {}

  /** Throws Unreadable. */
  async open(file: string): Promise<Parsed<Body>> {
    const language = languageOf(file);
    if (!this.project.has(file)) throw new Unreadable(`The project has no file ${file}.`);
    if (language && !this.readers.has(language)) this.readers.set(language, await this.readerFor(language));
    const module = this.module(file);
    if (module instanceof Unreadable) throw module;
    return module;
  }

  /** Nothing for a dependency, or for a file that cannot be read: what comes from there is just not known. */
  importedBy(file: string, specifier: string, onUnreadable?: (cause: string) => void): Parsed<Body> | undefined {
    const key = JSON.stringify([file, specifier]);
    if (!this.imports.has(key)) {
      const candidates = (file.endsWith('.py') ? pythonFiles : scriptFiles)(file, specifier);
      this.imports.set(
        key,
        candidates.find((each) => this.project.has(each) && languageOf(each) === languageOf(file)),
      );
    }
    const found = this.imports.get(key);
    const module = found === undefined ? undefined : this.module(found);
    if (!(module instanceof Unreadable)) return module;
    onUnreadable?.(module.message);
    return undefined;
  }

  private module(file: string): Parsed<Body> | Unreadable {
    const module = this.read.get(file) ?? this.parse(file);
    this.read.set(file, module);
    return module;
  }

  private parse(file: string): Parsed<Body> | Unreadable {
    const reader = this.readers.get(languageOf(file));
    if (!reader) return new Unreadable(`${file} is neither Python nor JavaScript nor TypeScript.`);
    try {
      const body = reader(file, this.project.read(file));
      return 'brokenAt' in body ? new Unreadable(`${file}:${body.brokenAt} does not parse.`) : { file, body };
    } catch (error) {
      if (error instanceof Unreadable) return error;
      throw error;
    }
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
