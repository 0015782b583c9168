import { COLLECTORS } from '../collect';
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
export const valuesOf = (gathered: Gathered): Partial<Facts> =>
  Object.fromEntries(
    Object.entries(gathered).flatMap(([fact, state]) => (state.status === 'measured' ? [[fact, state.value]] : [])),
  );

/** All of `needs` with their gaps, or the state of one that is missing. "Does not apply" outranks "could not tell". */
export function demand(gathered: Gathered, needs: readonly (keyof Facts)[]): Measured<Facts> {
  const states = needs.map((fact) => gathered[fact] ?? unmeasured(`The fact "${fact}" was not collected.`));
  const missing =
    states.find((state) => state.status === 'skipped') ?? states.find((state) => state.status === 'unmeasured');
  const gaps = states.flatMap((state) => (state.status === 'measured' ? state.gaps : []));
  return missing ?? measured(valuesOf(gathered) as Facts, [...new Set(gaps)]);
}

export async function gather(
  collectors: readonly Collector[],
  context: Context,
  progress: (step: string) => void,
): Promise<Gathered> {
  const gathered: Gathered = {};
  // Only to save time: a collector loads what it needs itself, and a failure shows there.
  for (const collector of collectors) await prepare(collector, context).catch(() => undefined);
  for (const collector of collectors) {
    const inputs = demand(gathered, collector.needs);
    if (inputs.status === 'measured' && collector.step) progress(collector.step);
    const state = inputs.status === 'measured' ? await run(collector, inputs.value, context) : inputs;
    if (state.status === 'measured' && inputs.status === 'measured') state.gaps = [...inputs.gaps, ...state.gaps];
    Object.assign(gathered, { [collector.fact]: state });
  }
  return gathered;
}

async function prepare(collector: Collector, { options }: Context): Promise<void> {
  // Input that is waiting goes first: a handshake may need its next message.
  await new Promise((resolve) => setImmediate(resolve));
  if (options.target?.transport !== 'file') await collector.prepare?.(options);
}

async function run(collector: Collector, facts: Facts, context: Context): Promise<Measured<unknown>> {
  try {
    return await collector.collect(facts, context);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return unmeasured(`${OWN_FAULT} while collecting "${collector.fact}": ${messageOf(error)}`);
  }
}
