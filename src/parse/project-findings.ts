// What the rules of one project probe share.

import type { Facts } from '../model/facts';
import { LIMITS } from '../model/limits';
import type { BrokenClaim, LockProblem, Section, Translation } from '../model/project';
import type { Found, Judgement } from '../model/rule';
import { judgeEach } from '../model/rule';
import { overlap } from './docs/sections';

export function judgeLocks(
  { examined, problems, updates }: Facts['locks'],
  kind: LockProblem['kind'],
  describe: (problem: LockProblem) => Pick<Found, 'message' | 'evidence'>,
): Judgement {
  const findings = problems
    .filter((problem) => problem.kind === kind)
    .map((problem): Found => {
      const { name, group, file, line } = problem;
      const fix = updates[file] && `Run ${updates[file]}, and commit the lockfile.`;
      return { subject: name, key: group, file, line, fix, ...describe(problem) };
    });
  return { examined, findings };
}

export function judgeDocClaims(
  { examined, broken, exempt }: Facts['docClaims'],
  kind: BrokenClaim['kind'],
  message: string,
  nearLead: string,
): Judgement {
  const findings = broken
    .filter((claim) => claim.kind === kind)
    .map(({ text, file, line, context, near }): Found => ({
      subject: text,
      file,
      line,
      message,
      evidence: near ? `${context}\n${nearLead}${near}` : context,
    }));
  return { examined, findings, leftOut: exempt };
}

type Pair = { base: Section; translated: Section };

const unpairedIn = ({ sections }: Translation): number =>
  sections.filter(({ base, translated }) => !base || !translated).length;

/** So many sections have no counterpart that naming each would bury the rest of the report. */
export const isOutgrown = (translation: Translation): boolean =>
  unpairedIn(translation) > Math.max(LIMITS.unpairedSections, translation.sections.length / 4);

/** The sections that both documents have. Where several are missing, a pair with little in common is only a guess. */
function surePairs(translation: Translation): Pair[] {
  const least = unpairedIn(translation) > 3 ? 0.4 : 0;
  return (isOutgrown(translation) ? [] : translation.sections).flatMap(({ base, translated }) =>
    base && translated && overlap(base, translated) >= least ? { base, translated } : [],
  );
}

/** A finding lies in the translation. */
export const judgeSections = (
  translations: Translation[],
  judge: (pair: Pair, translation: Translation) => Omit<Found, 'subject'> | undefined,
): Judgement =>
  judgeEach(translations, (translation) =>
    surePairs(translation).flatMap(({ base, translated }) => {
      const found = judge({ base, translated }, translation);
      return found
        ? { subject: translation.file, file: translation.file, line: translated.line, key: base.title, ...found }
        : [];
    }),
  );

export const titleOf = ({ title }: Section): string => (title ? `"${title}"` : 'the opening');
