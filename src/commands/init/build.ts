// How a runner installs and builds this project. It is a first guess, which the user may edit.

import { dataOf } from '../../ecosystems/data-files';
import type { Project } from '../../io/project';
import { type JsonObject, objectOf, textOf } from '../../model/json';
import type { Manifest } from '../../model/project';
import type { Plan } from './callers';

type Build = Pick<Plan, 'build' | 'live'>;

const NODE = 24;
const PYTHON_MINOR = 13;

export async function buildOf(project: Project, manifest: Manifest | undefined): Promise<Build> {
  if (!manifest || manifest.ecosystem === 'other') return { build: {}, live: { command: 'make live-tests' } };
  const data = await dataOf(manifest.file, project.read(manifest.file), manifest.ecosystem === 'npm' ? 'JSON' : 'TOML');
  return manifest.ecosystem === 'npm' ? npmBuild(project, data) : pythonBuild(project, data);
}

/** The version in a file such as .nvmrc. */
function pinnedIn(project: Project, ...names: string[]): string | undefined {
  const file = names.map((name) => project.nearest(name)).find(Boolean);
  return file && /^v?(\d+(?:\.\d+)*)\s*$/m.exec(project.read(file))?.[1];
}

/** `setup` starts at the repository's root. A subshell takes a command to the folder of `file`. */
function beside(file: string, command: string): string {
  const folder = file.replace(/\/?[^/]*$/, '');
  return folder
    ? `(cd ${/^\w[\w./@-]*$/.test(folder) ? folder : `'./${folder.replaceAll("'", "'\\''")}'`} && ${command})`
    : command;
}

function npmBuild(project: Project, { scripts }: JsonObject): Build {
  const manifest = `${project.prefix}package.json`;
  const installers = [
    ['pnpm-lock.yaml', 'pnpm', 'corepack enable && pnpm install --frozen-lockfile'],
    [
      'yarn.lock',
      'yarn',
      `corepack enable && yarn install --${project.nearest('.yarnrc.yml') ? 'immutable' : 'frozen-lockfile'}`,
    ],
    ['package-lock.json', 'npm', 'npm ci'],
    ['bun.lock', 'bun', 'npm install --global bun && bun install --frozen-lockfile'],
  ];
  const [lock = '', runner = 'npm', install = 'npm install --no-package-lock'] =
    installers.find(([name = '']) => project.nearest(name)) ?? [];
  const names = Object.keys(objectOf(scripts));
  const steps = [
    beside((lock && project.nearest(lock)) || manifest, install),
    ...(names.includes('build') ? [beside(manifest, `${runner} run build`)] : []),
  ];
  const live = names.find((name) => /(?:^|[:_-])live(?:$|[:_-])/.test(name));
  return {
    build: { 'node-version': pinnedIn(project, '.nvmrc', '.node-version') ?? String(NODE), setup: steps.join('\n') },
    live: { command: live ? `${runner} run ${live}` : `${runner} run test${runner === 'npm' ? ' --' : ''} live` },
  };
}

function pythonBuild(project: Project, { project: table, 'dependency-groups': groups }: JsonObject): Build {
  const manifest = `${project.prefix}pyproject.toml`;
  const { 'requires-python': range, 'optional-dependencies': extras } = objectOf(table);
  const [floor, cap] = [/>=? ?3\.(\d+)/, /< ?3\.(\d+)/].map((bound) => Number(bound.exec(textOf(range))?.[1] ?? 0));
  const minor = Math.max(floor ?? 0, cap ? Math.min(cap - 1, PYTHON_MINOR) : PYTHON_MINOR);
  const withPytest = (sets: JsonObject): string | undefined =>
    Object.keys(sets).find((name) => JSON.stringify(sets[name]).includes('"pytest'));
  const [extra, group] = [withPytest(objectOf(extras)), withPytest(objectOf(groups))].map((name) =>
    name && /^[\w.-]+$/.test(name) ? name : undefined,
  );
  const pip = 'python -m venv .venv && .venv/bin/pip install';
  const [install, forTests] = project.nearest('uv.lock')
    ? ['pip install uv && uv sync --frozen', group ? ` --group ${group}` : extra && ` --extra ${extra}`]
    : project.nearest('poetry.lock')
      ? ['pip install poetry && POETRY_VIRTUALENVS_IN_PROJECT=true poetry install', extra && ` --extras ${extra}`]
      : [`${pip} -e .`, extra ? `[${extra}]` : group ? ` --group ${group}` : ' pytest'];
  return {
    build: { 'python-version': pinnedIn(project, '.python-version') ?? `3.${minor}`, setup: beside(manifest, install) },
    live: { command: 'pytest -m live', setup: beside(manifest, install + (forTests ?? '')) },
  };
}
