import { COLLECTORS, WHILE_WAITING } from '../collect';
import type { Collector, Context } from '../collect/collector';
import { messageOf, OWN_FAULT, UsageError } from '../model/errors';
import { type Facts, type Measured, measured, unmeasured } from '../model/facts';

export type Gathered = { [K in keyof Facts]?: Measured<Facts[K]> };

/** The collectors of `facts` and of all that those build on, in running order. */
export function collectorsFor(facts: readonly (keyof Facts)[]): Collector[] {
  const needed = new Set(facts);
  for (const { fact, needs, wants = [] } of COLLECTORS.toReversed()) {
    if (needed.has(fact)) for (const earlier of [...needs, ...wants]) needed.add(earlier);
  }
  return COLLECTORS.filter(({ fact }) => needed.has(fact));
}

/** What was measured. */
export function valuesOf(gathered: Gathered): Partial<Facts> {
  const values: Record<string, unknown> = {};
  for (const fact in gathered) {
    const state = gathered[fact as keyof Facts];
    if (state?.status === 'measured') values[fact] = state.value;
  }
  return values;
}

/** All of `needs` with their gaps, or the state of one that is missing. "Does not apply" outranks "could not tell". */
export function demand(
  gathered: Gathered,
  needs: readonly (keyof Facts)[],
  values = valuesOf(gathered),
): Measured<Facts> {
  const states = needs.map((fact) => gathered[fact] ?? unmeasured(`The fact "${fact}" was not collected.`));
  const missing =
    states.find((state) => state.status === 'skipped') ?? states.find((state) => state.status === 'unmeasured');
  const gaps = states.flatMap((state) => (state.status === 'measured' ? state.gaps : []));
  return missing ?? measured(values as Facts, [...new Set(gaps)]);
}

/** `onPause` hears what has been gathered when there is nothing to do but wait for the server. */
export async function gather(
  collectors: readonly Collector[],
  context: Context,
  progress: (step: string) => void,
  onPause: (gathered: Gathered) => void = () => {},
): Promise<Gathered> {
  const gathered: Gathered = {};
  const meanwhile = async (): Promise<void> => {
    await collect(collectors.filter((collector) => WHILE_WAITING.includes(collector)));
    onPause(gathered);
  };
  async function collect(some: readonly Collector[]): Promise<void> {
    for (const collector of some) {
      if (collector.fact in gathered) continue;
      const inputs = demand(gathered, collector.needs);
      if (inputs.status === 'measured' && collector.step) progress(collector.step);
      const state =
        inputs.status === 'measured' ? await run(collector, inputs.value, { ...context, meanwhile }) : inputs;
      if (state.status === 'measured' && inputs.status === 'measured') state.gaps = [...inputs.gaps, ...state.gaps];
      Object.assign(gathered, { [collector.fact]: state });
    }
  }
  await collect(collectors);
  return gathered;
}

async function run(collector: Collector, facts: Facts, context: Context): Promise<Measured<unknown>> {
  try {
    return await collector.collect(facts, context);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return unmeasured(`${OWN_FAULT} while collecting "${collector.fact}": ${messageOf(error)}`);
  }
}
