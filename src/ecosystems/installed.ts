import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes } from '../io/files';
import type { Project } from '../io/project';
import { LIMITS } from '../model/limits';

/** The audited folder and each above it, up to the repository's root: a workspace installs at the top. */
export const foldersUp = ({ root, prefix }: Project): string[] =>
  prefix
    .split('/')
    .map((_, at, parts) => join(root, ...parts.slice(0, at)))
    .reverse();

// What is installed is no part of the project, so what cannot be read there is simply absent.
export function installedText(path: string): string {
  try {
    return readBytes(path, LIMITS.projectFileBytes).toString();
  } catch {
    return '';
  }
}

export function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export const newestRevisionIn = (text: string): string | undefined =>
  /LATEST_PROTOCOL_VERSION(?:: ?\w+)? = ["'](\d{4}-\d\d-\d\d)["']/.exec(text)?.[1];
