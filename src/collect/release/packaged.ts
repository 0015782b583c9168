import { join, posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataOf } from '../../ecosystems/data-files';
import { Obstacle } from '../../ecosystems/release/store';
import { exists } from '../../io/files';
import { orGap, type Project } from '../../io/project';
import { type Facts, type Measured, skipped } from '../../model/facts';
import { objectOf } from '../../model/json';
import type { Fault, Trial } from '../../model/release';
import { normalName } from '../../parse/python-requirements';
import { excuseForInstall, installerError, missingModuleIn, npmPackageOf } from '../../parse/release/failures';
import { listed } from '../../parse/text/wording';
import type { Context } from '../collector';
import type { Bench } from './bench';
import { copyCheckout, lendModules } from './copy';
import { install, NOTHING_INSTALLED } from './install';
import { type Candidate, candidateOf, NO_PROJECT } from './subject';
import { attempt, type Attempt, failedTrial, serverFaults, trialOf } from './trial';

/** setuptools would take what an earlier build has left, and so hide a module that is no longer packed. */
const EARLIER_BUILD = /^(?:build|dist)$|\.egg-info$/;

/** Packs the checkout, installs the result and starts it. */
export async function packaged(bench: Bench, context: Context): Promise<Measured<Trial>> {
  if (bench.settings.metadataOnly) return skipped(NOTHING_INSTALLED);
  const [candidate, project] = [await candidateOf(bench), await bench.project()];
  if ('skip' in candidate || !project) return skipped('skip' in candidate ? candidate.skip : NO_PROJECT);
  const { registry, manifest } = candidate;
  const { name, version } = manifest;
  if (Object.keys(manifest.programs).length === 0 && !project.own.some((file) => file.endsWith('/__main__.py')))
    return skipped(`${manifest.file} has no bin or console script.`);

  const archive = await pack(bench, project, candidate);
  if (typeof archive !== 'string') return failedTrial(name, version, archive);
  const { spec } = bench.settings;
  const outcome = await install(
    bench,
    { registry, name, extras: spec?.name === name ? spec.extras : undefined },
    archive,
  );
  if ('kind' in outcome) {
    await refuseIfSibling(project, candidate, outcome);
    return failedTrial(name, version, outcome);
  }
  const tried = (bench.attempts.packaged = await attempt(bench, outcome, context));
  return trialOf(explained(withOtherPrograms(tried), project, candidate, bench.settings.allowsScripts));
}

export const packagedServer = (bench: Bench): Promise<Measured<Facts['packagedServer']>> =>
  serverFaults(bench, bench.attempts.packaged?.target, ['schema'], ['error']);

async function pack(bench: Bench, project: Project, { registry, manifest, data }: Candidate): Promise<string | Fault> {
  const isRewritten =
    manifest.requirements.some(
      ({ range, group }) => group !== 'devDependencies' && /^(?:workspace|catalog):/.test(range),
    ) || ['bin', 'directory'].some((key) => key in objectOf(data.publishConfig));
  if (isRewritten)
    throw new Obstacle(
      `${manifest.file} is rewritten by pnpm or Yarn as it is published, so npm cannot pack what users would get.`,
    );
  const store = await bench.store(registry);
  bench.progress('Copying the checkout');
  const into = bench.scratch.folder('checkout');
  const copy = await copyCheckout(project, into, registry === 'pypi' ? EARLIER_BUILD : undefined);
  const builds = bench.settings.allowsScripts && registry === 'npm';
  if (builds || (data.bundleDependencies ?? data.bundledDependencies)) await lendModules(project, into);
  const archive = await store.pack(copy, bench.scratch.folder('packed'));
  if (typeof archive === 'string') return archive;
  const evidence = installerError(archive.output);
  const excuse =
    excuseForInstall(archive.output) ??
    (/: (?:command )?not found|No module named '?(?:pip|wheel)\b/.test(archive.output)
      ? 'a tool of its build is not installed'
      : undefined) ??
    (builds && /command failed/.test(archive.output) ? 'its build failed in a copy of the checkout' : undefined);
  if (excuse) throw new Obstacle(`${manifest.name} could not be packed: ${excuse}.\n${evidence}`);
  // pip does not tell a build requirement that is not there from an index that is down.
  const unmet = store.unmetIn(archive.output);
  if (unmet) await bench.catalogueOf(registry, unmet.name, true);
  return { kind: 'pack', subject: manifest.name, message: 'The checkout cannot be packed.', evidence };
}

/** Packages of one repository are released together, so one of them may need a version that is not out yet. */
async function refuseIfSibling(project: Project, { manifest }: Candidate, { evidence }: Fault): Promise<void> {
  for (const file of project.files.filter((each) => posix.basename(each) === posix.basename(manifest.file))) {
    const data = await orGap([], () => dataOf(file, project.read(file), file.endsWith('.json') ? 'JSON' : 'TOML'));
    const name = data?.name ?? objectOf(data?.project).name;
    const isNeeded =
      typeof name === 'string' && manifest.requirements.some((each) => normalName(each.name) === normalName(name));
    if (isNeeded && data?.private !== true && evidence.includes(name))
      throw new Obstacle(`${manifest.name} needs a version of ${name}, from ${file}, that is not published yet.`);
  }
}

/** Users get every program, not only the server. */
function withOtherPrograms(tried: Attempt): Attempt {
  const { installation } = tried;
  const others = Object.keys(installation.manifest.programs)
    .flatMap((program) => installation.programOf(program).fault ?? [])
    .filter(({ kind }) => kind === 'shebang' || !installation.excuseFor(''));
  return {
    ...tried,
    faults: [
      ...tried.faults,
      ...others.filter(({ subject }) => tried.faults.every((each) => each.subject !== subject)),
    ],
  };
}

/** With the checkout at hand, a failure can be traced to its cause. */
function explained(tried: Attempt, project: Project, candidate: Candidate, allowsScripts: boolean): Attempt {
  const forDevelopment = developmentImports(tried, candidate);
  const [faults, gaps] = [[...forDevelopment], [...tried.gaps]];
  const inCheckout = (file: string): boolean => exists(join(project.root, project.prefix, file));
  const scripts = Object.keys(objectOf(candidate.data.scripts));
  const isBuiltByScript = scripts.some(
    (script) =>
      /^(?:build|compile|bundle|prepublish)/.test(script) || (!allowsScripts && /^prepa(?:re|ck)$/.test(script)),
  );
  for (const fault of tried.faults) {
    const missing = fault.kind === 'missing-bin' ? fault.subject : ownFileIn(fault.evidence, tried.installation.home);
    const module = missingModuleIn(fault.evidence);
    if (module && forDevelopment.some(({ subject }) => provides(subject, module, candidate))) continue;
    if (missing !== undefined && inCheckout(missing))
      faults.push({ ...fault, message: `${fault.message} The checkout has ${missing}, and packing leaves it out.` });
    else if (
      missing !== undefined &&
      isBuiltByScript &&
      (!missing.includes('/') || !inCheckout(missing.split('/', 1).join()))
    )
      gaps.push(
        `${missing} is not built yet. Run the project's build first, or let npm pack run it with --allow-install-scripts.`,
      );
    else faults.push(fault);
  }
  return { ...tried, faults, gaps };
}

/** The file of the package's own that an error says is not there. */
function ownFileIn(error: string, home: string): string | undefined {
  const missing = missingModuleIn(error) ?? '';
  const [, requirer] = /Require stack:\n- (.+)/.exec(error) ?? [];
  const path =
    missing.startsWith('.') && requirer
      ? join(requirer, '..', missing)
      : missing.startsWith('file:')
        ? fileURLToPath(missing)
        : missing;
  return path.startsWith(home) ? relative(home, path).replaceAll('\\', '/') : undefined;
}

/** A Python module need not be named like its package: python-dotenv gives dotenv, and PyYAML yaml. */
function provides(dependency: string, module: string, { registry }: Candidate): boolean {
  if (registry === 'npm') return npmPackageOf(module) === dependency;
  const top = normalName(module.split('.', 1).join());
  return [top, `py${top}`, `python-${top}`, `${top}-python`].includes(dependency);
}

const DEVELOPMENT = /^devDependencies$|group |^extra (?:dev|test|doc|lint|typ)/;

function developmentImports({ installation, reach, faults }: Attempt, candidate: Candidate): Fault[] {
  const { requirements, file } = candidate.manifest;
  const shipped = [
    ...requirements.filter(({ group }) => !DEVELOPMENT.test(group)),
    ...installation.manifest.requirements,
  ];
  const names = new Set(
    requirements.map(({ name }) => name).filter((name) => shipped.every((each) => each.name !== name)),
  );
  return [...names].flatMap((name): Fault[] => {
    const uses = reach?.uses.filter((use) => !use.isGuarded && provides(name, use.name, candidate)) ?? [];
    const failure = faults.find(({ evidence }) => provides(name, missingModuleIn(evidence) ?? '', candidate));
    if (!failure && uses.length === 0) return [];
    const isLucky = !failure && uses.every(({ isInstalled }) => isInstalled);
    const where = `${listed([...new Set(uses.map((use) => use.file))]) || 'The program'} imports it.`;
    return [
      {
        kind: 'dev-dependency',
        subject: name,
        severity: isLucky ? 'warning' : undefined,
        message: `The program imports ${name}, which ${file} lists only for development.${isLucky ? ' It works only as long as another dependency brings it along.' : ''}`,
        evidence: failure?.evidence ?? where,
      },
    ];
  });
}
