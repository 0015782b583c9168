import { satisfies, valid, validRange } from '@renovatebot/pep440';
import { Unreadable } from '../io/project';
import { arrayOf, isObject, type Json, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import type { Requirement } from '../model/project';
import { normalName } from '../parse/python-requirements';
import { dataOf } from './data-files';
import type { Lock, LockFormat, Ranges } from './ecosystem';

async function lockData(file: string, text: string): Promise<JsonObject & { package: JsonObject[] }> {
  // Lists of files are most of a lock, and slow to parse.
  const data = await dataOf(file, text.replace(/^ +\{ ?(?:url|file) = .*\},?$/gm, ''), 'TOML');
  if (!('package' in data || 'metadata' in data || 'version' in data))
    throw new Unreadable(`${file} does not parse as a lockfile: it lists no packages.`);
  return { ...data, package: arrayOf(data.package).map(objectOf) };
}

const versionsIn =
  (packages: JsonObject[]): Lock['versionsOf'] =>
  (requirement) =>
    packages
      .filter(({ name }) => normalName(textOf(name)) === requirement.name)
      .map(({ version }) => textOf(version) || 'a path');

const uv: LockFormat = {
  name: 'uv.lock',
  update: 'uv lock',
  check: ['uv', 'lock', '--check'],
  async read(file, text, folder, manifest) {
    const { package: packages, manifest: workspace } = await lockData(file, text);
    const entry = packages.find(({ source }) =>
      [objectOf(source).editable, objectOf(source).virtual].includes(folder || '.'),
    );
    if (!entry && folder) return undefined;
    const { 'requires-dist': required, 'requires-dev': groups } = objectOf(entry?.metadata);
    const listed = (list: Json | undefined, group: string): Requirement[] =>
      arrayOf(list)
        .map(objectOf)
        .flatMap(({ name, specifier, marker, ...source }) => {
          const extras = [...textOf(marker).matchAll(/extra == '([^']+)'/g)].map(
            ([, extra = '']) => `extra ${normalName(extra)}`,
          );
          return (extras.length > 0 ? extras : [group]).map((each) => ({
            name: normalName(textOf(name)),
            range: textOf(specifier),
            group: each,
            // The workspace's root may say where a member's dependency comes from.
            isPinnedElsewhere:
              !specifier && ['editable', 'virtual', 'directory', 'path', 'git', 'url'].some((key) => key in source),
          }));
        });
    const recorded = [
      ...listed(required, 'dependencies'),
      ...Object.entries(objectOf(groups)).flatMap(([name, list]) => listed(list, `group ${normalName(name)}`)),
    ];
    // Early versions of uv wrote no ranges.
    const hasRecord = entry !== undefined && (isObject(entry.metadata) || entry.dependencies === undefined);
    return {
      recorded: hasRecord ? recorded.filter(({ name }) => name !== manifest.name) : undefined,
      isExact: true,
      versionsOf: versionsIn(packages),
      covers: (group) => !group.startsWith('Poetry'),
      forced: arrayOf(objectOf(workspace).overrides).map((each) => normalName(textOf(objectOf(each).name))),
      ownVersion: textOf(entry?.version),
    };
  },
};

const poetry: LockFormat = {
  name: 'poetry.lock',
  update: 'poetry lock',
  check: ['poetry', 'check', '--lock'],
  async read(file, text, folder) {
    if (folder) return undefined;
    const { package: packages } = await lockData(file, text);
    // Only newer versions of Poetry read [dependency-groups], and none reads uv's.
    const groups = new Set(
      packages.flatMap((each) => stringsOf(each.groups)).map((name) => `group ${normalName(name)}`),
    );
    return { versionsOf: versionsIn(packages), covers: (group) => !group.startsWith('group ') || groups.has(group) };
  },
};

export const PYTHON_LOCKS = [uv, poetry];

function fits(version: string, range: string): boolean | undefined {
  const alternatives = range.split('||');
  if (range === '') return true;
  return valid(version) && alternatives.every((each) => validRange(each))
    ? alternatives.some((each) => satisfies(version, each, { prereleases: true }))
    : undefined;
}

/** Two ranges differ at one of their own bounds or right beside one, if anywhere. */
function boundsOf(ranges: string): string[] {
  return (ranges.match(/\d[\w.!+]*\w|\d/g) ?? []).flatMap((bound) => {
    const parts = bound
      .split('.')
      .map((part) => parseInt(part))
      .filter((part) => !Number.isNaN(part));
    return [
      bound,
      `${parts.join('.')}.0.0.0.1`,
      ...parts.map((part, at) => [...parts.slice(0, at), part + 1].join('.')),
    ];
  });
}

export const PYTHON_RANGES: Ranges = {
  satisfies: fits,
  areSame: (a, b) =>
    a === b || ['0', '99999', ...boundsOf(`${a} ${b}`)].every((version) => fits(version, a) === fits(version, b)),
};
