import { posix } from 'node:path';
import { git } from '../../io/git';
import type { Project } from '../../io/project';
import { LIMITS } from '../../model/limits';
import type { Citation } from '../../parse/docs/citations';

/** Folders whose names say that a path is the project's own, even if there is no such folder. */
const USUAL_FOLDERS = /^(?:src|tests?|__tests__|docs?|scripts|examples|lib|bin|assets|\.github)$/;
const BUILD_OUTPUT =
  /(?:^|\/)(?:dist|build|out|target|node_modules|\.?venv|coverage|htmlcov|__pycache__)(?:\/|$)|(?:^|\/)\.env(?:\.local)?$|\.log$/;

/** Every file and folder of the repository, for finding a cited path among them. */
export class PathIndex {
  private readonly all = new Set<string>(['.']);
  private readonly byName = new Map<string, string[]>();

  constructor(private readonly project: Project) {
    // An accent may be one character or two, in a document and on the disk.
    for (const file of project.files) {
      for (let path = file.normalize(); !this.all.has(path); path = posix.dirname(path)) {
        this.all.add(path);
        const twins = this.byName.get(posix.basename(path)) ?? [];
        this.byName.set(posix.basename(path), twins);
        twins.push(path);
      }
    }
  }

  /** Where a citation points, from the repository's root. */
  placeOf({ text, form }: Citation, document: string): string {
    const from = text.startsWith('/') ? '.' : form === 'link' ? posix.dirname(document) : this.project.prefix;
    return posix.join(from, text).replace(/(?<=.)\/$/, '');
  }

  has(citation: Citation, document: string): boolean {
    if (this.all.has(this.placeOf(citation, document))) return true;
    const path = posix.normalize(citation.text).replace(/\/$/, '');
    return citation.form !== 'link' && this.namedLike(path).some((each) => `/${each}`.endsWith(`/${path}`));
  }

  /** Below a submodule or a linked folder, which git lists as one file. */
  isOutOfSight(path: string): boolean {
    const parts = path.split('/');
    return parts.some((_, at) => at > 0 && this.project.has(parts.slice(0, at).join('/')));
  }

  /** Where a file of this name is, unless every folder may have one. */
  movedTo(path: string): string | undefined {
    return /(?:^|\/)(?:readme|index|__init__)\.\w+$/i.test(path) ? undefined : this.namedLike(path)[0];
  }

  private namedLike(path: string): string[] {
    return this.byName.get(posix.basename(path)) ?? [];
  }

  /** "and/or", "owner/repo.js" and the reader's "report.pdf" are no claims about this repository. */
  isOurs(citation: Citation, document: string): boolean {
    const { form, text } = citation;
    if (this.placeOf(citation, document).startsWith('../')) return false;
    if (form === 'link' || form === 'tree') return true;
    const [top = '', ...below] = text.replace(/^\.\//, '').split('/');
    if (below.length === 0)
      return form === 'command'
        ? /\.(?:py|[cm]?[jt]s|sh|txt|example|sample|template)$/.test(top)
        : /^(?:CONTRIBUTING|SECURITY|CHANGELOG|README|LICENSE|CODE_OF_CONDUCT)\b.*\.md$/.test(top);
    return (
      USUAL_FOLDERS.test(top) ||
      this.namedLike(top).some((path) => !this.project.has(path)) ||
      (form === 'command' && /\.\w+$/.test(text))
    );
  }

  /** Those of `paths` that are build output, or that git ignores. */
  async ignored(paths: string[]): Promise<Set<string>> {
    const asked = paths
      .filter((path) => !path.startsWith('../') && !this.isOutOfSight(path))
      .slice(0, LIMITS.ignoredPaths)
      .flatMap((path) => [path, `${path}/`]);
    const outcome =
      this.project.noGit || asked.length === 0
        ? undefined
        : await git(this.project.root, ['-c', 'core.quotePath=false', 'check-ignore', '--no-index', '--', ...asked]);
    const listed =
      outcome && 'output' in outcome ? outcome.output.split('\n').map((path) => path.replace(/\/$/, '')) : [];
    return new Set([...listed, ...paths.filter((path) => BUILD_OUTPUT.test(path))]);
  }
}
