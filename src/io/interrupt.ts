import { constants } from 'node:os';
import { stopAllServers } from './server-process';

/** Settles with the conventional exit code once a signal has come and every server that we launched has ended. */
function whenInterrupted(): { hasCome: () => boolean; exitCode: Promise<number> } {
  let hasCome = false;
  const exitCode = new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => {
        hasCome = true;
        void stopAllServers().then(() => resolve(128 + constants.signals[signal]));
      });
    }
  });
  return { hasCome: () => hasCome, exitCode };
}

/** What `work` gives, or the exit code if a signal comes first. Work that ends because its server was stopped is void. */
export async function unlessInterrupted<T>(work: () => Promise<T>): Promise<{ value: T } | { exitCode: number }> {
  const interrupt = whenInterrupted();
  const stopped = interrupt.exitCode.then((exitCode) => ({ exitCode }));
  const ending = await Promise.race([stopped, work().then((value) => ({ value }))]);
  return interrupt.hasCome() ? stopped : ending;
}
