import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { arrayOf, type Json, objectOf, stringsOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Manifest } from '../../model/project';
import { parseBounded } from '../../parse/json';
import { normalName } from '../../parse/python-requirements';
import { runtimeRequirements } from '../../parse/release/core-metadata';
import { missingModuleIn } from '../../parse/release/failures';
import { lastLines } from '../../parse/replies';
import { figure } from '../../parse/text/wording';
import { installedText } from '../installed';
import { DESCRIBE, LOAD, TRACE } from './python-scripts';
import { type Installation, Obstacle, type Program, type Reach } from './store';
import type { Workshop } from './workshop';

export const pythonIn = (environment: string): string =>
  process.platform === 'win32' ? join(environment, 'Scripts', 'python.exe') : join(environment, 'bin', 'python');

type Ask = (script: string, args: string[], env?: Record<string, string>) => Promise<Json>;

function asking(workshop: Workshop, environment: string): Ask {
  const answersIn = workshop.scratch.folder('answers');
  const [file, answer] = [join(environment, 'ask.py'), join(answersIn, 'answer.json')];
  return async (script, args, env) => {
    writeFileSync(file, script);
    rmSync(answer, { force: true });
    const cwd = workshop.scratch.folder('cwd');
    const { stderr } = await workshop.run([pythonIn(environment), '-I', file, answer, ...args], {
      cwd,
      env,
      answersIn,
    });
    try {
      return parseBounded(installedText(answer));
    } catch {
      throw new Obstacle(`The installed package could not be looked into:\n${lastLines(stderr)}`);
    }
  };
}

const moduleOf = (entryPoint: string): string => entryPoint.split(':', 1).join().trim();

export async function pythonInstallation(workshop: Workshop, environment: string, name: string): Promise<Installation> {
  const ask = asking(workshop, environment);
  const told = objectOf(await ask(DESCRIBE, [name]));
  const [home, files, requires] = [textOf(told.home), stringsOf(told.files), stringsOf(told.requires)];
  const scripts = Object.entries(objectOf(told.programs)).map(
    ([program, target]) => [program, textOf(target)] as const,
  );
  // With no console script, `python -m` is how users start it.
  const runnable = files.flatMap((file) => /^(\w+)\/__main__\.py$/.exec(file)?.[1] ?? []);
  const programs = Object.fromEntries(scripts.length > 0 ? scripts : runnable.map((top) => [top, `${top}.__main__`]));
  const manifest: Manifest = {
    file: 'METADATA',
    ecosystem: 'python',
    name,
    version: textOf(told.version),
    requirements: runtimeRequirements(requires),
    programs,
  };
  const versions = new Map(
    Object.entries(objectOf(told.versions)).map(([each, version]) => [normalName(each), textOf(version)]),
  );
  const python = pythonIn(environment);
  const root = files
    .flatMap((file) => /^(\w+)(?:\/__init__)?\.py$/.exec(file)?.[1] ?? [])
    .find((top) => normalName(top) === name);
  const optional = requires.filter((line) => /\bextra\s*==\s*["'](?!dev|test|doc|lint|typ)/.test(line));

  const programOf = (program: string): Program => {
    const command = scripts.length > 0 ? [join(dirname(python), program)] : [python, '-m', program];
    const module = moduleOf(programs[program] ?? '');
    const path = module.replaceAll('.', '/');
    const [top = ''] = path.split('/');
    // A script may also lead into a dependency.
    const isThere = files.some((file) => file.startsWith(`${path}.`) || file.startsWith(`${path}/`));
    if (isThere || (normalName(top) !== name && versions.has(normalName(top)))) return { command };
    const message = `The console script ${program} runs ${module}, and the package has no such module.`;
    return {
      command,
      fault: { kind: 'missing-bin', subject: `${path}.py`, message, evidence: `${program} = "${programs[program]}"` },
    };
  };
  return {
    manifest,
    home,
    binFolder: dirname(python),
    versionOf: (dependency) => versions.get(normalName(dependency)),
    programOf,
    reachOf(program) {
      const entries = [root, program && moduleOf(programs[program] ?? '')].filter((entry) => entry !== undefined);
      return reachOf(ask, home, name, entries, optional.length > 0);
    },
    excuseFor(cause) {
      const missing = normalName(missingModuleIn(cause)?.split('.')[0] ?? '');
      const line = optional.find((each) => missing && normalName(/^[\w.-]+/.exec(each)?.[0] ?? '') === missing);
      const extra = line && /extra\s*==\s*["']([\w.-]+)/.exec(line)?.[1];
      return extra && `${missing} belongs to its extra "${extra}". Name the package as pypi:${name}[${extra}]`;
    },
  };
}

async function reachOf(ask: Ask, home: string, name: string, entries: string[], hasExtras: boolean): Promise<Reach> {
  const traced = objectOf(await ask(TRACE, [name, String(LIMITS.packageModules), ...entries]));
  const modules = arrayOf(traced.modules).map(objectOf);
  const files = modules.map(({ file }) => textOf(file));
  const isEntry = (module: string): boolean => entries.some((entry) => `${entry}.`.startsWith(`${module}.`));
  return {
    uses: arrayOf(traced.uses)
      .map(objectOf)
      .map((use) => ({
        name: normalName(textOf(use.name)),
        file: textOf(use.file),
        isInstalled: use.isInstalled === true,
        isGuarded: use.isGuarded === true,
      })),
    files: files.map((file) => join(home, file)),
    roots: [...new Set(files.map((file) => join(home, /^[^/]+(?=\/)/.exec(file)?.[0] ?? '')))],
    gaps:
      modules.length < LIMITS.packageModules
        ? []
        : [`Only the first ${figure(modules.length)} modules of ${name} were read.`],
    async load(env) {
      // Only what the program is sure to need: a stray script must not run, and `__main__` would start the server.
      const needed = modules.filter(({ isGuarded }) => !isGuarded).map((module) => textOf(module.name));
      const names = needed.filter((module) => !module.endsWith('__main__'));
      return arrayOf(await ask(LOAD, names, env))
        .map(objectOf)
        .map(({ module, error }) => ({
          module: textOf(module),
          error: textOf(error),
          isEntry: isEntry(textOf(module)),
        }))
        .filter(({ error, isEntry }) => isEntry || !(hasExtras && isOthers(error, entries)));
    },
  };
}

/** A module that is loaded late may be for users of an extra. */
function isOthers(error: string, entries: string[]): boolean {
  const top = missingModuleIn(error)?.split('.')[0];
  return top === undefined ? /\bextra|pip install/.test(error) : !entries.some((entry) => entry.split('.')[0] === top);
}
