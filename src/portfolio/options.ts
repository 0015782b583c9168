import { join } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems';
import { pathWith } from '../io/program';
import type { Project } from '../io/project';
import type { Options, Secret } from '../model/options';
import type { Declared } from '../model/portfolio';
import type { Given, Value } from '../options/given';
import { packageSpec } from '../options/package';
import { resolveOptions } from '../options/resolve';
import type { Demand } from './demand';

const NOT_ASKED = "A portfolio starts a repository's server only if --only names a server probe.";

/** Values so common that masking them would garble a report, and hide nothing. */
const TRIVIAL = /^(?:.{0,3}|true|false|null|none|stdio|http|debug|info|warn|warning|error)$/i;

export const hiddenBy = (targets: Declared[]): Secret[] =>
  [...new Set(targets.flatMap(({ hidden = [] }) => hidden))]
    .filter((value) => !TRIVIAL.test(value))
    .map((value) => ({ name: 'value', value, credential: false }));

/** The options of one target's audit. `launches` lets a repository's own server be started. */
export async function optionsFor(
  target: Declared,
  project: Project | undefined,
  demand: Demand,
  launches: boolean,
): Promise<Options> {
  const given: Given = new Map(demand.given);
  const dir = project && join(project.root, project.prefix);
  const set = (name: string, value: Value | undefined, base?: string): void =>
    void (value !== undefined && given.set(name, { value, origin: `Its ${name}`, base }));
  const joined = (name: string, more: string[] = []): string[] => [
    ...((given.get(name)?.value as string[] | undefined) ?? []),
    ...more,
  ];
  const command = target.command ?? (project && importing(target.serverImport));
  const isInert = project !== undefined && !launches;
  set('dir', dir);
  set('spec-version', target.specVersion);
  set('start-event', target.startEvent);
  set('package-args', target.args);
  if (!project) set('package', target.package);
  if (!isInert) {
    set('stdio', command, target.cwd ?? dir ?? '.');
    set('http', target.url);
    set('header', target.url ? joined('header', target.headers) : undefined);
    const path = project && command ? [`PATH=${pathWith(ECOSYSTEMS.flatMap((each) => each.binFolders(project)))}`] : [];
    set('env', joined('env', [...path, ...(target.env ?? [])]));
  }
  if (!target.url || isInert) given.delete('header');
  if (target.hidden) set('server-key', target.name);

  const use = project && target.isTrusted ? (isInert ? 'inert' : 'all') : 'harmless';
  const options = await resolveOptions(given, undefined, { use, calls: 'none' });
  const spec = project && target.package ? packageSpec({ value: target.package, origin: 'Its package' }) : undefined;
  return {
    ...options,
    ...(isInert && { target: undefined, boot: [], search: { none: NOT_ASKED } }),
    ...(project && { skip: [...options.skip, ...demand.withheld], isDistrusted: !target.isTrusted }),
    release: options.release && { ...options.release, spec: spec ?? options.release.spec },
    outputs: [],
  };
}

/** The name is an argument, and never a part of the code. */
const importing = (serverImport: string | undefined): string[] | undefined =>
  serverImport
    ? [
        'python3',
        '-c',
        'import importlib, sys; sys.path += [".", "src"]; module, name = sys.argv.pop().split(":"); getattr(importlib.import_module(module), name).run()',
        serverImport,
      ]
    : undefined;
