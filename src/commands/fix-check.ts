// The command that a brief ends with: how it is spelt, and what it does.

import { join } from 'shlex';
import { findingWith } from '../fix/choose';
import type { Options } from '../model/options';
import type { Outcome } from '../model/outcome';
import { groupOf } from '../model/probes';
import { PRODUCT } from '../model/product';
import { EXIT_CODES, type Finding, type Report } from '../model/report';
import type { Given } from '../options/given';
import { offeredAs } from '../options/table';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { gapsOf } from '../report/outline';
import { told } from './command';

/** They choose the rules, or say what becomes of a report. */
const NOT_REPEATED = ['only', 'skip', 'format', 'output', 'badge', 'fail-on', 'min-score'];

/** It repeats the options that say what to audit. A variable is passed on by its name, and other secrets are masked. */
export function checkCommand({ rule, fingerprint }: Finding, given: Given, report: Report, options: Options): string {
  const masked = (text: string): string =>
    maskCredentials(maskValues(text, options.secrets), options.tuning.patterns.secret);
  const repeated = offeredAs('flag').flatMap(({ name, type, commands }) => {
    const value = commands || NOT_REPEATED.includes(name) ? undefined : given.get(name)?.value;
    if (value === undefined) return [];
    if (type === 'switch') return value ? `--${name}` : `--${name}=false`;
    const words = [value]
      .flat()
      .map((word) => (name === 'env' ? String(word).replace(/=[^]*/, '') : masked(String(word))));
    const values = type === 'command' ? [join(words)] : type === 'names' ? [words.join()] : words;
    return values.flatMap((text) => (text.startsWith('--') ? `--${name}=${text}` : [`--${name}`, text]));
  });
  // A project's rule sees the server only if that runs anyway, and would else pass for want of it.
  const only = report.server && groupOf(rule) === 'project' ? `${rule},protocol/handshake` : rule;
  return join([PRODUCT.name, 'fix', '--check', '--fingerprint', fingerprint, '--only', only, ...repeated]);
}

/** Green only if the rules saw everything, and the finding is neither there nor silenced. */
export function checked(report: Report, fingerprint: string, given: Given): Outcome {
  const answer = (state: string, exitCode: number, lines: string[], finding?: Finding): Outcome => ({
    stdout: told(given, { fingerprint, state, finding, notMeasured: gaps }, lines),
    exitCode,
  });
  const gaps = gapsOf(report).map(({ reason }) => reason);
  const [finding, silenced] = [report.findings, report.suppressed].map((list) => findingWith(list, fingerprint));
  if (finding) return answer('present', 1, [`${fingerprint} is still there.`, `  | ${finding.message}`], finding);
  if (silenced) return answer('suppressed', 1, [`${fingerprint} is suppressed, and not fixed.`], silenced);
  if (report.score !== null && gaps.length === 0) return answer('gone', 0, [`${fingerprint} is gone.`]);
  return answer('unknown', EXIT_CODES.INCOMPLETE, [
    `${fingerprint} was not found, but not all could be measured. ${report.reason}`,
    ...gaps.map((reason) => `  | ${reason}`),
  ]);
}
