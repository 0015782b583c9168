import { openContext } from '../collect/session';
import type { Options } from '../model/options';
import type { Verdict } from '../model/report';
import type { Surface } from '../model/watch';
import { maskValues } from '../parse/text/mask';
import { maskCredentials } from '../parse/text/secrets';
import { withInstalled } from './audit';
import { collectorsFor, gather, type Gathered } from './gather';

type Reading = { surface: Surface } | { verdict: Verdict; cause: string };

/** What the server offers, with no tool called; or why that could not be read in full. */
export const readSurface = (asked: Options, progress: (step: string) => void): Promise<Reading> =>
  withInstalled(asked, progress, undefined, async (options, bench) => {
    const context = await openContext(options, bench);
    return readingOf(await gather(collectorsFor(['surface']), context, progress).finally(context.close), options);
  });

function readingOf({ handshake, surface }: Gathered, { target, secrets, tuning }: Options): Reading {
  if (surface?.status === 'measured') return { surface: surface.value };
  const isUnreachable = target !== undefined && handshake?.status === 'unmeasured';
  const state = isUnreachable ? handshake : surface;
  const cause = state?.status === 'unmeasured' ? state.gap : (state?.reason ?? '');
  return {
    verdict: isUnreachable ? 'UNREACHABLE' : 'INCOMPLETE',
    cause: maskCredentials(maskValues(cause, secrets), tuning.patterns.secret),
  };
}
