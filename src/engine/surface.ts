import { openContext } from '../collect/session';
import type { Options } from '../model/options';
import type { Verdict } from '../model/report';
import type { Surface } from '../model/watch';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { collectorsFor, gather } from './gather';

/** What the server offers, with no tool called; or why that could not be read in full. */
export async function readSurface(
  options: Options,
  progress: (step: string) => void,
): Promise<{ surface: Surface } | { verdict: Verdict; cause: string }> {
  const context = await openContext(options);
  try {
    const { handshake, surface } = await gather(collectorsFor(['surface']), context, progress);
    if (surface?.status === 'measured') return { surface: surface.value };
    const isUnreachable = options.target !== undefined && handshake?.status === 'unmeasured';
    const state = isUnreachable ? handshake : surface;
    const cause = state?.status === 'unmeasured' ? state.gap : (state?.reason ?? '');
    return {
      verdict: isUnreachable ? 'UNREACHABLE' : 'INCOMPLETE',
      cause: maskCredentials(maskValues(cause, options.secrets), options.tuning.patterns.secret),
    };
  } finally {
    await context.close();
  }
}
