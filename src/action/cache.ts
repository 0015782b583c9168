import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { within } from '../io/timers';
import { messageOf } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Options } from '../model/options';
import { visible } from '../parse/text/visible';

interface Restored {
  folder: string;
  save(): Promise<void>;
}

/** On stderr, since stdout may be a JSON report. */
export const logStep = (step: string): void => void process.stderr.write(`mcp-steward: ${visible(step)}\n`);

/** Of all the steps of an audit, those that take long enough to be worth a line in a job's log. */
export const logInstalls = (step: string): void =>
  void (/^(?:Installing|Packing|Building)/.test(step) && logStep(step));

/**
 * Keeps the installers' downloads from one run to the next. The installers still ask the index for every version, and
 * a cache that fails costs only time. An audit that installs nothing never touches it.
 */
export async function withDownloadCache<T>(options: Options, work: (options: Options) => Promise<T>): Promise<T> {
  const { release } = options;
  if (!release) return work(options);
  let restored: Promise<Restored | undefined> | undefined;
  const downloads = async (): Promise<string | undefined> =>
    (await (restored ??= harmless('restored', restore(options))))?.folder;
  const result = await work({ ...options, release: { ...release, downloads } });
  const cache = await restored;
  if (cache) await harmless('saved', cache.save());
  return result;
}

async function harmless<T>(done: string, work: Promise<T>): Promise<T | undefined> {
  try {
    const ending = await within(
      LIMITS.cacheMs,
      work.then((value) => ({ value })),
    );
    if (!ending) throw new Error('it took too long');
    return ending.value;
  } catch (error) {
    logStep(`The cache of downloads could not be ${done}: ${messageOf(error)}`);
    return undefined;
  }
}

async function restore({ dir = '.', release }: Options): Promise<Restored | undefined> {
  const { isFeatureAvailable, restoreCache, saveCache } = await import('@actions/cache');
  if (!isFeatureAvailable()) return undefined;
  const what = JSON.stringify([relative('.', dir), release?.spec?.registry, release?.spec?.name]);
  const id = createHash('sha256').update(what).digest('hex').slice(0, 12);
  const folder = join(process.env.RUNNER_TEMP ?? tmpdir(), `mcp-steward-downloads-${id}`);
  mkdirSync(folder, { recursive: true });
  // An entry cannot be changed, so each day adds one. Each month starts empty, or old versions would pile up for ever.
  const today = new Date().toISOString().slice(0, 10);
  const key = `mcp-steward-downloads-${process.platform}-${process.arch}-${id}-${today}`;
  const hit = await restoreCache([folder], key, [key.slice(0, -2)]);
  return {
    folder,
    async save() {
      if (hit !== key && readdirSync(folder).length > 0) await saveCache([folder], key);
    },
  };
}
