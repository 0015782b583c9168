import { readTree } from '../collect/provenance';
import type { Bench } from '../collect/release/bench';
import { openContext } from '../collect/session';
import type { Options } from '../model/options';
import type { Report } from '../model/report';

type Progress = (step: string) => void;

/** Audits what `options` name, and leaves nothing behind. Throws a UsageError if they name an unknown rule. */
export const audit = (asked: Options, progress: Progress = () => {}, signal?: AbortSignal): Promise<Report> =>
  withInstalled(asked, progress, signal, async (options, bench, opened) => {
    const report = await auditTarget(options, bench, progress, signal);
    return (await opened())?.withoutScratchPaths(report) ?? report;
  });

/** Gives `work` options in which a named package has become the target. What was installed goes when it ends. */
export async function withInstalled<T>(
  asked: Options,
  progress: Progress,
  signal: AbortSignal | undefined,
  work: (options: Options, bench: () => Promise<Bench>, opened: () => Promise<Bench> | undefined) => Promise<T>,
): Promise<T> {
  // The credentials of an index join this list as they are read.
  const options = { ...asked, secrets: [...asked.secrets] };
  let opened: Promise<Bench> | undefined;
  const bench = (): Promise<Bench> =>
    (opened ??= import('./packages').then(({ openBench }) => openBench(options, progress, signal, audit)));
  try {
    const served = options.release?.isServer ? await (await import('./packages')).withPackage(options, bench) : options;
    return await work(served, bench, () => opened);
  } finally {
    await (await opened)?.close();
  }
}

async function auditTarget(
  options: Options,
  bench: () => Promise<Bench>,
  progress: Progress,
  signal?: AbortSignal,
): Promise<Report> {
  const { dir, target, only, skip, severities, suppressions, outputs } = options;
  const before = await readTree(
    dir,
    outputs.map(({ path }) => path),
  );
  const context = await openContext(options, bench);
  signal?.addEventListener('abort', () => void context.close());
  try {
    signal?.throwIfAborted();
    // The rules load while the server boots, unless they are needed to tell whether it should.
    const namesRules = only.length + skip.length + severities.length + suppressions.length > 0;
    if (target && target.transport !== 'file' && !namesRules) void context.session().open();
    const { runRules } = await import('./run-rules');
    return await runRules(context, before, progress);
  } finally {
    await context.close();
  }
}
