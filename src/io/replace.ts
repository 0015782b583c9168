import { chmodSync, chownSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { UsageError } from '../model/errors';
import { causeOf } from './files';

export interface Replacement {
  /** Not that of a link, which would be replaced itself. */
  path: string;
  before: Buffer;
  after: Buffer;
}

const draftOf = (path: string): string => `${path}.${process.pid}.tmp`;

function draft(path: string, bytes: Buffer): void {
  const { mode, uid, gid } = statSync(path);
  writeFileSync(draftOf(path), bytes, { flag: 'wx', mode: 0o600, flush: true });
  try {
    chownSync(draftOf(path), uid, gid);
  } catch {
    // Only root may give a file away.
  }
  chmodSync(draftOf(path), mode);
}

/** Replaces all the files or none, each whole and with its mode. One that no longer holds `before` stops it. */
export function replaceFiles(replacements: Replacement[]): void {
  const done: Replacement[] = [];
  let path = '';
  try {
    for (const each of replacements) draft((path = each.path), each.after);
    for (const each of replacements) {
      if (!readFileSync((path = each.path)).equals(each.before)) throw new Error('it has changed since it was read');
      renameSync(draftOf(path), path);
      done.push(each);
    }
  } catch (error) {
    for (const each of done) {
      draft(each.path, each.before);
      renameSync(draftOf(each.path), each.path);
    }
    throw new UsageError(`${path} could not be written: ${causeOf(error)}. No file was changed.`);
  } finally {
    for (const each of replacements) discard(draftOf(each.path));
  }
}

function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // A draft that could not be made cannot be looked for either.
  }
}
