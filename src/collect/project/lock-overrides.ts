import { posix } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { orGap, type Project } from '../../io/project';
import { objectOf, textOf } from '../../model/json';
import type { Manifest } from '../../model/project';

const manifestBeside = (lockfile: string): string => posix.join(posix.dirname(lockfile), 'package.json');

export async function isWorkspace(project: Project, lockfile: string): Promise<boolean> {
  const file = manifestBeside(lockfile);
  return project.has(file) && 'workspaces' in (await dataOf(file, project.read(file), 'JSON'));
}

/** Packages that are not locked as the manifest has them: overrides, peers, and for Yarn 1 the workspace's own. */
export async function forcedNames(project: Project, lockfile: string, manifest: Manifest): Promise<Set<string>> {
  const file = manifestBeside(lockfile);
  if (manifest.ecosystem !== 'npm') return new Set();
  const { overrides, resolutions, pnpm, workspaces } = project.has(file)
    ? await dataOf(file, project.read(file), 'JSON')
    : objectOf({});
  const workspace = posix.join(posix.dirname(lockfile), 'pnpm-workspace.yaml');
  const shared = project.has(workspace)
    ? (await orGap([], () => dataOf(workspace, project.read(workspace), 'YAML')))?.overrides
    : undefined;
  // npm's overrides cannot differ from a direct dependency of the root, so there they force nothing.
  const tables = [project.prefix ? overrides : undefined, resolutions, objectOf(pnpm).overrides, shared];
  const names = tables
    .flatMap((table) => Object.keys(objectOf(table)))
    .map((key) => /((?:@[\w.-]+\/)?[\w.-]+)(?:@[^/]*)?$/.exec(key)?.[1] ?? key);
  for (const member of workspaces && lockfile.endsWith('yarn.lock')
    ? project.files.filter((each) => each.endsWith('/package.json'))
    : []) {
    names.push(textOf((await orGap([], () => dataOf(member, project.read(member), 'JSON')))?.name));
  }
  // pnpm records the peers that it installs as dependencies.
  const { peerDependencies } = await dataOf(manifest.file, project.read(manifest.file), 'JSON');
  const peers = lockfile.endsWith('pnpm-lock.yaml') ? Object.keys(objectOf(peerDependencies)) : [];
  return new Set([...names, ...peers.filter((peer) => !manifest.requirements.some(({ name }) => name === peer))]);
}
