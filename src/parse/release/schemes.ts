// Versions and ranges of npm and of PyPI, behind one interface.

import * as pep440 from '@renovatebot/pep440';
import semver from 'semver';
import type { Registry } from '../../model/release';

export interface Bounds {
  /** Absent where any version, however old, will do. */
  floor?: string;
  isCapped: boolean;
}

export interface Scheme {
  isValid(version: string): boolean;
  compare(a: string, b: string): number;
  isPrerelease(version: string): boolean;
  major(version: string): number;
  /** Undefined where the range is none, such as a URL or an alias. */
  admits(range: string, version: string): boolean | undefined;
  bounds(range: string): Bounds | undefined;
}

const BEYOND_ALL = '999999999.0.0';

const npm: Scheme = {
  isValid: (version) => semver.valid(version) !== null,
  compare: (a, b) => semver.compare(a, b),
  isPrerelease: (version) => semver.prerelease(version) !== null,
  major: (version) => semver.major(version),
  admits: (range, version) => (semver.validRange(range) ? semver.satisfies(version, range) : undefined),
  bounds(range) {
    if (range === 'latest') return { isCapped: false };
    const floor = semver.validRange(range) ? semver.minVersion(range)?.version : undefined;
    if (floor === undefined) return undefined;
    return { floor: floor === '0.0.0' ? undefined : floor, isCapped: !semver.satisfies(BEYOND_ALL, range) };
  },
};

const pypi: Scheme = {
  isValid: (version) => pep440.valid(version) !== null,
  compare: (a, b) => pep440.compare(a, b),
  isPrerelease: (version) => pep440.explain(version)?.is_prerelease ?? false,
  major: (version) => pep440.major(version),
  admits(range, version) {
    if (range === '') return true;
    return pep440.validRange(range) ? pep440.satisfies(version, range, { prereleases: true }) : undefined;
  },
  bounds(range) {
    if (range !== '' && !pep440.validRange(range)) return undefined;
    const floors = range
      .split(',')
      .flatMap((clause) => /^(?:>=?|~=|===?)(.+?)(?:\.\*)?$/.exec(clause)?.[1] ?? [])
      .filter((floor) => this.isValid(floor) && this.compare(floor, '0') > 0);
    return { floor: floors.sort(pep440.compare).at(-1), isCapped: !this.admits(range, BEYOND_ALL) };
  },
};

export const SCHEMES: Record<Registry, Scheme> = { npm, pypi };
