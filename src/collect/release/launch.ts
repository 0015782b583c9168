// How the program of an installed package is started.

import { basename, resolve } from 'node:path';
import { argumentsOf, programOf, registryEntry } from '../../ecosystems/find-server';
import type { Installation } from '../../ecosystems/release/store';
import { inheritedEnvironment } from '../../io/environment';
import { exists } from '../../io/files';
import { pathWith } from '../../io/program';
import { UsageError } from '../../model/errors';
import { objectOf } from '../../model/json';
import type { StdioTarget } from '../../model/options';
import type { Manifest } from '../../model/project';
import type { Fault } from '../../model/release';
import { listed } from '../../parse/text/wording';
import type { Bench } from './bench';

export type Launch = { program: string; target: StdioTarget; fault?: Fault } | { none: string; program?: string };

export async function launchOf(bench: Bench, installation: Installation): Promise<Launch> {
  const { manifest, binFolder } = installation;
  const names = Object.keys(manifest.programs);
  const program = chosenProgram(manifest, bench.settings.program);
  if (names.length === 0)
    return { none: `${manifest.name} has no bin or console script, so there is nothing to start.` };
  if (program === undefined)
    return { none: `${manifest.name} has several programs: ${listed(names)}. Name the server with package-bin.` };
  const args = bench.settings.args ?? (await projectArguments(bench, manifest, program));
  if (!args)
    return { program, none: `${program} serves HTTP. Give the arguments that make it speak stdio with package-args.` };

  const {
    command: [command = '', ...lead],
    fault,
  } = installation.programOf(program);
  // It runs in an empty folder, unless an argument names a file where the user stands.
  const here = resolve(bench.options.dir ?? '.');
  const namesFile = args.some(
    (word) => word !== resolve(word) && exists(resolve(here, word.replace(/^--[\w-]+=/, ''))),
  );
  const target: StdioTarget = {
    transport: 'stdio',
    command,
    args: [...lead, ...args],
    cwd: namesFile ? here : bench.scratch.folder('cwd'),
    env: { ...withoutLogins(inheritedEnvironment()), PATH: pathWith([binFolder]), ...bench.settings.env },
    label: basename(command),
  };
  return { program, target, fault };
}

function chosenProgram(manifest: Manifest, asked: string | undefined): string | undefined {
  const names = Object.keys(manifest.programs);
  if (asked !== undefined && !names.includes(asked))
    throw new UsageError(
      `package-bin: ${manifest.name} has no program "${asked}". It has ${listed(names, 9) || 'none'}.`,
    );
  const [onlyMcp, more] = names.filter((name) => /mcp/i.test(name));
  return asked ?? programOf(manifest) ?? (more ? undefined : onlyMcp);
}

/** The package is installed, and has no more need of the index's password. */
const withoutLogins = (env: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      name,
      /INDEX|REGISTRY|LINKS/i.test(name) ? value.replace(/(?<=:\/\/)[^\s/]*@/g, '') : value,
    ]),
  );

/** The arguments with which the project starts the same program. Undefined if it only serves HTTP. */
async function projectArguments(bench: Bench, manifest: Manifest, program: string): Promise<string[] | undefined> {
  const project = bench.settings.isServer ? undefined : await bench.project();
  if (!project) return [];
  const { target, boot } = bench.options;
  const entry = (manifest.programs[program] ?? '').replace(/:.*/, '');
  const isProgram = (word: string): boolean =>
    basename(word) === program ||
    word === entry.split('.')[0] ||
    `/${word.replaceAll('\\', '/')}`.endsWith(`/${entry}`);
  for (const each of [target, ...boot.map((declared) => declared.target)]) {
    const words = each?.transport === 'stdio' ? [each.command, ...each.args] : [];
    if (words.some(isProgram)) return words.slice(words.findLastIndex(isProgram) + 1);
  }
  const listing = await registryEntry(project, manifest);
  return (objectOf(listing.transport).type ?? 'stdio') === 'stdio' ? argumentsOf(listing).words : undefined;
}
