import type { Commit } from '../../model/release';

/** What a fix may be about without changing what users run. */
const UPKEEP =
  /^(?:the |an? )?(?:ci|cd|docs?|documentation|readme|changelog|tests?|lint\w*|format\w*|typos?|workflows?|badges?|links?|ruff|mypy|deps-dev)\b/i;

/** By its message: Conventional Commits, or plain English. */
export function kindOf({ subject, body }: Commit): 'breaking' | 'fix' | 'other' {
  if (/^\w+(?:\([^)]*\))?!:/.test(subject) || /^BREAKING[ -]CHANGE\b/m.test(`${subject}\n${body}`)) return 'breaking';
  const [isFix, scope = '', rest = ''] =
    /^(?:(?:bug|hot)?fix(?:e[sd])?|security)\b(?:\(([^)]*)\))?:?\s*(.*)/i.exec(subject) ?? [];
  return isFix && !UPKEEP.test(scope) && !UPKEEP.test(rest) ? 'fix' : 'other';
}
