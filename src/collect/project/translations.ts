import { git } from '../../io/git';
import { orGap, type Project } from '../../io/project';
import { type Facts, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Translation } from '../../model/project';
import { AS_FOLDER, ENDS_IN_A_WORD, IN_NAME, TRANSLATION_FOLDER } from '../../parse/docs/languages';
import { aligned, sectionsOf } from '../../parse/docs/sections';
import { markdownOf } from './markdown';

const NONE = 'No document has a translation.';

const NO_MANUAL = /(?:^|\/)(?:tests?|fixtures?|__tests__)\/|(?:^|\/)change-?log[^/]*$/i;

/** The files of which `file` may be a translation, the likeliest first. */
function basesOf(project: Project, file: string): string[] {
  const path = file.slice(project.prefix.length);
  if (!path.endsWith('.md') || NO_MANUAL.test(path) || ENDS_IN_A_WORD.test(path)) return [];
  const plain = path.replace(IN_NAME, '').replace(AS_FOLDER, '');
  if (plain === path) return [];
  const english = [path.replace(IN_NAME, '.en'), path.replace(AS_FOLDER, 'en/')];
  return [plain, plain.replace(TRANSLATION_FOLDER, ''), ...english, plain.replace(/^docs?\/(?=readme)/i, '')]
    .map((each) => project.prefix + each)
    .filter((each) => each !== file && project.has(each));
}

/** docs/de/README.md may translate README.md or docs/README.md: the one of its own length is taken. */
async function pairsIn(project: Project): Promise<Pick<Translation, 'base' | 'file'>[]> {
  const headingsIn = async (file: string): Promise<number> =>
    (await orGap([], () => markdownOf(project, file)))?.filter(({ kind }) => kind === 'heading').length ?? 0;
  const pairs: Pick<Translation, 'base' | 'file'>[] = [];
  for (const file of project.own) {
    const bases = basesOf(project, file);
    if (bases.length === 0) continue;
    const [own = 0, ...theirs] = await Promise.all([file, ...bases].map(headingsIn));
    const distances = theirs.map((count) => Math.abs(count - own));
    const base = bases[distances.indexOf(Math.min(...distances))];
    if (base) pairs.push({ base, file });
  }
  return pairs;
}

export async function translations(project: Project): Promise<Measured<Translation[]>> {
  const [found, gaps]: [Translation[], string[]] = [[], []];
  for (const pair of await pairsIn(project)) {
    const [base, translated] =
      (await orGap(gaps, () => [pair.base, pair.file].map((file) => sectionsOf(markdownOf(project, file))))) ?? [];
    if (!base || !translated) continue;
    if (Math.max(base.length, translated.length) > LIMITS.sections)
      gaps.push(`${pair.base} or ${pair.file} has over ${LIMITS.sections} sections, and they were not compared.`);
    else found.push({ ...pair, sections: aligned(base, translated) });
  }
  return found.length + gaps.length > 0 ? measured(found, gaps) : skipped(NONE);
}

export async function translationLag(project: Project): Promise<Measured<Facts['translationLag']>> {
  const pairs = await pairsIn(project);
  if (pairs.length === 0) return skipped(NONE);
  if (project.noGit) return unmeasured(`Without a history, a translation's lag cannot be told (${project.noGit}).`);
  const files = pairs.flatMap(({ base, file }) => [base, file]);
  const log = ['log', '-c', '-z', '--topo-order', '--name-only', '--format=%x01%p%x00%h %s'];
  const [shallow, history] = await Promise.all([
    git(project.root, ['rev-parse', '--is-shallow-repository']),
    git(project.root, ['--literal-pathspecs', ...log, '--', ...new Set(files)]),
  ]);
  if ('output' in shallow && shallow.output.trim() === 'true')
    return unmeasured('The clone is shallow; set fetch-depth: 0.');
  if ('problem' in history) return unmeasured(`The history could not be read: ${history.problem}`);
  const commits = history.output.split('\x01').map((entry) => {
    const [parents = '', title = '', ...changed] = entry.split(/\0\n?/);
    return { isMerge: parents.includes(' '), title, changed };
  });
  return measured(
    pairs.map((pair) => {
      const last = commits.findIndex(({ changed }) => changed.includes(pair.file));
      const since = commits.slice(0, Math.max(0, last));
      return {
        ...pair,
        commits: since
          .filter(({ isMerge, changed }) => !isMerge && changed.includes(pair.base))
          .map(({ title }) => title),
      };
    }),
  );
}
