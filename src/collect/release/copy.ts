import { constants } from 'node:fs';
import { copyFile, lstat, mkdir, readdir, realpath, stat, symlink } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { foldersUp } from '../../ecosystems/installed';
import { Obstacle } from '../../ecosystems/release/store';
import { causeOf, exists } from '../../io/files';
import { git } from '../../io/git';
import type { Project } from '../../io/project';
import { LIMITS } from '../../model/limits';
import { figure, size } from '../../parse/text/wording';

const NEVER_PACKED = /^(?:node_modules|\.git|\.?venv|__pycache__|\.tox|\.[a-z]+_cache|\.turbo|\.pnpm-store)$/;

/**
 * Packers write into the folder that they pack, so they get a copy: the repository's files, and the package's build
 * output, less what `stale` matches by its path in the package. Gives the package's folder in the copy.
 */
export async function copyCheckout(project: Project, into: string, stale?: RegExp): Promise<string> {
  const { root, prefix } = project;
  // A build may take its version, or its list of files, from git.
  if (!project.noGit && 'output' in (await git(into, ['clone', '--quiet', '--shared', '--no-checkout', root, '.'])))
    await git(into, ['read-tree', 'HEAD']);
  try {
    let bytes = 0;
    for (const file of new Set([...project.files, ...(await filesUnder(root, prefix, stale))])) {
      const source = await realpath(join(root, file)).catch(() => '');
      const stats = source.startsWith(root + sep) ? await stat(source) : undefined;
      if (!stats) continue;
      if ((bytes += stats.size) > LIMITS.checkoutBytes) throw new Error(`it is over ${size(LIMITS.checkoutBytes)}`);
      await mkdir(dirname(join(into, file)), { recursive: true });
      if ((await lstat(join(root, file))).isSymbolicLink())
        await symlink(into + source.slice(root.length), join(into, file));
      else if (stats.isFile()) await copyFile(source, join(into, file), constants.COPYFILE_FICLONE);
    }
  } catch (error) {
    throw new Obstacle(`The checkout could not be copied to be packed: ${causeOf(error)}.`);
  }
  return join(into, prefix);
}

/** For a build, and for bundled dependencies. Each package is linked apart, so that an install cannot empty the real folder. */
export async function lendModules(project: Project, into: string): Promise<void> {
  for (const modules of foldersUp(project)
    .map((folder) => join(folder, 'node_modules'))
    .filter(exists)) {
    const copy = into + modules.slice(project.root.length);
    await mkdir(copy, { recursive: true });
    for (const entry of await readdir(modules)) await symlink(join(modules, entry), join(copy, entry), 'junction');
  }
}

async function filesUnder(root: string, prefix: string, stale?: RegExp): Promise<string[]> {
  const [files, folders]: [string[], string[]] = [[], [prefix]];
  for (const folder of folders) {
    if (files.length + folders.length > LIMITS.projectFiles)
      throw new Error(`it has over ${figure(LIMITS.projectFiles)} files`);
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (NEVER_PACKED.test(entry.name) || stale?.test(folder.slice(prefix.length) + entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else files.push(folder + entry.name);
    }
  }
  return files;
}
