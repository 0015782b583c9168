import type { BudgetLimits, Check, CheckResult, GradedReport, Grader, Planned } from '../model/graded';
import { LIMITS } from '../model/limits';
import type { Options } from '../model/options';
import { PRODUCT } from '../model/product';
import { secretsInValue } from '../options/secrets';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { clip, counted, figure, opening } from '../parse/text/wording';
import { Budget } from './budget';
import { askGrader } from './grader';
import { judge } from './promptfoo';
import { record } from './record';

type Mask = (text: string) => string;

/** Records the server, has promptfoo judge that, and gives a report with no secret in it. */
export async function grade(
  options: Options,
  grading: { grader: Grader; limits: BudgetLimits } | undefined,
  progress: (step: string) => void,
): Promise<GradedReport> {
  const paid = grading && { ...grading.grader, budget: new Budget(grading.limits) };
  const secrets = [...options.secrets, ...(paid?.key ? secretsInValue('GRADER_API_KEY', paid.key) : [])];
  const mask: Mask = (text) => maskCredentials(maskValues(text, secrets), options.tuning.patterns.secret);

  const { planned, leftOut, unreachable } = await record(options, paid !== undefined, progress);
  const ready = planned.map((each) => fitForGrader(each, mask));
  const checks = ready.filter((each) => 'assertion' in each);
  progress('Waiting for promptfoo');
  const asking = paid && { model: paid.model, ask: (body: string) => askGrader(paid, paid.budget, body) };
  const judgements = checks.length > 0 ? await judge(checks, asking) : [];
  const judged = new Map(checks.map((check, at) => [check, judgements[at]]));

  const clean: Mask = (text) => clip(mask(text), LIMITS.evidenceChars);
  const results = ready.map((each): CheckResult => {
    const { status, reason } = ('assertion' in each ? judged.get(each) : each) as CheckResult;
    const evidence = status === 'failed' ? opening(mask((each as Check).output), 600) : undefined;
    return {
      source: each.source,
      subject: clean(each.subject),
      name: clean(each.name),
      status,
      reason: clean(reason),
      evidence,
    };
  });
  const count = (wanted: CheckResult['status']): number => results.filter(({ status }) => status === wanted).length;
  const totals = { passed: count('passed'), failed: count('failed'), unmeasured: count('unmeasured') };
  const state = paid?.budget.state();
  return {
    schemaVersion: 1,
    kind: 'graded',
    tool: PRODUCT,
    profile: paid ? 'graded' : 'keyless',
    ...(unreachable === undefined ? verdictOf(totals) : { verdict: 'UNREACHABLE', reason: clean(unreachable) }),
    totals,
    grader:
      paid && state
        ? {
            provider: paid.provider,
            tokens: paid.budget.spent,
            tokensToday: state.tokens,
            breaker: state.openedAt ? 'open' : 'closed',
          }
        : null,
    checks: results,
    leftOut: leftOut.map(({ subject, reason }) => ({ subject: clean(subject), reason })),
  };
}

/** What leaves the machine is masked. It is never cut, since a pass on a part would say nothing of the rest. */
function fitForGrader(planned: Planned, mask: Mask): Planned {
  if (!('assertion' in planned) || planned.assertion.type !== 'llm-rubric') return planned;
  const { source, subject, name, output } = planned;
  if (output.length <= LIMITS.gradedChars) return { ...planned, output: mask(output) };
  const reason = `Its text is over the limit of ${counted(LIMITS.gradedChars, 'character')} for a grader.`;
  return { source, subject, name, status: 'unmeasured', reason };
}

function verdictOf({ passed, failed, unmeasured }: GradedReport['totals']): Pick<GradedReport, 'verdict' | 'reason'> {
  if (passed + failed + unmeasured === 0) return { verdict: 'INCOMPLETE', reason: 'There was nothing to check.' };
  return {
    verdict: failed > 0 ? 'FAIL' : unmeasured > 0 ? 'INCOMPLETE' : 'PASS',
    reason: `${figure(passed)} passed, ${figure(failed)} failed, ${figure(unmeasured)} unmeasured.`,
  };
}
