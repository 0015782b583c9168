// What a comment or an issue remembers of the report that it shows, in a line that readers do not see.

import { arrayOf, objectOf, stringsOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { probeOf } from '../model/probes';
import type { Finding, Report } from '../model/report';
import { digestOf } from '../parse/canonical';
import { clip } from '../parse/text/wording';

export interface Remembered {
  fingerprint: string;
  rule: string;
  subject: string;
}

export interface Memory {
  /** The verdict and the score. */
  standing: string;
  findings: Remembered[];
  /** There were more findings than it holds. */
  isCut: boolean;
  /** Digests of the gaps that there were beside those findings. */
  gaps: string[];
}

const SUBJECT_CHARS = 40;
const MOST_GAPS = 50;
const LINE = /^<!-- mcp-steward:memory (\{.*\}) -->\r?$/m;

export const memoryOf = (standing: string, findings: Remembered[], { probes }: Pick<Report, 'probes'>): Memory => ({
  standing,
  findings: findings.slice(0, LIMITS.rememberedFindings),
  isCut: findings.length > LIMITS.rememberedFindings,
  gaps: probes.flatMap(({ gaps }) => gaps.map(({ reason }) => digestOf(reason))).slice(0, MOST_GAPS),
});

/** A subject is audited text, so it is encoded: nothing in it can end the comment. */
export function memoryLine({ findings, ...rest }: Memory): string {
  const encoded = (subject: string): string =>
    Buffer.from(clip(subject, SUBJECT_CHARS)).subarray(0, 60).toString('base64');
  const entries = findings.map(({ fingerprint, rule, subject }) => `${fingerprint} ${rule} ${encoded(subject)}`);
  return `<!-- mcp-steward:memory ${JSON.stringify({ ...rest, findings: entries })} -->`;
}

/** Nothing if a person has edited it away. */
export function memoryIn(body: string | null | undefined): Memory | undefined {
  try {
    const { standing, findings, isCut, gaps } = objectOf(JSON.parse(LINE.exec(body ?? '')?.[1] ?? ''));
    return {
      standing: /^[\w ,/()]*$/.test(textOf(standing)) ? textOf(standing) : '',
      findings: arrayOf(findings).flatMap((entry) => {
        const [, fingerprint, rule, subject = ''] = /^(\w+) ([\w-]+\/[\w-]+) (.*)$/.exec(textOf(entry)) ?? [];
        return fingerprint && rule ? { fingerprint, rule, subject: Buffer.from(subject, 'base64').toString() } : [];
      }),
      isCut: isCut === true,
      gaps: stringsOf(gaps).filter((digest) => /^\w+$/.test(digest)),
    };
  } catch {
    return undefined;
  }
}

/** Whether this report would show the finding, were it still there. A gap that was there beside it hid nothing. */
function wasLookedFor({ rule, subject }: Remembered, memory: Memory, report: Report): boolean {
  const probe = report.probes.find(({ id }) => id === probeOf(rule));
  return (
    (probe?.status === 'clean' || probe?.status === 'findings') &&
    !probe.unselected?.includes(rule) &&
    !Object.hasOwn(report.omitted, rule) &&
    !probe.leftOut?.some((entry) => clip(entry.subject, SUBJECT_CHARS) === subject) &&
    probe.gaps.every(({ reason }) => memory.gaps.includes(digestOf(reason)))
  );
}

export interface Difference {
  fresh: Finding[];
  fixed: Remembered[];
  suppressed: Remembered[];
  /** Not found, and not looked for either. */
  unknown: Remembered[];
}

export function differenceOf(memory: Memory, findings: Finding[], report: Report): Difference {
  const among = (list: Remembered[]): ((entry: Remembered) => boolean) => {
    const fingerprints = new Set(list.map(({ fingerprint }) => fingerprint));
    return ({ fingerprint }) => fingerprints.has(fingerprint);
  };
  const [wasThere, isThere, isSuppressed] = [among(memory.findings), among(findings), among(report.suppressed)];
  const absent = memory.findings.filter((entry) => !isThere(entry));
  const open = absent.filter((entry) => !isSuppressed(entry));
  return {
    fresh: findings.slice(0, memory.isCut ? memory.findings.length : Infinity).filter((finding) => !wasThere(finding)),
    fixed: open.filter((entry) => wasLookedFor(entry, memory, report)),
    suppressed: absent.filter(isSuppressed),
    unknown: open.filter((entry) => !wasLookedFor(entry, memory, report)),
  };
}
