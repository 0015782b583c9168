// What adoption.toml and vendored.toml share.

import { posix } from 'node:path';
import { dataOf } from '../../ecosystems/data-files';
import { repositoryNamed } from '../../io/github-place';
import type { Project } from '../../io/project';
import type { CopySite } from '../../model/copies';
import { Entry, tablesOf } from '../../parse/upstream/manifest-entry';
import { asSettings } from '../manifests';

export type Tables = (parent: Entry, name: string) => Entry[];

/** Throws UsageError. */
export const openManifest = (project: Project, name: string): Promise<{ top: Entry; tables: Tables; text: string }> =>
  asSettings(async () => {
    const file = project.prefix + name;
    const text = project.read(file);
    const top = new Entry(await dataOf(file, text, 'TOML'), { file }, 'the manifest');
    return { top, text, tables: (parent, table) => tablesOf(parent, table, text) };
  });

/** A path that a manifest gives under `key`, from the root of its repository. */
export function pathIn(entry: Entry, key: string, given = entry.required(key), prefix = ''): string {
  const written = given.trim().replaceAll('\\', '/');
  const path = posix.join(prefix, written);
  return /^(?:\/|[a-z]:)/i.test(written) || /^\.\.(?:\/|$)/.test(path)
    ? entry.fail(`has a path for "${key}" that leaves its repository`)
    : path;
}

export function siteIn(entry: Entry): CopySite {
  const repo = entry.required('repo');
  if (!repositoryNamed(repo)) entry.fail('needs "owner/name" for "repo"');
  return { repo, file: pathIn(entry, 'file'), declaredAt: entry.place };
}

/** A copy that is listed twice would agree with itself. */
export function distinct<T extends { repo?: string; file: string; symbol?: string }>(
  entries: Entry[],
  read: (entry: Entry) => T,
): T[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const value = read(entry);
    const key = JSON.stringify([value.repo?.toLowerCase(), value.file, value.symbol]);
    if (seen.has(key)) entry.fail('names the same code as an earlier one');
    seen.add(key);
    return value;
  });
}

export const oneLine = (text = ''): string => text.replace(/\s+/g, ' ').trim();
