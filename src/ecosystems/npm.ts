import { join, relative } from 'node:path';
import { exists } from '../io/files';
import { isObject, type JsonObject, objectOf, textOf } from '../model/json';
import type { Requirement } from '../model/project';
import { MODERN_REVISION } from '../model/revisions';
import { isPlaceholderVersion } from '../parse/versions';
import { dataOf } from './data-files';
import type { Ecosystem } from './ecosystem';
import { foldersUp, installedText, newestRevisionIn } from './installed';

const GROUPS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const SDKS = ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server'];

/** The requirements of a package.json, or of its copy in a lockfile. */
export const requirementsIn = (holder: JsonObject): Requirement[] =>
  GROUPS.flatMap((group) =>
    Object.entries(objectOf(holder[group])).map(([name, range]) => ({
      name,
      group,
      range: textOf(isObject(range) ? range.specifier : range),
    })),
  );

export const npm: Ecosystem = {
  id: 'npm',
  manifestName: 'package.json',
  isSdk: (name) => SDKS.includes(name),

  async readManifest(_, file, text) {
    const data = await dataOf(file, text, 'JSON');
    const [name, version] = [textOf(data.name), textOf(data.version)];
    const programs = typeof data.bin === 'string' ? { [name.replace(/^@.*\//, '')]: data.bin } : objectOf(data.bin);
    return {
      file,
      name,
      ecosystem: 'npm',
      version: isPlaceholderVersion(version) ? undefined : version,
      requirements: requirementsIn(data),
      programs: Object.fromEntries(Object.entries(programs).map(([program, path]) => [program, textOf(path)])),
    };
  },

  lockFormats: async () => (await import('./npm-locks')).NPM_LOCKS,

  async ranges() {
    const [{ default: satisfies }, { default: subset }, { default: validRange }, { default: valid }] =
      await Promise.all([
        import('semver/functions/satisfies.js'),
        import('semver/ranges/subset.js'),
        import('semver/ranges/valid.js'),
        import('semver/functions/valid.js'),
      ]);
    return {
      satisfies: (version, range) =>
        valid(version) && validRange(range)
          ? satisfies(version, range, { includePrerelease: true }) || satisfies(version, range)
          : undefined,
      areSame: (a, b) =>
        a === b ||
        // npm may record the tag as any version.
        [a, b].every((range) => /^(?:latest|\*)$/.test(range)) ||
        Boolean(
          validRange(a) &&
          validRange(b) &&
          (validRange(a)?.replace(/-0\b/g, '') === validRange(b)?.replace(/-0\b/g, '') ||
            (subset(a, b) && subset(b, a))),
        ),
    };
  },

  binFolders: (project) => foldersUp(project).map((folder) => join(folder, 'node_modules', '.bin')),

  installedSdks: (project) =>
    SDKS.flatMap((name) => {
      const home = foldersUp(project)
        .map((folder) => join(folder, 'node_modules', name))
        .find(exists);
      const version = home && /"version": ?"([^"]+)"/.exec(installedText(join(home, 'package.json')))?.[1];
      if (!home || !version) return [];
      const written = ['dist/esm/types.js', 'dist/types.js']
        .map((path) => newestRevisionIn(installedText(join(home, path))))
        .find(Boolean);
      return { name, version, revision: name.endsWith('/server') ? MODERN_REVISION : written };
    }),

  launchOf(project, { programs, requirements }, program) {
    const folder = join(project.root, project.prefix);
    const path = join(folder, programs[program] ?? '');
    const isInstalled = ({ name, group }: Requirement): boolean =>
      group !== 'dependencies' || foldersUp(project).some((up) => exists(join(up, 'node_modules', name)));
    const install = project.nearest('pnpm-lock.yaml')
      ? 'pnpm install'
      : project.nearest('yarn.lock')
        ? 'yarn install'
        : project.nearest('package-lock.json')
          ? 'npm ci'
          : 'npm install';
    if (!requirements.every(isInstalled))
      return {
        missing: `its dependencies are not installed. Run ${install}${exists(path) ? '' : ', and build it,'} first`,
      };
    if (!exists(path))
      return { missing: `${programs[program]} is not built yet. Run its build, such as npm run build, first` };
    const interpreter = /^#!.*?([\w-]+)\s*$/m.exec(installedText(path).slice(0, 200))?.[1];
    return interpreter && interpreter !== 'node' && !/\.[cm]?js$/.test(path)
      ? [path]
      : ['node', relative(folder, path)];
  },
};
