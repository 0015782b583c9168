import { closeSync, openSync, readSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, posix, relative, resolve, sep } from 'node:path';
import { exists, isFolder, readBytes } from '../../io/files';
import { type JsonObject, objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Manifest } from '../../model/project';
import { missingModuleIn, npmPackageOf, SCRIPTS_ADVICE } from '../../parse/release/failures';
import { importsIn } from '../../parse/release/js-imports';
import { figure, listed, opening } from '../../parse/text/wording';
import { installedText } from '../installed';
import { requirementsIn } from '../npm';
import { type Installation, Obstacle, type Program, type Reach } from './store';
import type { Workshop } from './workshop';

function jsonIn(file: string): JsonObject {
  try {
    return objectOf(JSON.parse(readBytes(file, LIMITS.lockfileBytes).toString().trim()));
  } catch {
    return {};
  }
}

export const packageJsonIn = (folder: string): JsonObject => jsonIn(join(folder, 'package.json'));

/** `log` is what npm said while it installed. */
export function npmInstallation(workshop: Workshop, folder: string, name: string, log: string): Installation {
  const modules = join(folder, 'node_modules');
  const home = join(modules, name);
  const data = packageJsonIn(home);
  if (!data.version) throw new Obstacle(`npm ended well, and did not install ${name}.`);
  const locked = objectOf(jsonIn(join(folder, 'package-lock.json')).packages);
  const bin = data.bin ?? objectOf(locked[`node_modules/${name}`]).bin;
  const programs = Object.entries(typeof bin === 'string' ? { [name]: bin } : objectOf(bin));
  const manifest: Manifest = {
    file: 'package.json',
    ecosystem: 'npm',
    name,
    version: textOf(data.version),
    requirements: [
      ...requirementsIn({ ...data, devDependencies: undefined }),
      ...Object.keys(objectOf(data.peerDependencies)).map((peer) => ({ name: peer, range: '', group: 'peers' })),
    ],
    // As npm does, keep a program's name and its file inside their folders.
    programs: Object.fromEntries(
      programs.map(([program, file]) => [posix.basename(program), posix.join('/', textOf(file)).slice(1)]),
    ),
  };
  const versionOf = (dependency: string): string | undefined =>
    [join(home, 'node_modules'), modules]
      .map((each) => textOf(packageJsonIn(join(each, dependency)).version))
      .find(Boolean);
  const unscripted = workshop.settings.allowsScripts
    ? []
    : Object.keys(locked)
        .filter((path) => objectOf(locked[path]).hasInstallScript)
        .map((path) => path.replace(/.*node_modules\//, ''));
  const binFolder = join(modules, '.bin');
  return {
    manifest,
    home,
    binFolder,
    versionOf,
    programOf: (program) => programOf(home, binFolder, program, manifest.programs[program] ?? ''),
    reachOf: (program) => Promise.resolve(reachOf(home, manifest.programs[program ?? ''], name, versionOf)),
    excuseFor: (cause) => excuseFor(cause, name, unscripted, log),
  };
}

function headOf(path: string): Buffer {
  const [head, file] = [Buffer.alloc(256), openSync(path, 'r')];
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

const isFile = (path: string): boolean => exists(path) && !isFolder(path);

function programOf(home: string, binFolder: string, program: string, file: string): Program {
  const command = [join(binFolder, program)];
  const subject = file || program;
  if (!isFile(join(home, file))) {
    const message = `The bin ${program} is ${file}, and the package has no such file.`;
    return {
      command,
      fault: { kind: 'missing-bin', subject, message, evidence: `"bin": { "${program}": "${file}" }` },
    };
  }
  const head = headOf(join(home, file));
  // A compiled program needs no interpreter.
  if (head.toString('latin1', 0, 2) === '#!' || head.includes(0)) return { command };
  const [line = ''] = head.toString().split('\n', 1);
  const message = `The bin ${program} does not start with a shebang (#!), so a shell would run it as a script of its own.`;
  return {
    command,
    fault: { kind: 'shebang', subject, message, evidence: `Its first line is ${JSON.stringify(opening(line, 80))}` },
  };
}

function reachOf(home: string, entry: string | undefined, own: string, versionOf: Installation['versionOf']): Reach {
  const reach: Reach = { uses: [], files: [], roots: [], gaps: [], load: () => Promise.resolve([]) };
  // By file, whether every way to it is guarded. One that turns out not to be is read again.
  const guarded = new Map<string, boolean>();
  const queue: [string, boolean][] = entry && isFile(join(home, entry)) ? [[join(home, entry), false]] : [];
  for (const [path, isFileGuarded] of queue) {
    if (guarded.has(path) && (isFileGuarded || !guarded.get(path))) continue;
    if (guarded.size >= LIMITS.packageModules) {
      reach.gaps.push(`Only the first ${figure(LIMITS.packageModules)} modules of ${own} were read.`);
      break;
    }
    guarded.set(path, isFileGuarded);
    const file = relative(home, path).replaceAll(sep, '/');
    for (const { specifier, ...place } of importsIn(installedText(path)) ?? []) {
      const [name, isGuarded] = [npmPackageOf(specifier), isFileGuarded || place.isGuarded];
      const next = specifier.startsWith('.') ? moduleAt(resolve(dirname(path), specifier)) : undefined;
      if (next?.startsWith(home + sep)) queue.push([next, isGuarded]);
      else if (name && name !== own && !isBuiltin(specifier))
        reach.uses.push({ name, file, isGuarded, isInstalled: versionOf(name) !== undefined });
    }
  }
  reach.files = [...guarded.keys()].filter((path) => /\.[cm]?js$/.test(path));
  // In a project, build output does not count as its code. Here it is all the code that there is.
  const rootOf = (path: string): string =>
    join(home, /^(?:.*[/\\])?(?:dist|build)(?=[/\\])/.exec(relative(home, path))?.[0] ?? '');
  reach.roots = [...new Set(reach.files.map(rootOf))];
  return reach;
}

const moduleAt = (path: string): string | undefined =>
  [path, `${path}.js`, join(path, 'index.js')].find((each) => /\.[cm]?js$/.test(each) && isFile(each));

function excuseFor(cause: string, own: string, unscripted: string[], log: string): string | undefined {
  const missing = missingModuleIn(cause);
  const lacksPackage = missing !== undefined && npmPackageOf(missing) !== undefined;
  const isNative = /\.node\b|bindings|native (?:module|addon|binding)|postinstall/i.test(cause);
  const blamed = unscripted.filter((name) => (name === own ? !lacksPackage : isNative || cause.includes(name)));
  if (blamed.length > 0) return `the install script of ${listed(blamed)} was not run. ${SCRIPTS_ADVICE.slice(0, -1)}`;
  const engine = /EBADENGINE +package: '(.+)',\n.*required: \{.*node: '(.+?)'/.exec(log);
  const lacksModule = missing !== undefined && !missing.startsWith('node:');
  return engine && !lacksModule ? `${engine[1]} requires Node ${engine[2]}, which this is not` : undefined;
}
