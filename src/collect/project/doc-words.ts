import { TEST } from '../../ecosystems/sources';
import { type Project, Unreadable } from '../../io/project';
import { LIMITS } from '../../model/limits';
import { escapedForRegExp } from '../../parse/text/lines';

const NO_TEXT =
  /\.(?:mdx?|markdown|png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|tgz|whl|woff2?|ttf|mp[34]|mov|wasm|xlsx?|docx?|sqlite3?|db|parquet|pyc|mcpb|dxt)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|[\w.]*\.lockb?|go\.sum)$/i;
const CODE = /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|cs|rb|php|swift|sh)$/;

/** The text of every file that is not Markdown, for finding a cited name in it. */
export class WordIndex {
  private readonly texts: string[] = [];
  private readonly product: string[] = [];
  /** The code that could not be read, in which a missing name might stand. */
  readonly unread: string[] = [];

  /** `libraries` are the folders of the workspace's packages that the project depends on. */
  constructor(project: Project, libraries: string[]) {
    const own = new Set(project.own);
    // The workspace's other projects are apart; what stands above the project, or is nested in it, may be its own.
    const isNear = (file: string): boolean =>
      [project.prefix, ...libraries].some((folder) => file.startsWith(folder)) ||
      !file.includes('/') ||
      file.startsWith('.github/');
    const rank = (file: string): number => Number(!own.has(file)) * 2 + Number(!CODE.test(file));
    let room: number = LIMITS.projectTextBytes;
    for (const file of project.files
      .filter((each) => isNear(each) && !NO_TEXT.test(each))
      .sort((a, b) => rank(a) - rank(b))) {
      try {
        if (room < 0) throw new Unreadable(`${file} was not read: the project's text is over the limit.`);
        const text = project.read(file);
        room -= text.length;
        this.texts.push(text);
        if (!TEST.test(file.slice(file.startsWith(project.prefix) ? project.prefix.length : 0)))
          this.product.push(text);
      } catch (error) {
        if (CODE.test(file) && error instanceof Unreadable) this.unread.push(error.message);
      }
    }
  }

  private matches(pattern: RegExp): boolean {
    return this.texts.some((text) => pattern.test(text));
  }

  /** As a whole word. */
  has(word: string, texts = this.texts): boolean {
    const pattern = new RegExp(`(?<![A-Za-z\\d_])${escapedForRegExp(word)}(?![A-Za-z\\d_])`);
    return texts.some((text) => text.includes(word) && pattern.test(text));
  }

  hasOutsideTests(word: string): boolean {
    return this.has(word, this.product);
  }

  /** A prefix that the code has as a string, and a rest that it has as a name, as settings libraries join them. */
  isBuiltFromPrefix(name: string): boolean {
    const words = name.split(/[_-]+/);
    const isVariable = name === name.toUpperCase();
    return words.slice(1).some((_, at) => {
      const [prefix, rest] = [words.slice(0, at + 1).join('[_-]+'), words.slice(at + 1)];
      const isPrefix = new RegExp(
        `["'\`]${prefix}(?:[_-]+(?:["'\`]|\\$?\\{)${isVariable || rest.length > 1 ? '|["\'`]' : ''})`,
        'i',
      );
      return (
        this.matches(isPrefix) &&
        this.matches(new RegExp(`(?<![A-Za-z\\d])${rest.join('[_.-]*')}(?![A-Za-z\\d_])`, 'i'))
      );
    });
  }

  /** A settings class reads the variable that is named like its field. */
  isSettingsField(name: string): boolean {
    const field = new RegExp(`^\\s+${name.toLowerCase()}\\s*:`, 'm');
    return this.texts.some((text) => text.includes('BaseSettings') && field.test(text));
  }

  /** A name in the code that starts with this one, or is this one but for its separators. */
  nearest(word: string): string | undefined {
    const pattern = new RegExp(`["'\`](${word.split(/[_-]/).map(escapedForRegExp).join('_?')}(?:_\\w{1,20})?)["'\`]`);
    return this.texts.map((text) => pattern.exec(text)?.[1]).find(Boolean);
  }
}
