import { posix } from 'node:path';
import { orGap, type Project } from '../io/project';
import { objectOf, textOf } from '../model/json';
import type { Manifest } from '../model/project';
import { dataOf } from './data-files';
import type { Ecosystem } from './ecosystem';
import { npm } from './npm';
import { python } from './python';

export const ECOSYSTEMS: readonly Ecosystem[] = [npm, python];
export const ecosystemOf = (manifest: Manifest): Ecosystem | undefined =>
  ECOSYSTEMS.find(({ id }) => id === manifest.ecosystem);

/** The manifests of one folder. The one that the server most likely belongs to comes first. */
export async function manifestsIn(project: Project, folder: string, gaps: string[]): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  for (const name of [...ECOSYSTEMS.map(({ manifestName }) => manifestName), 'Cargo.toml', 'go.mod']) {
    const manifest = project.has(folder + name)
      ? await orGap(gaps, () => readManifest(project, folder + name))
      : undefined;
    if (manifest) manifests.push(manifest);
  }
  const weight = (manifest: Manifest): number =>
    4 * Number(manifest.requirements.some(({ name }) => ecosystemOf(manifest)?.isSdk(name))) +
    2 * Number(Object.keys(manifest.programs).length > 0) +
    Number(manifest.ecosystem !== 'npm');
  return manifests.sort((a, b) => weight(b) - weight(a));
}

export async function readManifest(project: Project, file: string): Promise<Manifest | undefined> {
  const text = project.read(file);
  const ecosystem = ECOSYSTEMS.find(({ manifestName }) => manifestName === posix.basename(file));
  if (ecosystem) return ecosystem.readManifest(project, file, text);
  const { name, version } = file.endsWith('.toml')
    ? objectOf((await dataOf(file, text, 'TOML')).package)
    : objectOf({});
  return {
    file,
    ecosystem: 'other',
    name: textOf(name),
    version: textOf(version) || undefined,
    requirements: [],
    programs: {},
  };
}
