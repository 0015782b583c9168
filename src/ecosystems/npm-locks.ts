import { posix } from 'node:path';
import { Unreadable } from '../io/project';
import { isObject, type JsonObject, objectOf, own, textOf } from '../model/json';
import type { Requirement } from '../model/project';
import { dataOf } from './data-files';
import type { LockFormat } from './ecosystem';
import { requirementsIn } from './npm';

const packageLock = (name: string): LockFormat => ({
  name,
  update: 'npm install',
  async read(file, text, folder) {
    const data = await dataOf(file, text, 'JSON');
    if (!isObject(data.packages)) {
      // Version 1 records no ranges, and knows no workspaces.
      const versionsOf = ({ name }: Requirement): string[] =>
        [textOf(objectOf(own(objectOf(data.dependencies), name)).version)].filter(Boolean);
      return folder ? undefined : { versionsOf, ownVersion: textOf(data.version) };
    }
    const { packages } = data;
    const entry = own(packages, folder);
    if (!isObject(entry)) return undefined;
    const homes = folder
      .split('/')
      .map((_, at, parts) => parts.slice(0, parts.length - at).join('/'))
      .concat('');
    return {
      recorded: requirementsIn(entry),
      isExact: true,
      ownVersion: textOf(entry.version),
      versionsOf({ name }) {
        const installed = homes.map((home) => own(packages, posix.join(home, 'node_modules', name))).find(isObject);
        return installed ? [textOf(installed.version) || 'a link'] : [];
      },
    };
  },
});

const pnpm: LockFormat = {
  name: 'pnpm-lock.yaml',
  update: 'pnpm install',
  async read(file, text, folder) {
    // All that is needed stands before the packages, in the last document. The rest is slow to parse.
    const head = (text.split(/^---$/m).at(-1) ?? '').replace(/^(?:packages|snapshots):[^]*/m, '');
    const data = await dataOf(file, head, 'YAML');
    const importer = isObject(data.importers) ? own(data.importers, folder || '.') : folder ? undefined : data;
    if (!isObject(importer)) return undefined;
    const lockedOf = ({ group, name }: Requirement): JsonObject[string] => own(objectOf(importer[group]), name);
    // Before version 6, ranges stand apart.
    const recorded = requirementsIn(importer).map((each) => ({
      ...each,
      range: isObject(lockedOf(each)) ? each.range : textOf(own(objectOf(importer.specifiers), each.name)),
    }));
    return {
      recorded,
      isExact: true,
      versionsOf: ({ name }) =>
        recorded
          .filter((each) => each.name === name)
          .map((each) => textOf(objectOf(lockedOf(each)).version ?? lockedOf(each)).replace(/[(_].*/, '')),
    };
  },
};

/** What one entry of a yarn.lock depends on. */
const yarnDependencies = (entry: string): Requirement[] =>
  [...entry.matchAll(/^ {2}(?:optionalD|d)ependencies:((?:\n {4}.*)+)/gm)].flatMap(([, lines = '']) =>
    [...lines.matchAll(/^ +"?([^\s":]+)"?:? "?(?:npm:(?!@?[a-z][\w./-]*@))?([^"\n]*)/gm)].map(
      ([, name = '', range = '']) => ({ name, range, group: '' }),
    ),
  );

const yarn: LockFormat = {
  name: 'yarn.lock',
  update: 'yarn install',
  read(file, written, folder) {
    const text = written
      .split('\n')
      .map((line) => line.trimEnd())
      .join('\n');
    if (/^<{7} /m.test(text)) throw new Unreadable(`${file} does not parse: it holds a merge conflict.`);
    // Both of its formats head an entry with every range that it serves.
    const entries = [...text.matchAll(/^([^\s#].*):\n(?: .*\n)*? {2}version:? "?([^"\n]+)"?$/gm)].flatMap(
      ([, head = '', version = '']) =>
        head.split(/"?, ?"?/).flatMap((key) => {
          const [, name, range = ''] = /^"?(@?[^@"]+)@(?:npm:(?!@?[a-z][\w./-]*@))?([^"]*)"?$/.exec(key) ?? [];
          return name ? { name, range, version, group: '' } : [];
        }),
    );
    if (entries.length === 0 && !/yarn lockfile v1|__metadata/.test(text))
      throw new Unreadable(`${file} does not parse as a Yarn lockfile.`);
    if (folder && text.includes('__metadata') && !text.includes(`@workspace:${folder}"`))
      return Promise.resolve(undefined);
    const versionsOf = ({ name, range }: Requirement): string[] => {
      const named = entries.filter((entry) => entry.name === name);
      const own = named.filter((entry) => entry.range === range);
      return (own.length > 0 ? own : named).map(({ version }) => version);
    };
    const blocks = text.split('\n\n');
    const workspace = blocks.find((block) => block.includes(`@workspace:${folder || '.'}"\n`));
    // Berry lists what a workspace requires. In Yarn 1, the project's ranges are those that no package asks for.
    const asked = workspace ? [] : blocks.flatMap(yarnDependencies);
    const recorded = workspace ? yarnDependencies(workspace) : entries;
    const ownRangesOf = (name: string): string[] =>
      recorded
        .filter(
          (each) => each.name === name && !asked.some((other) => other.name === name && other.range === each.range),
        )
        .map(({ range }) => range);
    return Promise.resolve({ recorded, versionsOf, ownRangesOf });
  },
};

export const NPM_LOCKS: LockFormat[] = [
  packageLock('package-lock.json'),
  packageLock('npm-shrinkwrap.json'),
  pnpm,
  yarn,
];
