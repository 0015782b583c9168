import { resolve } from 'node:path';
import { isFolder } from '../io/files';
import { UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { PortfolioReport, TargetResult } from '../model/portfolio';
import type { Given } from '../options/given';
import { sandboxOf } from '../options/sandbox';
import { visible } from '../parse/text/visible';
import { demandOf } from './demand';
import { Neighbourhood } from './neighbours';
import { hiddenBy } from './options';
import { narrowed, rosterIn, shardFor, shardOf } from './roster';
import { portfolioOf } from './standing';
import { auditTarget, type Sweep, without } from './target';

/** Audits the targets of a manifest or of a client's config, a few at a time. */
export async function auditPortfolio(
  file: string,
  given: Given,
  progress: (step: string) => void,
  signal?: AbortSignal,
): Promise<PortfolioReport> {
  const other = ['stdio', 'http', 'package', 'dir'].map((name) => given.get(name)).find(Boolean);
  if (other) throw new UsageError(`${file} names the targets, so ${other.origin} does not go with it.`);
  const reposRoot = given.get('repos-root');
  if (reposRoot && !isFolder(String(reposRoot.value)))
    throw new UsageError(`${reposRoot.origin}: ${String(reposRoot.value)} is not a folder.`);
  // A sandbox that does not work is one error, and not one for each target.
  sandboxOf(given);
  const demand = demandOf(given);
  const roster = await rosterIn(file, demand);
  const { targets: all, unchosen } = narrowed(roster, given);
  const shard = shardOf(given, all);
  if (shard && roster.isClientConfig)
    throw new UsageError("A client's servers are checked against each other, so they cannot be sharded.");
  const targets = all.filter((_, at) => !shard || shardFor(at, shard.count) === shard.index);

  const neighbourhood = roster.isClientConfig ? new Neighbourhood() : undefined;
  const sweep: Sweep = {
    demand,
    reposRoot: reposRoot && resolve(String(reposRoot.value)),
    limitMs: Number(given.get('target-timeout')?.value ?? LIMITS.targetMs),
    secrets: hiddenBy(roster.targets),
    signal,
    observe: neighbourhood?.observe,
  };
  const results: TargetResult[] = [];
  let done = 0;
  const waiting = targets.entries();
  const work = async (): Promise<void> => {
    for (const [at, target] of waiting) {
      signal?.throwIfAborted();
      const isLeftOut = unchosen.has(target.name) && !target.skip;
      const result = isLeftOut
        ? without(target.name, 'absent', 'It was not chosen with --server.')
        : await auditTarget(target, sweep);
      results[at] = result;
      progress(
        `${++done} of ${targets.length} done; ${visible(target.name).slice(0, 50)}: ${result.verdict ?? result.status}`,
      );
    }
  };
  progress(`0 of ${targets.length} done`);
  await Promise.all(Array.from({ length: Number(given.get('jobs')?.value ?? LIMITS.jobs) }, work));
  const judged = neighbourhood ? await neighbourhood.judge(results) : results;
  return portfolioOf(judged, { manifest: file, partial: given.get('partial')?.value === true, shard });
}

/** The shards that give none more than `size` targets, as far as GitHub's matrix allows. */
export async function planShards(file: string, given: Given, size: number): Promise<string[]> {
  const { targets } = narrowed(await rosterIn(file, demandOf(given)), given);
  const count = Math.min(Math.ceil(targets.length / size), LIMITS.shards);
  return Array.from({ length: count }, (_, at) => `${at + 1}/${count}`);
}
