import { UsageError } from '../model/errors';
import type { Outcome } from '../model/outcome';
import type { Call } from './command';

/** Each loads its own code, so that an audit pays for none of it. */
const LOADERS: Record<string, () => Promise<(call: Call) => Outcome | Promise<Outcome>>> = {
  snapshot: async () => (await import('./snapshot')).runSnapshot,
  baseline: async () => (await import('./baseline')).runBaseline,
  fix: async () => (await import('./fix')).runFix,
  propose: async () => (await import('./propose')).runPropose,
  graded: async () => (await import('./graded')).runGraded,
  portfolio: async () => (await import('./portfolio')).runPortfolio,
  merge: async () => (await import('./portfolio')).runMerge,
  report: async () => (await import('./report')).runReport,
  publish: async () => (await import('./publish')).runPublish,
  intake: async () => (await import('./intake')).runIntake,
  init: async () => (await import('./init')).runInit,
};

export async function run(command: string, call: Call): Promise<Outcome> {
  const load = LOADERS[command];
  if (!load) throw new UsageError(`There is no command "${command}".`);
  if (call.operands.length > 0 && (command === 'init' || command === 'intake'))
    throw new UsageError(`${command} takes only options, and "${call.operands[0]}" is none.`);
  return (await load())(call);
}
