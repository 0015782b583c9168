// The collectors of the release probes. Each loads its code only when it runs.

import { Unreadable } from '../../io/project';
import { type Facts, type Measured, unmeasured } from '../../model/facts';
import { type Collector, type Context, defineCollector } from '../collector';
import type { Bench } from './bench';

const ofRelease = <K extends keyof Facts, N extends keyof Facts = never>(
  fact: K,
  needs: readonly N[],
  step: string | undefined,
  collect: (bench: Bench, facts: Pick<Facts, N> & Partial<Facts>, context: Context) => Promise<Measured<Facts[K]>>,
): Collector<K, N> =>
  defineCollector({
    fact,
    needs,
    step,
    async collect(facts, context) {
      try {
        return await collect(await context.bench(), facts, context);
      } catch (error) {
        if (error instanceof Unreadable) return unmeasured(error.message);
        throw error;
      }
    },
  });

/** What only reads comes first. Those that start a package end the audited server, which may hold a port or a lock. */
export const RELEASE_COLLECTORS: readonly Collector[] = [
  ofRelease('shipment', [], 'Asking the index', async (bench) => (await import('./shipment')).shipment(bench)),
  ofRelease('standings', ['shipment'], 'Reading the tags', async (bench) =>
    (await import('./history')).standings(bench),
  ),
  ofRelease('unreleased', ['shipment'], undefined, async (bench) => (await import('./history')).unreleased(bench)),
  ofRelease('artifact', ['shipment'], 'Comparing the release with its tag', async (bench, { shipment }) =>
    (await import('./artifact')).artifact(bench, shipment),
  ),
  ofRelease('catalogue', [], 'Asking the index', async (bench) => (await import('./yank')).catalogue(bench)),
  ofRelease('brokenReleases', [], 'Reading every release', async (bench) =>
    (await import('./yank')).brokenReleases(bench),
  ),
  ofRelease('published', [], undefined, async (bench, _, context) =>
    (await import('./published')).published(bench, context),
  ),
  ofRelease('publishedServer', ['published'], undefined, async (bench, { handshake }) =>
    (await import('./published')).publishedServer(bench, handshake !== undefined),
  ),
  ofRelease('userAgents', ['published'], undefined, async (bench) => (await import('./published')).userAgents(bench)),
  ofRelease('overruns', ['published'], 'Looking up its dependencies', async (bench) =>
    (await import('./published')).overruns(bench),
  ),
  ofRelease('packaged', [], undefined, async (bench, _, context) =>
    (await import('./packaged')).packaged(bench, context),
  ),
  ofRelease('packagedServer', ['packaged'], undefined, async (bench) =>
    (await import('./packaged')).packagedServer(bench),
  ),
];
