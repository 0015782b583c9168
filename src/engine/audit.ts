import { readTree } from '../collect/provenance';
import { openContext } from '../collect/session';
import type { Options } from '../model/options';
import type { Report } from '../model/report';

/** Audits what `options` name, and leaves nothing running. Throws a UsageError if they name an unknown rule. */
export async function audit(
  options: Options,
  progress: (step: string) => void = () => {},
  signal?: AbortSignal,
): Promise<Report> {
  const { dir, target, only, skip, severities, suppressions, outputs } = options;
  const before = await readTree(
    dir,
    outputs.map(({ path }) => path),
  );
  const context = await openContext(options);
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
