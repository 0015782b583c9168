// What the rules of the release probes share.

import type { Fault, Overrun, Registry, ServerFault, Trial } from '../../model/release';
import type { Judgement } from '../../model/rule';
import { listed } from '../text/wording';

/** What each registry calls a release that its maintainer has taken back. */
export const WITHDRAWN: Record<Registry, string> = { npm: 'deprecated', pypi: 'yanked' };

export const judgeFaults = ({ examined, faults }: Trial, ...kinds: Fault['kind'][]): Judgement => ({
  examined,
  findings: faults
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ subject, message, evidence, severity }) => ({ subject, message, evidence, severity })),
});

export const judgeServerFaults = (
  { examined, faults }: { examined: number; faults: ServerFault[] },
  lead: string,
): Judgement => ({
  examined,
  findings: faults.map(({ rule, severity, subjects, message, evidence }) => ({
    subject: rule,
    severity,
    message: `${lead} breaks ${rule} in ${listed(subjects)}.`,
    evidence: `${subjects[0]}: ${message}\n${evidence}`,
  })),
});

export const describeRange = ({ dependency, range }: Pick<Overrun, 'dependency' | 'range'>): string =>
  `${dependency} ${range || '(any version)'}`;
