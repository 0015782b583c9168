// Which package an audit is about, and whether it belongs to the checkout.

import { manifestsIn } from '../../ecosystems';
import { dataOf } from '../../ecosystems/data-files';
import { type Catalogue, Obstacle } from '../../ecosystems/release/store';
import { git } from '../../io/git';
import type { Project } from '../../io/project';
import { isObject, type JsonObject, objectOf, stringsOf, textOf } from '../../model/json';
import type { Manifest } from '../../model/project';
import type { PackageSpec, Registry } from '../../model/release';
import { pointsAt, repositoryPath } from '../../parse/release/repository';
import { listed } from '../../parse/text/wording';
import type { Bench } from './bench';

export interface Candidate {
  registry: Registry;
  manifest: Manifest;
  /** The manifest as it is written. */
  data: JsonObject;
}

export interface Subject {
  spec: PackageSpec;
  /** Absent if no index has it. */
  catalogue?: Catalogue;
}

export interface Skip {
  skip: string;
}

export const NO_PROJECT = 'Only a server was audited. Add --dir for its project, or name its package with --package.';

function isPrivate({ registry, data }: Candidate): boolean {
  if (registry === 'npm') return data.private === true;
  const { uv, poetry } = objectOf(data.tool);
  const isMarked = stringsOf(objectOf(data.project).classifiers).some((each) => each.startsWith('Private ::'));
  return isMarked || objectOf(uv).package === false || objectOf(poetry)['package-mode'] === false;
}

/** The checkout's package: the one that is named, else the one that is meant to be published. */
export const candidateOf = (bench: Bench): Promise<Candidate | Skip> =>
  bench.once(candidateOf, async () => {
    const project = await bench.project();
    if (!project) return { skip: NO_PROJECT };
    const gaps: string[] = [];
    const candidates: Candidate[] = [];
    for (const manifest of await manifestsIn(project, project.prefix, gaps)) {
      if (manifest.ecosystem === 'other' || !manifest.name) continue;
      const isNpm = manifest.ecosystem === 'npm';
      const data = await dataOf(manifest.file, project.read(manifest.file), isNpm ? 'JSON' : 'TOML');
      candidates.push({ registry: isNpm ? 'npm' : 'pypi', manifest, data });
    }
    const { spec } = bench.settings;
    const named = candidates.find(
      ({ registry, manifest }) => registry === spec?.registry && manifest.name === spec.name,
    );
    const chosen = named ?? candidates.find((candidate) => !isPrivate(candidate));
    if (!chosen && gaps[0]) throw new Obstacle(gaps[0]);
    const [first] = candidates;
    const lack = 'There is no package.json or pyproject.toml with a name.';
    return chosen ?? { skip: first ? `${first.manifest.file} says that it is not published.` : lack };
  });

/** The repository's remotes. Only where it has no hosted one does the manifest's word count: a fork keeps that. */
async function repositoriesOf({ root }: Project, data: JsonObject): Promise<string[]> {
  const told = await git(root, ['config', '--get-regexp', String.raw`^remote\..*\.url$`]);
  const paths = (addresses: string[]): string[] => addresses.flatMap((address) => repositoryPath(address) ?? []);
  const remotes = paths('output' in told ? told.output.split('\n').map((line) => line.replace(/^\S+ /, '')) : []);
  const urls = { ...objectOf(objectOf(data.tool).poetry), ...objectOf(objectOf(data.project).urls) };
  const written = Object.entries(urls).filter(([key]) => /^(?:repo|source|home|github|code)/i.test(key));
  const repository = isObject(data.repository) ? data.repository.url : data.repository;
  return remotes.length > 0 ? remotes : paths([repository, ...written.map(([, url]) => url)].map(textOf));
}

/** A name on an index may be a stranger's. It counts if the user gave it, or if the index leads back here. */
export const subjectOf = (bench: Bench): Promise<Subject | Skip> =>
  bench.once(subjectOf, async () => {
    const { spec } = bench.settings;
    if (spec) return { spec, catalogue: await bench.catalogueOf(spec.registry, spec.name) };
    const [candidate, project] = [await candidateOf(bench), await bench.project()];
    if ('skip' in candidate || !project) return 'skip' in candidate ? candidate : { skip: NO_PROJECT };
    const { registry, manifest, data } = candidate;
    const { name } = manifest;
    const advice = `set "package: ${registry}:${name}" in mcp-steward.yml.`;
    const catalogue = await bench.catalogueOf(registry, name);
    if (!catalogue) return { skip: `${await absenceOf(bench, { registry, name })} If it should be there, ${advice}` };
    if (pointsAt(await catalogue.links(), await repositoriesOf(project, data)))
      return { spec: { registry, name }, catalogue };
    return {
      skip: `${name} on ${catalogue.index} does not point at this repository, and may be a stranger's. If it is yours, ${advice}`,
    };
  });

/** That the index lacks the package, or with `catalogue`, the version that was asked for. */
export async function absenceOf(
  bench: Bench,
  { registry, name, version }: PackageSpec,
  catalogue?: Catalogue,
): Promise<string> {
  if (!catalogue)
    return `The package ${name} does not exist on ${listed((await bench.store(registry)).indexesOf(name), 5, 'or')}.`;
  const newest = catalogue.releases.map((release) => release.version).slice(-3);
  return `The version ${version} of ${name} does not exist on ${catalogue.index}. Its newest ${newest.length > 1 ? 'are' : 'is'} ${listed(newest)}.`;
}

/** The checkout that the package is made from, with its manifest unless that is a setup.py. */
export async function checkoutOf(
  bench: Bench,
  spec: PackageSpec,
): Promise<{ project: Project; manifest?: Manifest } | Skip> {
  const [candidate, project] = [await candidateOf(bench), await bench.project()];
  if (!project) return { skip: 'There is no checkout to compare with. Add --dir.' };
  if ('skip' in candidate && spec.registry === 'pypi' && project.has(`${project.prefix}setup.py`)) return { project };
  const isSame =
    'manifest' in candidate && candidate.registry === spec.registry && candidate.manifest.name === spec.name;
  return isSame
    ? { project, manifest: candidate.manifest }
    : { skip: `The project has no manifest of ${spec.name}. Set dir to its folder.` };
}
