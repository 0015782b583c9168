import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { LIMITS } from '../model/limits';
import { causeOf, readBytes, realPath } from './files';
import { git, type GitOutcome } from './git';

/** A file that cannot be used. The message names it, and the cause. */
export class Unreadable extends Error {}

const unreadable = (file: string, error: unknown): Unreadable =>
  new Unreadable(`${file} cannot be read: ${causeOf(error)}.`);

const NEVER_OURS = /(?:^|\/)(?:node_modules|\.git|\.?venv|__pycache__|site-packages|\.tox|\.[a-z]+_cache)(?:\/|$)/;
const LOCKFILE = /(?:\.lock|-lock\.(?:json|yaml)|shrinkwrap\.json)$/;
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod|Cargo\.toml)$/;

/** The files of a repository, each read once. Paths are relative to its root. */
export class Project {
  private readonly texts = new Map<string, string | Unreadable>();
  private status?: Promise<GitOutcome>;
  private readonly known: Set<string>;
  /** The files in the audited folder, less those of projects nested in it. */
  readonly own: string[];

  private constructor(
    readonly root: string,
    /** The audited folder: empty, or with a slash at its end. */
    readonly prefix: string,
    readonly files: string[],
    /** Why git cannot be asked, if it cannot. */
    readonly noGit: string | undefined,
    private readonly decode: (bytes: Buffer) => string,
  ) {
    this.known = new Set(files);
    const inside = files.filter((file) => file.startsWith(prefix));
    const nested = new Set(inside.filter((file) => MANIFEST.test(file)).map((file) => `${posix.dirname(file)}/`));
    const isNested = (file: string): boolean => {
      for (let end = file.indexOf('/', prefix.length); end >= 0; end = file.indexOf('/', end + 1))
        if (nested.has(file.slice(0, end + 1))) return true;
      return false;
    };
    this.own = inside.filter((file) => !isNested(file));
  }

  static async open(dir: string, decode: (bytes: Buffer) => string): Promise<Project> {
    const [top, listed] = await Promise.all([
      git(dir, ['rev-parse', '--show-toplevel']),
      git(dir, ['ls-files', '-zt', '--full-name', '--cached', '--deleted', '--others', '--exclude-standard', ':/']),
    ]);
    const here = realPath(dir);
    let noGit = [top, listed].map((outcome) => ('problem' in outcome ? `git: ${outcome.problem}` : '')).find(Boolean);
    if ('output' in top && 'output' in listed) {
      const root = top.output.replace(/\n$/, '');
      const prefix = relative(root, here).replaceAll(sep, '/').replace(/.$/, '$&/');
      // Each entry starts with a tag, which is R for a file that has been deleted.
      const entries = listed.output.split('\0');
      const gone = new Set(entries.filter((entry) => entry.startsWith('R')).map((entry) => entry.slice(2)));
      const files = [...new Set(entries.map((entry) => entry.slice(2)))]
        .filter((file) => file && !gone.has(file) && !NEVER_OURS.test(file))
        .sort();
      if (files.some((file) => file.startsWith(prefix))) return new Project(root, prefix, files, undefined, decode);
      noGit = 'git tracks nothing in this folder';
    }
    return new Project(here, '', walk(here), noGit, decode);
  }

  /** The project as it would be if these files had these texts. Nothing is written. */
  imagined(texts: Map<string, string>): Project {
    const project = new Project(this.root, this.prefix, this.files, this.noGit, this.decode);
    for (const [file, text] of [...this.texts, ...texts]) project.texts.set(file, text);
    return project;
  }

  /** A folder as a project of its own, even if it lies in a repository. */
  static async openAlone(dir: string, decode: (bytes: Buffer) => string): Promise<Project> {
    const project = await Project.open(dir, decode);
    const here = realPath(dir);
    return project.prefix ? new Project(here, '', walk(here), 'it is a folder of another repository', decode) : project;
  }

  has(file: string): boolean {
    return this.known.has(file);
  }

  /** Where `name` is: in the audited folder, or failing that in the nearest folder above it. */
  nearest(name: string): string | undefined {
    const folders = this.prefix.split('/').map((_, at, parts) =>
      parts
        .slice(0, at)
        .map((part) => `${part}/`)
        .join(''),
    );
    return folders
      .reverse()
      .map((folder) => folder + name)
      .find((file) => this.has(file));
  }

  /** With LF line ends. Throws Unreadable. */
  read(file: string): string {
    const text = this.texts.get(file) ?? this.load(file);
    this.texts.set(file, text);
    if (text instanceof Unreadable) throw text;
    return text;
  }

  /** Throws Unreadable. */
  readBytes(file: string): Buffer {
    try {
      return this.bytesOf(file);
    } catch (error) {
      throw unreadable(file, error);
    }
  }

  /** The file as the last commit has it, or as it is now if no commit has it. */
  async readCommitted(file: string): Promise<string> {
    if (this.noGit || !(await this.isChanged(file))) return this.read(file);
    const shown = await git(this.root, ['show', `HEAD:${file}`]);
    return 'output' in shown ? this.textOf(Buffer.from(shown.output)) : this.read(file);
  }

  async isChanged(file: string): Promise<boolean> {
    if (this.noGit) return false;
    const status = await (this.status ??= git(this.root, ['status', '--porcelain', '-z', '--no-renames', '-uall']));
    return 'output' in status && status.output.split('\0').some((entry) => entry.slice(3) === file);
  }

  private textOf(bytes: Buffer): string {
    return this.decode(bytes).replace(/\r\n?/g, '\n');
  }

  private load(file: string): string | Unreadable {
    try {
      const text = this.textOf(this.bytesOf(file));
      // eslint-disable-next-line no-control-regex
      if (/\0|(?:[\x01-\x08\x0e-\x1a][^]{0,40}){4}/.test(text.slice(0, 8000))) throw new Error('it is binary');
      return text;
    } catch (error) {
      return unreadable(file, error);
    }
  }

  private bytesOf(file: string): Buffer {
    const path = realpathSync(join(this.root, file));
    if (!path.startsWith(this.root + sep)) throw new Error('it is a symlink that leaves the project');
    if (!statSync(path).isFile()) throw new Error('it is no regular file');
    return readBytes(path, LOCKFILE.test(file) ? LIMITS.lockfileBytes : LIMITS.projectFileBytes);
  }
}

function walk(root: string): string[] {
  const [files, folders]: [string[], string[]] = [[], ['']];
  for (const folder of folders) {
    if (files.length + folders.length > LIMITS.projectFiles)
      throw new Unreadable(`The folder has over ${LIMITS.projectFiles} files, and is no git repository.`);
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (NEVER_OURS.test(entry.name)) continue;
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else files.push(folder + entry.name);
      }
    } catch {
      // A folder that may not be listed holds nothing that a user of the project could see.
    }
  }
  return files.sort();
}

/** What `work` gives. If a file stops it, the cause goes to `gaps`. */
export async function orGap<T>(gaps: string[], work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (!gaps.includes(error.message)) gaps.push(error.message);
    return undefined;
  }
}
