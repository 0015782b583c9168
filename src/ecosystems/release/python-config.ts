import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { arrayOf, type JsonObject, objectOf, textOf } from '../../model/json';
import { basic, loginIn, netrcLogin } from '../../parse/release/credentials';
import { installerError } from '../../parse/release/failures';
import { installedText } from '../installed';
import { Obstacle } from './store';
import type { Job, Workshop } from './workshop';

/** The variables that say where packages come from, how to get in, and which Python to use. */
const ACCESS =
  /^(?:(?:PIP|UV)_(?:(?:DEFAULT_|EXTRA_|NO_)?INDEX\w*|FIND_LINKS|CONFIG_FILE|NO_CONFIG|KEYRING_PROVIDER|CACHE_DIR|(?:TRUSTED|INSECURE)_HOST|(?:CLIENT_)?CERT|PROXY|SYSTEM_CERTS|RETRIES|HTTP_\w+)|UV_PYTHON\w*|PYENV_\w+|NETRC|SSL_CLIENT_CERT)$/;
/** The same among a project's settings. Its overrides, constraints and sources are not what users get. */
const ACCESS_KEYS = /^(?:index|(?:extra-)?index-url|index-strategy|keyring-provider|native-tls|allow-insecure-host)$/;

export interface PythonConfig {
  /** uv, or the Python whose pip it is. */
  installer: { uv: true } | { python: string; canTarget: boolean };
  /** In the order in which they are asked. */
  indexes: URL[];
  authorizationFor(url: URL): string | undefined;
  /** Where and with what the installer runs. */
  job: Job;
}

function tomlIn(file: string): JsonObject {
  try {
    return parse(installedText(file)) as JsonObject;
  } catch {
    return {};
  }
}

function projectAccess({ configFolders }: Workshop): JsonObject {
  const tables = configFolders.flatMap((folder) => [
    tomlIn(join(folder, 'uv.toml')),
    objectOf(objectOf(tomlIn(join(folder, 'pyproject.toml')).tool).uv),
  ]);
  const kept = tables.map((table) =>
    Object.entries({ ...table, ...objectOf(table.pip) }).filter(([key]) => ACCESS_KEYS.test(key)),
  );
  const access: JsonObject = Object.fromEntries(kept.find((entries) => entries.length > 0) ?? []);
  // An explicit index serves only the packages that the project's sources pin to it.
  if (access.index) access.index = arrayOf(access.index).filter((index) => !objectOf(index).explicit);
  return access;
}

/** uv, else pip. Also pip where only pip has been told of an index, since uv would then ask the wrong one. */
export async function pythonConfig(workshop: Workshop): Promise<PythonConfig> {
  const job = { cwd: workshop.scratch.folder('python-config'), env: workshop.variables((name) => ACCESS.test(name)) };
  for (const [name, value] of Object.entries(job.env)) if (name.endsWith('_PASSWORD')) workshop.keepSecret(value);
  const access = projectAccess(workshop);
  writeFileSync(join(job.cwd, 'uv.toml'), stringify(access));

  const ofUv = await uvIndexes(workshop, job);
  const hasVariable = Object.keys(job.env).some((name) => /^UV_.*INDEX(?:_URL)?$/.test(name));
  const isUvTold = ofUv && (hasVariable || ofUv.join() !== (await uvIndexes(workshop, job, '--no-config'))?.join());
  const pip = isUvTold ? undefined : await findPip(workshop, job);
  const usesUv = ofUv && !pip?.isTold;
  const addresses = usesUv ? ofUv : await pip?.indexes();
  if (!addresses)
    throw new Obstacle('Neither uv nor pip is installed, and the release probes need one for a Python package.');

  const indexes = addresses.map((address) => workshop.indexUrl(address));
  const logins = namedLogins(job.env, access);
  const netrc = installedText(job.env.NETRC ?? join(homedir(), '.netrc'));
  return {
    installer: usesUv || !pip ? { uv: true } : pip,
    indexes,
    job,
    authorizationFor(url) {
      const near = indexes.filter(({ origin }) => origin === url.origin);
      const index = near.find(({ pathname }) => url.pathname.startsWith(pathname)) ?? near[0];
      const login = (index && (loginIn(index) ?? logins.get(index.href))) ?? netrcLogin(netrc, url.hostname);
      workshop.keepSecret(login?.[1] ?? '');
      return login && basic(...login);
    },
  };
}

/** Resolving nothing makes uv list its indexes. Undefined if there is no uv. */
async function uvIndexes(workshop: Workshop, job: Job, ...more: string[]): Promise<string[] | undefined> {
  const ran = await workshop.tryToRun(
    ['uv', 'pip', 'compile', '-', '--emit-index-url', '--no-header', '--offline', ...more],
    job,
  );
  if (!ran) return undefined;
  const after = (flag: string): string[] => ran.stdout.match(new RegExp(`(?<=^${flag} )\\S+`, 'gm')) ?? [];
  const indexes = [...after('--extra-index-url'), ...after('--index-url')];
  if (indexes.length === 0) throw new Obstacle(`uv did not say which index it uses:\n${installerError(ran.stderr)}`);
  return indexes;
}

interface Pip {
  python: string;
  /** It can install into another environment, which then needs no pip of its own. */
  canTarget: boolean;
  isTold: boolean;
  indexes(): Promise<string[]>;
}

async function findPip(workshop: Workshop, job: Job): Promise<Pip | undefined> {
  for (const python of ['python3', 'python']) {
    const listed = await workshop.tryToRun([python, '-m', 'pip', 'config', 'list'], job);
    if (!listed?.isOk) continue;
    const settings = new Map([...listed.stdout.matchAll(/^(.+?)='(.*)'\r?$/gm)].map(([, key, value]) => [key, value]));
    const setting = (key: string): string[] =>
      [':env:', 'install', 'global']
        .map((section) => settings.get(`${section}.${key}`))
        .find(Boolean)
        ?.split(/\\n|\s/)
        .filter(Boolean) ?? [];
    const [main, extra] = [setting('index-url'), setting('extra-index-url')];
    const pip: Pip = {
      python,
      canTarget: false,
      isTold: main.length + extra.length > 0,
      async indexes() {
        const wide = { ...job, env: { ...job.env, COLUMNS: '1000' } };
        const { stdout } = await workshop.run([python, '-m', 'pip', 'install', '--help'], wide);
        pip.canTarget = stdout.includes('--python <python>');
        const usual = /--index-url[^]*?\(default:?\s+([^\s)]+)\)/.exec(stdout)?.[1] ?? '';
        return [main[0] ?? usual, ...extra];
      },
    };
    return pip;
  }
  return undefined;
}

/** By URL, the logins that uv takes from UV_INDEX_NAME_USERNAME and UV_INDEX_NAME_PASSWORD. */
function namedLogins(env: Record<string, string>, access: JsonObject): Map<string, [string, string]> {
  const users = env.UV_CONFIG_FILE ?? join(process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'uv', 'uv.toml');
  const inFiles = [tomlIn(users), access].flatMap(({ index }) => arrayOf(index).map(objectOf));
  const inVariables = [...`${env.UV_INDEX} ${env.UV_DEFAULT_INDEX}`.matchAll(/(?:^| )([\w.-]+)=(\S+)/g)];
  const named = [
    ...inFiles.map(({ name, url }) => [textOf(name), textOf(url)]),
    ...inVariables.map((match) => match.slice(1)),
  ];
  return new Map(
    named.flatMap(([name = '', url = '']): [string, [string, string]][] => {
      const part = (which: string): string => env[`UV_INDEX_${name.toUpperCase().replace(/\W/g, '_')}_${which}`] ?? '';
      return part('PASSWORD') ? [[url.replace(/\/*$/, '/'), [part('USERNAME'), part('PASSWORD')]]] : [];
    }),
  );
}
