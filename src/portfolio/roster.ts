// Which targets a run is about.

import { UsageError } from '../model/errors';
import { objectOf } from '../model/json';
import type { Declared, Roster, Shard } from '../model/portfolio';
import { PRODUCT } from '../model/product';
import { isClientConfig } from '../options/config-kind';
import type { Given } from '../options/given';
import { readYaml } from '../options/yaml-file';
import { digestOf } from '../parse/canonical';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import type { Demand } from './demand';
import { serversIn } from './servers-file';
import { targetsIn } from './targets-file';

/** Options that change what a target's result means. */
const DECISIVE = ['only', 'skip', 'online', 'calls', 'fail-on', 'min-score', 'metadata-only', 'allow-skip', 'server'];

/** Any of the manifests, or a client's config, told apart by content. */
export async function rosterIn(file: string, demand: Demand): Promise<Roster> {
  if (isClientConfig(file)) return (await import('./client-config')).clientConfigIn(file);
  const yaml = readYaml(file, ['ref', 'name', 'path', 'args', 'sdk_major_expect']);
  const keys = objectOf(yaml.value);
  const targets = 'servers' in keys || 'repositories' in keys ? serversIn(yaml, demand) : targetsIn(file, yaml);
  const seen = new Set<string>();
  for (const { name, path } of targets) {
    const keyOf = [name.toLowerCase(), ...(path ? [`\0${path}`] : [])];
    if (keyOf.some((key) => seen.has(key))) throw new UsageError(`${file} declares ${name} twice.`);
    for (const key of keyOf) seen.add(key);
  }
  return { file, targets };
}

const namesOf = ({ name, repository }: Declared): string[] => [
  name,
  ...(repository ? [repository, repository.replace(/.*\//, '')] : []),
];

function named(name: string, targets: Declared[], origin: string): Declared {
  const alike = targets.filter((target) => namesOf(target).includes(name));
  const found = targets.find((target) => target.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  const names = targets.map((target) => target.name);
  throw new UsageError(
    `${origin}: there is no target "${name}".${suggestion(name, names) || ` There are ${listed(names)}.`}`,
  );
}

/** The targets with `--allow-skip` applied, and those of them that `--server` leaves out. */
export function narrowed(
  { targets, isClientConfig: isConfig }: Roster,
  given: Given,
): { targets: Declared[]; unchosen: Set<string> } {
  const entries = (option: string): string[] => (given.get(option)?.value as string[] | undefined) ?? [];
  const reasons = new Map<Declared, string>();
  for (const entry of entries('allow-skip')) {
    const origin = given.get('allow-skip')?.origin ?? '';
    // A name may hold a colon itself, as a package's or a URL's does.
    const whole = targets.flatMap(namesOf).filter((name) => `${entry}:`.startsWith(`${name}:`));
    const name = whole.sort((a, b) => b.length - a.length)[0] ?? entry.replace(/:.*/s, '');
    const [target, reason] = [named(name, targets, origin), entry.slice(name.length + 1).trim()];
    if (!reason) throw new UsageError(`${origin} needs a reason: ${name}:REASON.`);
    reasons.set(target, reason);
  }
  const chosen = entries('server').map((name) => named(name, targets, given.get('server')?.origin ?? ''));
  const unchosen = new Set(
    targets.filter((target) => chosen.length > 0 && !chosen.includes(target)).map(({ name }) => name),
  );
  // A manifest promises coverage. A client's config is only a list to choose from.
  const kept = isConfig ? targets.filter(({ name }) => !unchosen.has(name)) : targets;
  return { targets: kept.map((target) => ({ ...target, skip: reasons.get(target) ?? target.skip })), unchosen };
}

export function shardOf(given: Given, targets: Declared[]): Shard | undefined {
  const entry = given.get('shard');
  if (!entry) return undefined;
  const [index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(String(entry.value).trim()) ?? []).slice(1).map(Number);
  if (index < 1 || index > count)
    throw new UsageError(`${entry.origin} must be I/N, with I from 1 to N, not "${String(entry.value)}".`);
  // Paths differ between machines, and variables may be secrets, so neither is in it.
  const essence = targets.map(({ name, repository, ref, package: spec, predicates, sdkMajor, skip }) => [
    name,
    repository,
    ref,
    spec,
    predicates,
    sdkMajor,
    skip,
  ]);
  const digest = digestOf(
    JSON.stringify([PRODUCT.version, essence, DECISIVE.map((option) => given.get(option)?.value)]),
  );
  return { index, count, digest, roster: targets.map(({ name }) => name) };
}

/** Shards take the targets in turn. */
export const shardFor = (position: number, count: number): number => (position % count) + 1;
