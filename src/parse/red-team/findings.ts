import { type Attempt, RED_TEAM_VERSION, type RedTeam } from '../../model/red-team';
import type { Found, Judgement } from '../../model/rule';

type Shown = Pick<Found, 'message' | 'evidence' | 'severity'>;

/** One finding for each parameter, or with `perTool` each tool, from the first attempt that shows the fault. */
export function judgeAttempts(
  { attempts, leftOut }: RedTeam,
  judge: (attempt: Attempt) => Shown | undefined,
  perTool = false,
): Judgement {
  const findings = new Map<string, Found>();
  for (const attempt of attempts) {
    const { tool, parameter, pointer, sent } = attempt;
    const key = JSON.stringify([tool, perTool || parameter]);
    const shown = findings.has(key) ? undefined : judge(attempt);
    if (!shown) continue;
    const call = parameter ? `Sent as "${parameter}", from set ${RED_TEAM_VERSION}: ${sent}` : `Sent: ${sent}`;
    findings.set(key, {
      ...shown,
      subject: tool,
      pointer: perTool ? undefined : pointer,
      evidence: `${call}\n${shown.evidence}`,
    });
  }
  return { examined: new Set(attempts.map(({ tool }) => tool)).size, findings: [...findings.values()], leftOut };
}
