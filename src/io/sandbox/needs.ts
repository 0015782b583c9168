// Which files a program needs, as far as its command shows. A sandbox hides the user's others.

import { closeSync, openSync, readSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';
import type { StdioTarget } from '../../model/options';
import { exists, isFolder, realPath } from '../files';

const ROOT_MARKS = ['.git', 'node_modules', 'package.json', 'pyproject.toml', 'pyvenv.cfg'];
const CODE = /\.(?:[cm]?[jt]s|py|rb|sh|jar)$/;
const SHEBANG_BYTES = 256;

export const isWithin = (path: string, folder: string): boolean => join(path, sep).startsWith(join(folder, sep));

/** The folders of this user and of other programs, which are never shown whole. */
export const privateFolders = (): string[] =>
  [
    ...new Set(['/home', '/root', '/tmp', '/var/tmp', '/run', homedir(), tmpdir()].filter(isFolder).map(realPath)),
  ].filter((folder) => folder !== sep);

const isTooWide = (path: string): boolean =>
  dirname(path) === '/home' || [homedir(), ...privateFolders()].some((folder) => isWithin(folder, path));

export function which(command: string, cwd = '.', path = process.env.PATH ?? ''): string | undefined {
  const places = /[\\/]/.test(command) ? [cwd] : path.split(delimiter);
  const names = process.platform === 'win32' ? [command, `${command}.exe`, `${command}.cmd`] : [command];
  return places
    .flatMap((place) => names.map((name) => resolve(place, name)))
    .find((file) => exists(file) && !isFolder(file));
}

/** The outermost project that holds `folder`, since a workspace keeps its dependencies at the top. */
function projectOf(folder: string): string {
  let root = folder;
  for (let at = folder; !isTooWide(at); at = dirname(at))
    if (ROOT_MARKS.some((mark) => exists(join(at, mark)))) root = at;
  return root;
}

/** The folder into which a runtime was installed. `~/.local` holds much else. */
function installationOf(program: string): string {
  const prefix = dirname(dirname(program));
  const isRuntime =
    basename(dirname(program)) === 'shims' || (isFolder(join(prefix, 'lib')) && basename(prefix) !== '.local');
  return isRuntime ? prefix : /^\.?bin$/.test(basename(dirname(program))) ? program : projectOf(dirname(program));
}

function interpreterOf(program: string): string | undefined {
  try {
    const [file, start] = [openSync(program, 'r'), Buffer.alloc(SHEBANG_BYTES)];
    readSync(file, start);
    closeSync(file);
    return /^#! ?(?:\S*\/env (?:-S )?)?(\S+)/.exec(start.toString())?.[1];
  } catch {
    return undefined;
  }
}

/** Its folder and project, and the paths among its arguments. */
export function filesOf({ command, args, cwd }: StdioTarget): string[] {
  const named = [...(command.includes(sep) ? [command] : []), ...args]
    .map((word) => resolve(cwd, word.replace(/^--[\w-]+=/, '')))
    .filter(exists)
    .flatMap((path) => [path, realPath(path)])
    .flatMap((path) => (CODE.test(path) ? [path, projectOf(dirname(path))] : path));
  return [...new Set([projectOf(cwd), projectOf(realPath(cwd)), ...named])].filter((path) => !isTooWide(path));
}

/** The program, its interpreter, and what they were installed with. */
export function runtimeOf({ command, cwd, env }: StdioTarget): string[] {
  const program = which(command, cwd, env.PATH);
  const interpreter = program && interpreterOf(program);
  return [program, interpreter && which(interpreter, cwd, env.PATH)]
    .flatMap((path) => (path ? [path, realPath(path)] : []))
    .flatMap((path) => [path, installationOf(path)])
    .filter((path) => !isTooWide(path));
}

/** Without those that another of them holds. */
export const outermost = (paths: string[]): string[] =>
  [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
