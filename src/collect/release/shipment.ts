import { type Catalogue, Obstacle, unconfirmed } from '../../ecosystems/release/store';
import { orGap } from '../../io/project';
import { type Measured, measured, skipped } from '../../model/facts';
import type { PackageSpec, Release, Shipment } from '../../model/release';
import { isSameVersion } from '../../parse/versions';
import type { Bench } from './bench';
import { absenceOf, checkoutOf, subjectOf } from './subject';

/** What the index has, in two requests: one to the API that installers use, and one to check it against. */
export async function shipment(bench: Bench): Promise<Measured<Shipment>> {
  const subject = await subjectOf(bench);
  if ('skip' in subject) return skipped(subject.skip);
  const { spec, catalogue } = subject;
  const { registry, name, version } = spec;
  const index = catalogue?.index ?? (await bench.store(registry)).indexesOf(name).join(', ');
  if (!catalogue) return measured({ registry, name, index, absence: await absenceOf(bench, spec), leftOut: [] });

  const gaps: string[] = [];
  const differences = await orGap(gaps, () => catalogue.contradictions());
  if (differences?.length) throw unconfirmed(index, name, differences);
  const leftOut =
    differences || gaps.length > 0 ? [] : [{ subject: 'a second opinion', reason: `${index} has only one API` }];
  const latest = version === undefined ? await lastMade(bench, spec, catalogue) : catalogue.resolve(version);
  if (!latest && version === undefined)
    throw new Obstacle(`${index} does not say which release of ${name} is the latest.`);
  const absence = latest ? undefined : await absenceOf(bench, spec, catalogue);
  return measured({ registry, name, index, absence, latest, served: catalogue.resolve()?.version, leftOut }, gaps);
}

/** A yank sends users back to an older release. One that the project has moved on from, such as a mistyped 10.0, is history. */
async function lastMade(
  bench: Bench,
  spec: PackageSpec,
  { releases, resolve }: Catalogue,
): Promise<Release | undefined> {
  if (spec.registry === 'npm') return resolve('latest') ?? releases.at(-1);
  const served = resolve();
  const highest = releases.findLast(({ isPrerelease }) => !isPrerelease) ?? releases.at(-1);
  if (!served || served === highest) return highest;
  if (highest?.time !== undefined && served.time !== undefined) return served.time > highest.time ? served : highest;
  const checkout = await checkoutOf(bench, spec);
  const own = 'manifest' in checkout ? checkout.manifest?.version : undefined;
  return own !== undefined && isSameVersion(own, served.version) ? served : highest;
}
