import { relative, sep } from 'node:path';
import { openProject } from '../../ecosystems/open';
import { sourcesWith } from '../../ecosystems/sources';
import { type Facts, type Measured, measured, skipped } from '../../model/facts';
import type { Overrun, Trial } from '../../model/release';
import type { Context } from '../collector';
import { sourceVersions } from '../project/source-versions';
import type { Bench } from './bench';
import { Dependencies } from './dependencies';
import { installRelease } from './install';
import { attempt, failedTrial, NOT_STARTED, serverFaults, trialOf } from './trial';

export async function published(bench: Bench, context: Context): Promise<Measured<Trial>> {
  const installed = await installRelease(bench);
  if ('skip' in installed) return skipped(installed.skip);
  const { spec, outcome } = installed;
  if ('kind' in outcome) return failedTrial(spec.name, spec.version, outcome);
  return trialOf((bench.attempts.published = await attempt(bench, outcome, context, bench.settings.startEvent)));
}

/** `hasServer` says that this audit has a server of its own, whose warnings the release would only repeat. */
export async function publishedServer(bench: Bench, hasServer: boolean): Promise<Measured<Facts['publishedServer']>> {
  if (hasServer && bench.settings.isServer)
    return skipped('The release is the audited server, and has had those probes.');
  return serverFaults(
    bench,
    bench.attempts.published?.target,
    ['server'],
    hasServer ? ['error'] : ['error', 'warning'],
  );
}

/** The versions in the User-Agents of the code that the program reaches. */
export async function userAgents(bench: Bench): Promise<Measured<Facts['userAgents']>> {
  const { installation, reach } = bench.attempts.published ?? {};
  if (!installation || !reach) return skipped(NOT_STARTED);
  const [agents, gaps]: [Facts['userAgents'], string[]] = [[], []];
  const within = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');
  for (const root of reach.roots) {
    const project = await openProject(root);
    const deeper = reach.roots.filter((other) => other.startsWith(root + sep));
    const own = reach.files.filter((path) => !deeper.some((other) => path.startsWith(other + sep)));
    const files = own.map((path) => within(project.root, path)).filter((file) => project.has(file));
    const sources = await sourcesWith(project, files, /user.?agent|\bUA\b/i, gaps);
    for (const { what, kind, file, line, version, written } of await sourceVersions(
      project,
      sources,
      installation.manifest,
      gaps,
    )) {
      const path = within(installation.home, `${project.root}/${file}`);
      if (what.includes('User-Agent') && kind !== 'browser') agents.push({ file: path, line, version, written });
    }
  }
  return measured(
    agents,
    gaps.map((gap) => `In the installed package: ${gap}`),
  );
}

/** Of the dependencies that the program's code imports. */
export async function overruns(bench: Bench): Promise<Measured<Facts['overruns']>> {
  const { installation, reach } = bench.attempts.published ?? {};
  const installed = await installRelease(bench);
  if (!installation || !reach || 'skip' in installed) return skipped(NOT_STARTED);
  const dependencies = new Dependencies(bench, installed.spec.registry);
  const found: Overrun[] = [];
  for (const requirement of installation.manifest.requirements) {
    const isImported = requirement.group === 'dependencies' && reach.uses.some(({ name }) => name === requirement.name);
    const overrun = isImported && (await dependencies.overrunOf(requirement, installed.time));
    if (overrun) found.push(overrun);
  }
  return measured({ overruns: found, leftOut: dependencies.leftOut }, dependencies.gaps);
}
