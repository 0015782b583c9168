import type { LockProblem, Manifest, Requirement } from '../model/project';
import { isSameVersion } from '../parse/versions';
import type { Lock, Ranges } from './ecosystem';

export type Difference = Pick<LockProblem, 'kind' | 'name' | 'group' | 'declared' | 'locked'>;

const shownRange = ({ range }: Requirement): string => range || 'any version';

/** Each way in which a lock is not that of its manifest. `overridden` are the packages whose version is forced. */
export function compareLock(
  manifest: Manifest,
  lock: Lock,
  ranges: Ranges,
  overridden: ReadonlySet<string>,
): Difference[] {
  const { requirements, version } = manifest;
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
    const records = group.startsWith('Poetry')
      ? undefined
      : lock.recorded?.filter((record) => isCounterpart(record, requirement));
    const isLocal = /^(?:workspace|link|file|portal|catalog):/.test(range) && !lock.isExact;
    if (isLocal || overridden.has(name)) return [];
    if (records?.length === 0 || (versions.length === 0 && !(records && group === 'optionalDependencies'))) {
      return [differ('missing', versions.join(', '))];
    }
    if (requirement.isPinnedElsewhere) return [];
    const twins = requirements.filter(
      (other) => isCounterpart(other, requirement) && (manifest.ecosystem === 'npm' || other === requirement),
    );
    const isComparable = lock.isExact === true || ranges.satisfies('1.0.0', range) !== undefined;
    const drifted =
      records &&
      isComparable &&
      !records.some((record) => twins.some((twin) => ranges.areSame(record.range, twin.range)));
    const outside =
      versions.length > 0 &&
      versions.every((locked) => twins.every((twin) => ranges.satisfies(locked, twin.range) === false));
    return [
      // Where the lock does not say which of its ranges is the project's, the project's has no entry.
      ...(drifted
        ? [
            lock.isExact
              ? differ('drift', records.map(shownRange).join(' and '))
              : differ('missing', versions.join(', ')),
          ]
        : []),
      ...(outside && (lock.isExact || !drifted) ? [differ('unsatisfied', versions.join(', '))] : []),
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
