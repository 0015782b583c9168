// How an installed package comes to be audited as a server.

import { Bench } from '../collect/release/bench';
import { packageServer } from '../collect/release/package-server';
import type { Options } from '../model/options';
import { groupOf } from '../model/probes';
import type { Report } from '../model/report';
import { RULES } from '../rules';
import { select } from './select';

type Audit = (options: Options, progress: (step: string) => void, signal?: AbortSignal) => Promise<Report>;

/** A package that is not the audited server gets an audit of its own, under the same settings, and no tool is called. */
export function openBench(
  options: Options,
  progress: (step: string) => void,
  signal: AbortSignal | undefined,
  audit: Audit,
): Bench {
  const alone = { dir: undefined, search: undefined, release: undefined, boot: [], ownChecks: [], outputs: [] };
  return new Bench(options, progress, signal, (target, names) => {
    const only = names.map((name) => ({ name, origin: 'The release probes' }));
    return audit({ ...options, ...alone, target, only, calls: 'none', online: false }, progress, signal);
  });
}

/** Installs the package that was named as the server, if a chosen rule needs one, and makes it the target. */
export async function withPackage(options: Options, bench: () => Promise<Bench>): Promise<Options> {
  if (options.release?.metadataOnly)
    return { ...options, search: { none: 'With --metadata-only, the package is not installed.' } };
  const needsServer = select(options, RULES).rules.some(({ id }) => groupOf(id) === 'server');
  return needsServer ? { ...options, ...(await packageServer(await bench())) } : options;
}
