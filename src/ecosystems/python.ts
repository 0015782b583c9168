import { delimiter, join, posix } from 'node:path';
import { exists } from '../io/files';
import type { Project } from '../io/project';
import { isObject, type JsonObject, objectOf, stringsOf, textOf } from '../model/json';
import { MODERN_REVISION } from '../model/revisions';
import { normalName, pythonRequirements } from '../parse/python-requirements';
import { isPlaceholderVersion } from '../parse/versions';
import { dataOf } from './data-files';
import type { Ecosystem } from './ecosystem';
import { entriesOf, foldersUp, installedText, newestRevisionIn } from './installed';
import { sourceOf } from './sources';

const SDKS = ['mcp', 'fastmcp'];

const environmentsOf = (project: Project): string[] =>
  foldersUp(project)
    .flatMap((folder) => ['.venv', 'venv'].map((name) => join(folder, name)))
    .filter(exists);

/** The file from which the build reads a dynamic version, and the name that it has there. */
function versionSource(
  project: Project,
  folder: string,
  name: string,
  { tool, 'build-system': build }: JsonObject,
): [string, string] | undefined {
  const { hatch, setuptools, pdm } = objectOf(tool);
  const path = textOf(objectOf(objectOf(hatch).version).path ?? objectOf(objectOf(pdm).version).path);
  if (path) return [posix.join(folder, path), '__version__'];
  const flit = textOf(objectOf(build)['build-backend']).startsWith('flit')
    ? `${name.replaceAll('-', '_')}.__version__`
    : '';
  const parts = (textOf(objectOf(objectOf(objectOf(setuptools).dynamic).version).attr) || flit).split('.');
  const [attribute = '', module] = [parts.pop(), parts.join('/')];
  const file = ['', 'src']
    .flatMap((top) => [`${module}.py`, `${module}/__init__.py`].map((end) => posix.join(folder, top, end)))
    .find((each) => project.has(each));
  return module && file ? [file, attribute] : undefined;
}

export const python: Ecosystem = {
  id: 'python',
  manifestName: 'pyproject.toml',
  isSdk: (name) => SDKS.includes(name),

  async readManifest(project, file, text) {
    const data = await dataOf(file, text, 'TOML');
    const [table, poetry] = [objectOf(data.project), objectOf(objectOf(data.tool).poetry)];
    if (![data.project, objectOf(data.tool).poetry, data['dependency-groups']].some(isObject)) return undefined;
    const name = normalName(textOf(table.name ?? poetry.name));
    const isDynamic = stringsOf(table.dynamic).includes('version');
    const [versionFile, attribute = ''] = (isDynamic && versionSource(project, posix.dirname(file), name, data)) || [];
    const constants = versionFile ? (await sourceOf(project, versionFile)).constants : undefined;
    const [[written] = []] = constants?.get(attribute) ?? constants?.get('VERSION') ?? [];
    const version = written?.text ?? textOf(table.version ?? poetry.version);
    const scripts = Object.entries({ ...objectOf(poetry.scripts), ...objectOf(table.scripts) });
    return {
      file,
      name,
      versionFile,
      ecosystem: 'python',
      version: isPlaceholderVersion(version) ? undefined : version,
      requirements: pythonRequirements(data).filter((requirement) => requirement.name !== name),
      programs: Object.fromEntries(
        scripts.map(([program, target]) => [
          program,
          textOf(objectOf(target).callable ?? objectOf(target).reference ?? target),
        ]),
      ),
    };
  },

  lockFormats: async () => (await import('./python-locks')).PYTHON_LOCKS,
  ranges: async () => (await import('./python-locks')).PYTHON_RANGES,
  binFolders: (project) => environmentsOf(project).flatMap((home) => [join(home, 'bin'), join(home, 'Scripts')]),

  installedSdks(project) {
    const sites = environmentsOf(project).flatMap((home) => [
      ...entriesOf(join(home, 'lib')).map((version) => join(home, 'lib', version, 'site-packages')),
      join(home, 'Lib', 'site-packages'),
    ]);
    return sites.flatMap((site) =>
      entriesOf(site).flatMap((entry) => {
        const [, name = '', version = ''] = /^(\w+)-(.+)\.dist-info$/.exec(entry) ?? [];
        if (!SDKS.includes(name)) return [];
        const revision =
          parseInt(version) >= 2 ? MODERN_REVISION : newestRevisionIn(installedText(join(site, 'mcp', 'types.py')));
        return { name, version, revision: name === 'mcp' ? revision : undefined };
      }),
    );
  },

  launchOf(project, _, program) {
    const folders = [...this.binFolders(project), ...(process.env.PATH ?? '').split(delimiter).filter(Boolean)];
    const path = folders.flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)]).find(exists);
    const install = project.nearest('uv.lock') ? 'uv sync' : 'pip install -e .';
    return path ? [path] : { missing: `it is in neither .venv nor PATH. Run ${install} first` };
  },
};
