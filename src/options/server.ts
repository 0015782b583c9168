import { MARKER } from '../io/process-tree';
import { UsageError } from '../model/errors';
import type { Options, Target } from '../model/options';
import type { Entry, Given } from './given';
import { releaseOptions } from './package';
import { secretsInArguments, secretsInValue } from './secrets';
import type { Settings } from './settings';
import { environmentOf, stdioTarget } from './target';

const WAYS = ['stdio', 'http', 'package'];

export const namesServer = (given: Given): boolean => WAYS.some((name) => given.has(name));

type Server = Pick<Options, 'target' | 'search' | 'boot' | 'secrets'>;

/** The server to audit, and the package. A package that is the server has no target until it is installed. */
export async function resolveServer(
  given: Given,
  settings: Settings | undefined,
  dir: string | undefined,
): Promise<Server & Pick<Options, 'release'>> {
  const { release, secrets } = releaseOptions(given, settings?.given, dir);
  const other = ['stdio', 'http', 'header'].map((name) => given.get(name)).find(Boolean);
  if (release.isServer && other)
    throw new UsageError(`${given.get('package')?.origin} names the server, and does not go with ${other.origin}.`);
  const server = release.isServer ? { boot: [], secrets: [] } : await ownServer(given, settings, dir);
  return { ...server, release, secrets: [...server.secrets, ...secrets] };
}

/** The one that the user names, else that of the settings, else the first that they boot. */
async function ownServer(given: Given, settings: Settings | undefined, dir: string | undefined): Promise<Server> {
  const source = namesServer(given) ? given : settings?.given;
  let command = source?.get('stdio') as Entry<string[]> | undefined;
  let url = source?.get('http') as Entry<string> | undefined;
  if (command && url) throw new UsageError(`Name one server: there is ${url.origin}, and ${command.origin} as well.`);
  const [first = ''] = command?.value ?? [];
  if (command?.value.length === 1 && /^https?:\/\//i.test(first))
    [command, url] = [undefined, { ...command, value: first }];
  /** The settings' entries, then the user's, which win. */
  const both = (name: string): Entry<string[]>[] =>
    [settings?.given.get(name), given.get(name)].filter((found) => found !== undefined) as Entry<string[]>[];

  const booted =
    settings && settings.boot.length > 0 && (dir !== undefined || given.has('config'))
      ? await (await import('./boot')).bootEntries(settings, { dir, env: both('env'), headers: both('header') })
      : { entries: [], secrets: [] };
  let named: { target?: Target; search?: Options['search']; secrets: Options['secrets'] } = {
    target: booted.entries[0]?.target,
    secrets: [],
  };
  if (command) {
    if (given.has('header') && booted.entries.length === 0)
      throw new UsageError(
        `${given.get('header')?.origin} goes with a server at a URL. To pass a value to a command, use env.`,
      );
    const env = environmentOf(both('env'));
    const secrets = [
      ...Object.entries(env).flatMap(([name, text]) => secretsInValue(name, text)),
      ...secretsInArguments(command.value),
    ];
    named = { target: stdioTarget(command, dir, env), secrets };
  } else if (url) {
    const { httpTarget, urlOf } = await import('./http-target');
    const own = settings?.given.get('http') as Entry<string> | undefined;
    // The settings' headers are for the settings' server, and no other gets them.
    const isTheirs = own ? urlOf(own).origin === urlOf(url).origin : dir !== undefined || given.has('config');
    named = httpTarget(
      url,
      both('header').filter((entry) => isTheirs || entry === given.get('header')),
    );
  }
  if (!named.target && dir !== undefined) named = await foundServer(dir, both('env'));
  return {
    target: named.target,
    search: named.search,
    boot: booted.entries,
    secrets: [...named.secrets, ...booted.secrets],
  };
}

async function foundServer(
  dir: string,
  variables: Entry<string[]>[],
): Promise<Pick<Options, 'target' | 'search' | 'secrets'>> {
  // A project whose program is this one would otherwise audit itself without end.
  if (process.env[MARKER]) return { secrets: [] };
  const { findServer } = await import('../ecosystems/find-server');
  const { openProject } = await import('../ecosystems/open');
  const project = await openProject(dir).catch(() => undefined);
  const { search, command: [command, ...args] = [], cwd = dir } = project ? await findServer(project) : {};
  if (command === undefined) return { search, secrets: [] };
  const env = environmentOf(variables);
  return {
    search,
    target: { transport: 'stdio', command, args, cwd, env },
    secrets: Object.entries(env).flatMap(([name, text]) => secretsInValue(name, text)),
  };
}
