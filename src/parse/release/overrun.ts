import type { Overrun, Release } from '../../model/release';
import type { Scheme } from './schemes';

/** The major version of certifi, tzdata or attrs is the year, and a new one announces no break. */
function isDated({ version, time }: Release, scheme: Scheme): boolean {
  const major = scheme.major(version);
  return major >= 1970 || (time !== undefined && major === new Date(time).getUTCFullYear() % 100);
}

/**
 * Whether an uncapped range now admits a higher major version than it was written for. `releases` are the
 * dependency's, oldest first. A range with no floor was written for what was newest at `madeAt`.
 */
export function overrunOf(
  { name, range }: { name: string; range: string },
  madeAt: number | undefined,
  releases: readonly Release[],
  scheme: Scheme,
): Overrun | { exempt: string } | undefined {
  const bounds = scheme.bounds(range);
  const stable = releases.filter(({ isPrerelease }) => !isPrerelease);
  const newest = stable.findLast(
    ({ version, withdrawal }) => withdrawal === undefined && scheme.admits(range, version) !== false,
  );
  if (!bounds || bounds.isCapped || !newest) return undefined;
  const current = stable.findLast(({ time }) => time !== undefined && madeAt !== undefined && time <= madeAt);
  const floor = bounds.floor ?? current?.version;
  if (floor === undefined) return { exempt: 'it has no floor, and the index does not say what was current then' };
  if (scheme.major(newest.version) <= scheme.major(floor)) return undefined;
  if (isDated(newest, scheme)) return { exempt: 'its major version is a year' };
  return { dependency: name, range, floor, newest: newest.version };
}
