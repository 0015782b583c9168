import { causeOf, exists, obstacleTo, readKept, writeAtomically } from '../io/files';
import { UsageError } from '../model/errors';
import { BUDGET_VERSION, type BudgetLimits, type BudgetState } from '../model/graded';
import { budgetIn } from '../parse/stored';
import { counted, figure } from '../parse/text/wording';

/** The token ceilings and the breaker. Its file is read before each change, since other runs may share it. */
export class Budget {
  /** In this run. */
  spent = 0;

  /** Throws a UsageError if the file is damaged, is newer, or cannot be written. */
  constructor(
    private readonly limits: BudgetLimits,
    private readonly now: () => Date = () => new Date(),
  ) {
    const obstacle = obstacleTo(limits.file);
    if (obstacle) throw new UsageError(`${limits.file} cannot be written: ${obstacle}.`);
    this.state();
  }

  state(): BudgetState {
    const { file } = this.limits;
    const day = this.now().toISOString().slice(0, 10);
    const kept = exists(file) ? budgetIn(readKept(file), file) : { day, tokens: 0, failures: 0 };
    return kept.day < day ? { ...kept, day, tokens: 0 } : kept;
  }

  /** Books the most that a request can cost, so that a run that is killed has paid. Or says why it may not be sent. */
  reserve(most: number): string | undefined {
    const { perRun, perDay, cooldownSeconds } = this.limits;
    const state = this.state();
    const retryAt = new Date(Date.parse(state.openedAt ?? '') + cooldownSeconds * 1000);
    if (this.now() < retryAt)
      return `The breaker is open after ${counted(state.failures, 'failure')} of the grader, until ${retryAt.toISOString()}.`;
    const over = (span: string, ceiling: number, spent: number): string =>
      `The ceiling of ${counted(ceiling, 'token')} a ${span} leaves no room: ${figure(spent)} are spent.`;
    if (this.spent + most > perRun) return over('run', perRun, this.spent);
    if (state.tokens + most > perDay) return over('day', perDay, state.tokens);
    this.keep({ ...state, tokens: state.tokens + most });
    this.spent += most;
    return undefined;
  }

  /** Puts what a request cost in the place of what was reserved. One verdict closes the breaker. */
  settle(reserved: number, cost: number, gaveVerdict: boolean): void {
    const state = this.state();
    const failures = gaveVerdict ? 0 : state.failures + 1;
    this.spent += cost - reserved;
    this.keep({
      day: state.day,
      tokens: Math.max(0, state.tokens + cost - reserved),
      failures,
      openedAt: failures >= this.limits.threshold ? this.now().toISOString() : undefined,
    });
  }

  private keep(state: BudgetState): void {
    const { file } = this.limits;
    try {
      writeAtomically(file, `${JSON.stringify({ schemaVersion: BUDGET_VERSION, ...state }, null, 2)}\n`);
    } catch (error) {
      throw new UsageError(`${file} could not be written: ${causeOf(error)}.`);
    }
  }
}
