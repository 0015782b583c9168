import { orGap } from '../../io/project';
import type { Options } from '../../model/options';
import type { Bench } from './bench';
import { installRelease } from './install';
import { launchOf } from './launch';

/** The named package as the server to audit, or why there is none. */
export async function packageServer(bench: Bench): Promise<Pick<Options, 'target' | 'search'>> {
  const gaps: string[] = [];
  const installed = await orGap(gaps, () => installRelease(bench));
  if (!installed || 'skip' in installed)
    return { search: installed ? { none: installed.skip } : { unready: gaps.join() } };
  const { spec, outcome } = installed;
  if ('kind' in outcome) return { search: { unready: outcome.message } };
  const launch = await launchOf(bench, outcome);
  if ('none' in launch) return { search: { unready: launch.none } };
  // Without a shebang, a shell would take the code for commands.
  if (launch.fault) return { search: { unready: launch.fault.message } };
  const found = `${spec.registry}:${spec.name} ${outcome.manifest.version}, installed afresh`;
  const advice = 'If it needs a variable, pass it with --env NAME. Its arguments go after "--".';
  return { target: launch.target, search: { found, advice } };
}
