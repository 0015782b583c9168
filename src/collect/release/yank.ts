import type { Catalogue } from '../../ecosystems/release/store';
import { orGap } from '../../io/project';
import { type Facts, type Measured, measured, skipped, unmeasured } from '../../model/facts';
import { LIMITS } from '../../model/limits';
import type { Requirement } from '../../model/project';
import type { PackageSpec, Release } from '../../model/release';
import { SCHEMES } from '../../parse/release/schemes';
import { counted, figure } from '../../parse/text/wording';
import type { Bench } from './bench';
import { Dependencies } from './dependencies';
import { absenceOf, subjectOf } from './subject';

async function withCatalogue<T>(
  bench: Bench,
  work: (spec: PackageSpec, catalogue: Catalogue) => Measured<T> | Promise<Measured<T>>,
): Promise<Measured<T>> {
  const subject = await subjectOf(bench);
  if ('skip' in subject) return skipped(subject.skip);
  return subject.catalogue ? work(subject.spec, subject.catalogue) : unmeasured(await absenceOf(bench, subject.spec));
}

export const catalogue = (bench: Bench): Promise<Measured<Facts['catalogue']>> =>
  withCatalogue(bench, ({ registry, name }, { releases }) => measured({ registry, name, releases }));

/** The releases of which all four conditions hold. The index is asked about a dependency only once three do. */
export const brokenReleases = (bench: Bench): Promise<Measured<Facts['brokenReleases']>> =>
  withCatalogue(bench, async ({ registry }, listing) => {
    const scheme = SCHEMES[registry];
    const offered = listing.releases.filter(
      ({ withdrawal, isPrerelease }) => withdrawal === undefined && !isPrerelease,
    );
    const successor = offered.find((release) => release === listing.resolve()) ?? offered.at(-1);
    if (!successor) return skipped('Every release is withdrawn or a pre-release.');
    const older = offered.slice(0, offered.indexOf(successor));
    const theirs = older.length > 0 ? await listing.requirementsOf(successor) : [];

    const dependencies = new Dependencies(bench, registry);
    const { gaps } = dependencies;
    const walked = await requirementsOfEach(listing, older.slice(-LIMITS.walkedReleases), gaps);
    if (older.length > LIMITS.walkedReleases)
      gaps.push(
        `Only the newest ${figure(LIMITS.walkedReleases)} of ${counted(older.length, 'older release')} were read, which is the limit.`,
      );
    const broken: Facts['brokenReleases']['broken'] = [];
    for (const [{ version, time }, requirements] of walked) {
      for (const requirement of requirements) {
        const successorRange = theirs.find(({ name }) => name === requirement.name)?.range;
        const excludes = (floor = '0.0.0'): boolean => scheme.admits(successorRange ?? '', floor) === false;
        if (successorRange === undefined || !excludes(scheme.bounds(requirement.range)?.floor)) continue;
        const overrun = await dependencies.overrunOf(requirement, time);
        if (overrun && excludes(overrun.floor)) broken.push({ ...overrun, version, successorRange });
      }
    }
    // A walk that was cut short, and found nothing, is not clean.
    const examined = gaps.length > 0 && broken.length === 0 ? 0 : walked.size + 1;
    return measured({ examined, successor: successor.version, broken, leftOut: dependencies.leftOut }, gaps);
  });

/** Oldest first. A release that cannot be read is a gap. */
async function requirementsOfEach(
  listing: Catalogue,
  releases: Release[],
  gaps: string[],
): Promise<Map<Release, Requirement[]>> {
  const read = new Map<Release, Requirement[]>();
  for (let at = 0; at < releases.length; at += LIMITS.sideBySide) {
    const batch = releases.slice(at, at + LIMITS.sideBySide).map(async (release) => {
      const own: string[] = [];
      return { release, own, requirements: await orGap(own, () => listing.requirementsOf(release)) };
    });
    for (const { release, own, requirements } of await Promise.all(batch)) {
      if (requirements) read.set(release, requirements);
      gaps.push(...own.filter((gap) => !gaps.includes(gap)));
    }
  }
  return read;
}
