import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, messageOf, UsageError } from '../model/errors';
import { LIMITS } from '../model/limits';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

/** A file error in plain words. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? messageOf(error);

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const exists = (path: string): boolean => statOf(path) !== undefined;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** The path with links resolved, as git reports it. */
export const realPath = (path: string): string => (exists(path) ? realpathSync(path) : path);

/** Changes whenever the file is written. */
export function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.size}@${stats.mtimeMs}` : 'absent';
}

const overLimit = (maxBytes: number): Error => new Error(`it is over the limit of ${maxBytes} bytes`);

export function readBytes(path: string, maxBytes: number): Buffer {
  if (statSync(path).size > maxBytes) throw overLimit(maxBytes);
  return readFileSync(path);
}

/** A file that the user named or keeps for us. One that cannot be read is a UsageError. */
export function readKept(path: string): Buffer {
  try {
    return readBytes(path, LIMITS.keptFileBytes);
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${causeOf(error)}.`);
  }
}

/** All of stdin. */
export async function readInput(maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > maxBytes) throw overLimit(maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Why `path` could not be written, if that can be told without writing. */
export function obstacleTo(path: string): string | undefined {
  if (isFolder(path)) return CAUSES.EISDIR;
  if (isSpecial(path)) return undefined;
  let folder = dirname(path);
  while (!exists(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!isFolder(folder)) return CAUSES.ENOTDIR;
  try {
    accessSync(folder, constants.W_OK);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Devices and pipes, such as /dev/stdout, must be written to and never replaced. */
const isSpecial = (path: string): boolean => /^\/(?:dev|proc)\//.test(path) || statOf(path)?.isFile() === false;

/** Leaves either the old content or the new, never a part. A link is replaced, since an audited repository may aim it anywhere. */
export function writeAtomically(path: string, text: string): void {
  if (isSpecial(path)) return writeFileSync(path, text);
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx', mode: statOf(path)?.mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a file unless there is one, or a link, at that path. Says whether it did. */
export function writeNew(path: string, text: string): boolean {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  writeAtomically(path, text);
  return true;
}
