import { UsageError } from '../model/errors';
import type { CallPolicy, Secret } from '../model/options';
import type { PackageSpec, ReleaseOptions } from '../model/release';
import { normalName } from '../parse/python-requirements';
import type { Entry, Given, Value } from './given';
import { secretsInArguments, secretsInValue } from './secrets';
import { environmentOf } from './target';

// Neither admits a path, a URL or an option, which an installer would take for something other than a name.
const NPM = /^npm:((?:@[a-z\d][\w.~-]*\/)?[a-z\d][\w.~-]*)(?:@([\w^~<>=*][\w.+^~<>=*| -]*))?$/i;
const PYPI = /^pypi:([a-z\d](?:[\w.-]*[a-z\d])?)(?:\[(\w[\w.,-]*)\])?(?:==(v?\d[\w.!+-]*))?$/i;

export function packageSpec({ value, origin }: Entry<string>): PackageSpec {
  const [npm, pypi] = [NPM.exec(value.trim()), PYPI.exec(value.trim())];
  if (npm?.[1]) return { registry: 'npm', name: npm[1], version: npm[2] };
  if (pypi?.[1]) return { registry: 'pypi', name: normalName(pypi[1]), extras: pypi[2]?.split(','), version: pypi[3] };
  throw new UsageError(`${origin} must be npm:NAME[@VERSION] or pypi:NAME[==VERSION], not ${JSON.stringify(value)}.`);
}

/** What the release probes go by, and the secrets in it. */
export function releaseOptions(
  given: Given,
  settings: Given | undefined,
  dir: string | undefined,
): { release: ReleaseOptions; secrets: Secret[] } {
  const [asked, own] = [given, settings].map((source) => {
    const entry = source?.get('package') as Entry<string> | undefined;
    return entry && packageSpec(entry);
  });
  // The settings' variables and permissions are for the settings' package, and a stranger's gets none of them.
  const isTheirs =
    !asked ||
    (own ? own.registry === asked.registry && own.name === asked.name : dir !== undefined || given.has('config'));
  const sources = isTheirs ? [settings, given] : [given];
  const entries = <T extends Value>(name: string): Entry<T>[] =>
    sources.flatMap((source) => (source?.get(name) as Entry<T> | undefined) ?? []);
  const value = <T extends Value>(name: string): T | undefined => entries<T>(name).at(-1)?.value;

  const env = environmentOf(asked ? entries<string[]>('env') : entries<string[]>('env').map(withoutUnset));
  const args = value<string[]>('package-args');
  return {
    release: {
      spec: asked ?? own,
      isServer: asked !== undefined,
      calls: asked && (value<CallPolicy>('calls') ?? 'none'),
      program: value<string>('package-bin'),
      args,
      env,
      startEvent: value<string>('start-event'),
      metadataOnly: value<boolean>('metadata-only') ?? false,
      allowsScripts: value<boolean>('allow-install-scripts') ?? false,
    },
    secrets: [
      ...Object.entries(env).flatMap(([name, text]) => secretsInValue(name, text)),
      ...secretsInArguments(args ?? []),
    ],
  };
}

/** An audit that may never start a package does not insist on its variables. */
const withoutUnset = (entry: Entry<string[]>): Entry<string[]> => ({
  ...entry,
  value: entry.value.filter((line) => line.includes('=') || process.env[line.trim()] !== undefined),
});
