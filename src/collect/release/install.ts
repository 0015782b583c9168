import { type Installation, Obstacle } from '../../ecosystems/release/store';
import type { Fault, PackageSpec } from '../../model/release';
import { excuseForInstall, installerError, SCRIPTS_ADVICE } from '../../parse/release/failures';
import { SCHEMES } from '../../parse/release/schemes';
import type { Bench } from './bench';
import { absenceOf, type Skip, type Subject, subjectOf } from './subject';

export const NOTHING_INSTALLED = 'With --metadata-only, nothing is installed.';

/** What an installer or a packer says when the fault is the package's. Any other failure is a gap. */
const OWN_FAULT =
  /\b(?:ETARGET|E404|ERESOLVE|EUNSUPPORTEDPROTOCOL|EINVALID[A-Z]+|ENOLOCAL|ResolutionImpossible)\b|command failed|No solution found|No matching distribution|Failed to build|subprocess-exited-with-error|invalid (?:metadata|wheel)/;

/** Installs afresh, with no lockfile. Throws an Obstacle where a failure says nothing about the package. */
export async function install(bench: Bench, spec: PackageSpec, archive?: string): Promise<Installation | Fault> {
  const store = await bench.store(spec.registry);
  const outcome = await store.install(spec, bench.scratch.folder(archive ? 'packaged' : 'published'), archive);
  if (!('output' in outcome)) return outcome;
  const evidence = installerError(outcome.output);
  const unmet = store.unmetIn(outcome.output);
  const excuse =
    excuseForInstall(outcome.output) ??
    (unmet && (await excuseForUnmet(bench, spec, unmet))) ??
    (OWN_FAULT.test(outcome.output) ? undefined : 'the installer failed');
  if (excuse) {
    const advice = excuse.includes('no wheel') ? ` ${SCRIPTS_ADVICE}` : '';
    throw new Obstacle(`${spec.name} could not be installed: ${excuse}.${advice}\n${evidence}`);
  }
  const message = unmet
    ? `It does not install: the index has no ${[unmet.name, unmet.range].join(' ').trim()}.`
    : 'It does not install.';
  return { kind: 'install', subject: spec.name, message, evidence };
}

/** pip says "no matching distribution" of an index that is down, a wheel that is missing and a Python that is too old alike. */
async function excuseForUnmet(
  bench: Bench,
  { registry }: PackageSpec,
  { name, range }: { name: string; range: string },
): Promise<string | undefined> {
  const catalogue = await bench.catalogueOf(registry, name, true);
  const isThere = catalogue?.releases.some(
    ({ version, withdrawal }) => withdrawal === undefined && SCHEMES[registry].admits(range, version),
  );
  if (!isThere) return undefined;
  const lack =
    registry === 'pypi' && !bench.settings.allowsScripts
      ? 'it has no wheel for this Python and platform'
      : 'the installer does not take it here';
  return `the index has ${name}, and ${lack}`;
}

export interface Installed {
  spec: PackageSpec;
  /** When it was uploaded. */
  time?: number;
  outcome: Installation | Fault;
}

/** The release that users get, or the one that was named. */
export const installRelease = (bench: Bench): Promise<Installed | Skip> =>
  bench.once(installRelease, async () => {
    if (bench.settings.metadataOnly) return { skip: NOTHING_INSTALLED };
    const { spec: named } = bench.settings;
    let subject: Subject | Skip;
    try {
      subject = await subjectOf(bench);
    } catch (error) {
      if (!named || !(error instanceof Obstacle && error.isOursAlone)) throw error;
      // The installer may have a way in that we lack. If not, our own cause is the plainer one.
      const outcome = await install(bench, named).catch(() => undefined);
      if (!outcome || 'kind' in outcome) throw error;
      return { spec: named, outcome };
    }
    if ('skip' in subject) return subject;
    const { spec, catalogue } = subject;
    const release = catalogue?.resolve(spec.version);
    if (release) {
      const exact = { ...spec, version: release.version };
      return { spec: exact, time: release.time, outcome: await install(bench, exact) };
    }
    const isWithdrawn = catalogue && spec.version === undefined;
    const message = isWithdrawn
      ? `${spec.name} has no release on offer on ${catalogue.index}.`
      : await absenceOf(bench, spec, catalogue);
    const evidence = catalogue
      ? 'No release fits.'
      : 'The index says that there is no such package. It says the same of a private one that it hides.';
    return { spec, outcome: { kind: 'install', subject: spec.name, message, evidence } };
  });
