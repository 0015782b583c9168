import type { Options, Suppression } from '../model/options';
import type { Finding, IdleSuppression, SuppressedFinding } from '../model/report';
import type { Rule } from '../model/rule';
import { rulesNamed } from './select';

export interface Sifted {
  findings: Finding[];
  suppressed: SuppressedFinding[];
  idleSuppressions: IdleSuppression[];
}

/** Checks the suppressions' rule names at once, and gives the function that applies them. */
export function suppressor(
  { suppressions, now }: Options,
  all: readonly Rule[],
): (findings: Finding[], judgedRules: string[]) => Sifted {
  const entries = suppressions.map((entry) => ({
    ...entry,
    ids: rulesNamed(entry.rule, all).map(({ id }) => id),
    expired: entry.expires !== undefined && entry.expires < now,
  }));
  return (found, judgedRules) => {
    const sifted: Sifted = { findings: [], suppressed: [], idleSuppressions: [] };
    const used = new Set<Suppression>();
    for (const finding of found) {
      const matching = entries.filter(
        (entry) => !entry.expired && entry.ids.includes(finding.rule) && covers(entry, finding),
      );
      for (const entry of matching) used.add(entry);
      if (matching[0]) sifted.suppressed.push({ ...finding, reason: matching[0].reason, expires: matching[0].expires });
      else sifted.findings.push(finding);
    }
    // One for a rule that did not run is not known to be idle.
    sifted.idleSuppressions = entries
      .filter((entry) => !used.has(entry) && entry.ids.some((id) => judgedRules.includes(id)))
      .map(({ rule, subject, reason, expires, expired }) => ({
        rule: rule.name,
        subject,
        reason,
        expires,
        state: expired ? 'expired' : 'unused',
      }));
    return sifted;
  };
}

const covers = ({ subject, fingerprint }: Suppression, finding: Finding): boolean =>
  (fingerprint === undefined || fingerprint === finding.fingerprint) &&
  (subject === undefined || matchesGlob(subject, finding.subject));

/** `*` stands for any run of characters. Not a regular expression, which a long subject could stall. */
function matchesGlob(glob: string, text: string): boolean {
  const [first = '', ...rest] = glob.split('*');
  const last = rest.pop();
  if (last === undefined) return glob === text;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}
