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
  const ask = async (...args: string[]): Promise<string | undefined> => {
    const outcome = await git(project.root, ['--literal-pathspecs', ...args]);
    return 'output' in outcome ? outcome.output.trim() : undefined;
  };
  if ((await ask('rev-parse', '--is-shallow-repository')) === 'true')
    return unmeasured('The clone is shallow; set fetch-depth: 0.');
  const [lags, gaps]: [Facts['translationLag'], string[]] = [[], []];
  for (const pair of pairs) {
    const last = await ask('log', '-1', '--format=%H', '--', pair.file);
    const since = last ? await ask('log', '--no-merges', '--format=%h %s', `${last}..HEAD`, '--', pair.base) : last;
    if (since === undefined) gaps.push(`The history of ${pair.file} could not be read.`);
    else lags.push({ ...pair, commits: since.split('\n').filter(Boolean) });
  }
  return measured(lags, gaps);
}
