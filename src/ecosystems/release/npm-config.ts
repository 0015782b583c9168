import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { exists } from '../../io/files';
import { type JsonObject, objectOf, textOf } from '../../model/json';
import {
  basic,
  loginIn,
  npmAuthorization,
  readNpmrc,
  variablesIn,
  withVariables,
} from '../../parse/release/credentials';
import { installerError } from '../../parse/release/failures';
import { installedText } from '../installed';
import { Obstacle } from './store';
import type { Workshop } from './workshop';

/** The settings that say where packages come from and how to get in. The rest shape a project's own install. */
const ACCESS = /^(?:(?:@.+:)?registry|\/\/.+|_auth\w*|(?:https[-_]|no)?proxy|ca|cafile|strict[-_]ssl)$/i;
const USERS_OWN = /^(?:userconfig|globalconfig|cache|fetch[-_].+)$/i;
const CONVENTIONAL_TOKENS = ['NODE_AUTH_TOKEN', 'NPM_TOKEN'];

export interface NpmConfig {
  registryOf(name: string): URL;
  authorizationFor(url: URL): string | undefined;
  /** Makes an empty folder a project in which npm finds the same registries. Gives the variables to run it with. */
  prepare(folder: string): Record<string, string>;
}

const keyOf = (variable: string): string => /^npm_config_(.+)$/i.exec(variable)?.[1] ?? '';

export async function npmConfig(workshop: Workshop): Promise<NpmConfig> {
  const configured = workshop.variables((name) => ACCESS.test(keyOf(name)) || USERS_OWN.test(keyOf(name)));
  const fromEnv = new Map(
    Object.entries(configured).map(([name, value]) => [
      keyOf(name).replace(/^[^/].*/, (key) => key.toLowerCase()),
      value,
    ]),
  );
  const userText = installedText(fromEnv.get('userconfig') ?? join(homedir(), '.npmrc'));
  const projectFile = workshop.configFolders.map((folder) => join(folder, '.npmrc')).find(exists);
  const project = [...readNpmrc(projectFile ? installedText(projectFile) : '')].filter(([key]) => ACCESS.test(key));
  // A repository's .npmrc could name any of the job's secrets, and any host to send it to.
  const passed = project.flatMap(([, value]) => variablesIn(value)).filter((name) => name in workshop.settings.env);
  const named = [...CONVENTIONAL_TOKENS, ...variablesIn(userText), ...passed];
  const env = { ...workshop.variables((name) => named.includes(name)), ...configured };

  const prepare = (folder: string): Record<string, string> => {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    writeFileSync(join(folder, '.npmrc'), project.map((pair) => `${pair.join('=')}\n`).join(''));
    return { ...env, npm_config_update_notifier: 'false', npm_config_logs_max: '0' };
  };
  const told = await askNpm(workshop, prepare);
  // npm tells no credential, and no URL that holds one, so those are read from where it reads them.
  const written = [
    ...readNpmrc(installedText(textOf(told.globalconfig))),
    ...readNpmrc(userText),
    ...project,
    ...fromEnv,
  ];
  const settings = new Map(written.map(([key, value]) => [withVariables(key, env), withVariables(value, env)]));
  for (const [key, value] of settings) if (/(?:^|:)_(?:auth|password)/i.test(key)) workshop.keepSecret(value);
  const setting = (key: string): string | undefined =>
    /^[^*]+$/.test(textOf(told[key])) ? textOf(told[key]) : settings.get(key);

  const registries: URL[] = [];
  return {
    prepare,
    registryOf(name) {
      const url = workshop.indexUrl(setting(`${name.split('/', 1).join()}:registry`) ?? setting('registry') ?? '');
      if (!registries.some(({ href }) => href === url.href)) registries.push(url);
      return url;
    },
    authorizationFor(url) {
      const registry = registries.find(({ origin }) => origin === url.origin);
      const login = registry && loginIn(registry);
      return (
        npmAuthorization(url, settings) ??
        (registry && npmAuthorization(registry, settings)) ??
        (login && basic(...login))
      );
    },
  };
}

async function askNpm(workshop: Workshop, prepare: NpmConfig['prepare']): Promise<JsonObject> {
  const cwd = workshop.scratch.folder('npm-config');
  const { stdout, stderr, isOk } = await workshop.run(['npm', 'config', 'list', '--json'], { cwd, env: prepare(cwd) });
  try {
    if (isOk) return objectOf(JSON.parse(stdout));
  } catch {
    // It is told below.
  }
  throw new Obstacle(`npm did not say which registry it uses:\n${installerError(stderr)}`);
}
