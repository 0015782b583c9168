import { git } from '../../io/git';
import { orGap, type Project } from '../../io/project';
import { type Facts, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Translation } from '../../model/project';
import { AS_FOLDER, IN_NAME, TRANSLATION_FOLDER } from '../../parse/docs/languages';
import { aligned, sectionsOf } from '../../parse/docs/sections';
import { markdownOf } from './markdown';

const NONE = 'No document has a translation.';

function pairsIn(project: Project): Pick<Translation, 'base' | 'file'>[] {
  return project.own.flatMap((file) => {
    const path = file.slice(project.prefix.length);
    if (!path.endsWith('.md') || /(?:^|\/)(?:tests?|fixtures?|__tests__)\//.test(path)) return [];
    const plain = path.replace(IN_NAME, '').replace(AS_FOLDER, '');
    const english = [path.replace(IN_NAME, '.en'), path.replace(AS_FOLDER, 'en/')];
    const candidates =
      plain === path
        ? []
        : [plain, plain.replace(TRANSLATION_FOLDER, ''), ...english, plain.replace(/^docs?\/(?=readme)/i, '')];
    const base = candidates.map((each) => project.prefix + each).find((each) => each !== file && project.has(each));
    return base ? { base, file } : [];
  });
}

export async function translations(project: Project): Promise<Measured<Translation[]>> {
  const [found, gaps]: [Translation[], string[]] = [[], []];
  for (const pair of pairsIn(project)) {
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
  const pairs = pairsIn(project);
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
