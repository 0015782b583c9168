import { type Context, createContext, Script } from 'node:vm';
import { codeOf } from '../model/errors';

export const OUT_OF_TIME = Symbol('out of time');

const ATTEMPTS = 4;
let runner: { script: Script; context: Context } | undefined;

/** Runs synchronous work on audited input, such as a regular expression, and cuts it off after `ms` of processor time. */
export function withCpuLimit<T>(ms: number, work: () => T): T | typeof OUT_OF_TIME {
  runner ??= { script: new Script('work()'), context: createContext({}) };
  runner.context.work = work;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const before = process.cpuUsage();
    try {
      return runner.script.runInContext(runner.context, { timeout: ms * attempt }) as T;
    } catch (error) {
      if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      // The timeout runs by the clock, and a busy machine may not have let the work run at all.
      if (process.cpuUsage(before).user / 1000 >= ms / 2) break;
    }
  }
  return OUT_OF_TIME;
}
