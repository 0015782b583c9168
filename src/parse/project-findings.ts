// What the rules of one project probe share.

import type { Facts } from '../model/facts';
import type { BrokenClaim, LockProblem, Section, Translation } from '../model/project';
import type { Found, Judgement } from '../model/rule';
import { judgeEach } from '../model/rule';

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

/** Judges the sections that both documents have. A finding lies in the translation. */
export const judgeSections = (
  translations: Translation[],
  judge: (pair: Pair, translation: Translation) => Omit<Found, 'subject'> | undefined,
): Judgement =>
  judgeEach(translations, (translation) =>
    translation.sections.flatMap(({ base, translated }) => {
      const found = base && translated && judge({ base, translated }, translation);
      return found
        ? { subject: translation.file, file: translation.file, line: translated.line, key: base.title, ...found }
        : [];
    }),
  );

export const titleOf = ({ title }: Section): string => (title ? `"${title}"` : 'the opening');
