import type { LockProblem, Manifest, Requirement } from '../model/project';
import { isSameVersion } from '../parse/versions';
import type { Lock, Ranges } from './ecosystem';

export type Difference = Pick<LockProblem, 'kind' | 'name' | 'group' | 'declared' | 'locked'>;

const shownRange = ({ range }: Requirement): string => range || 'any version';

/** Each way in which a lock is not that of its manifest. `forced` are the packages whose version is forced. */
export function compareLock(manifest: Manifest, lock: Lock, ranges: Ranges, forced: ReadonlySet<string>): Difference[] {
  const { requirements, version } = manifest;
  const overridden = new Set([...forced, ...(lock.forced ?? [])]);
  // npm keeps a package that two groups name in only one of them.
  const isCounterpart = (a: Requirement, b: Requirement): boolean =>
    a.name === b.name && (manifest.ecosystem === 'npm' || a.group === b.group);
  const differences = requirements.flatMap((requirement): Difference[] => {
    const { name, group, range } = requirement;
    const differ = (kind: Difference['kind'], locked: string): Difference => ({
      kind,
      name,
      group,
      declared: shownRange(requirement),
      locked,
    });
    const versions = lock.versionsOf(requirement);
    const records = lock.recorded?.filter((record) => isCounterpart(record, requirement));
    const isLocal = /^(?:workspace|link|file|portal|catalog):/.test(range) && !lock.isExact;
    if (isLocal || overridden.has(name) || lock.covers?.(group) === false) return [];
    const mayBeAbsent = requirement.isConditional === true || (records && group === 'optionalDependencies');
    if (records?.length === 0 || (versions.length === 0 && !mayBeAbsent))
      return [differ('missing', versions.join(', '))];
    if (requirement.isPinnedElsewhere || records?.some((record) => record.isPinnedElsewhere)) return [];
    const twins = requirements.filter(
      (other) => isCounterpart(other, requirement) && (manifest.ecosystem === 'npm' || other === requirement),
    );
    const isComparable = lock.isExact === true || ranges.satisfies('1.0.0', range) !== undefined;
    const drifted =
      records &&
      isComparable &&
      !records.some((record) => twins.some((twin) => ranges.areSame(record.range, twin.range)));
    // Of several requirements with markers, only one may apply.
    const admitting = requirement.isConditional ? requirements.filter((other) => other.name === name) : twins;
    const outside =
      versions.length > 0 &&
      versions.every((locked) => admitting.every((twin) => ranges.satisfies(locked, twin.range) === false));
    const ownRanges = (lock.isExact ? records?.map(shownRange) : lock.ownRangesOf?.(name)) ?? [];
    if (drifted && ownRanges.length === 0) return [differ('missing', versions.join(', '))];
    return [
      ...(drifted ? [differ('drift', ownRanges.join(' and '))] : []),
      ...(outside ? [differ('unsatisfied', versions.join(', '))] : []),
    ];
  });
  const dropped = (lock.isExact ? (lock.recorded ?? []) : []).filter(
    (record) => !requirements.some(({ name }) => name === record.name) && !overridden.has(record.name),
  );
  differences.push(
    ...dropped.map((record): Difference => ({
      kind: 'drift',
      name: record.name,
      group: record.group,
      declared: '',
      locked: shownRange(record),
    })),
  );
  if (version && lock.ownVersion && !isSameVersion(version, lock.ownVersion)) {
    differences.push({
      kind: 'own-version',
      name: manifest.name,
      group: '',
      declared: version,
      locked: lock.ownVersion,
    });
  }
  return differences;
}
