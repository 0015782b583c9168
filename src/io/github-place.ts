// Which repository is meant, and with what token. It loads no client.

import { LIMITS } from '../model/limits';
import { git } from './git';

export interface Repository {
  owner: string;
  repo: string;
}

export const tokenOf = (): string | undefined =>
  ['INPUT_GITHUB-TOKEN', 'GITHUB_TOKEN', 'GH_TOKEN'].map((name) => process.env[name]?.trim()).find(Boolean);

export const serverUrl = (): string => process.env.GITHUB_SERVER_URL?.replace(/\/$/, '') || 'https://github.com';

export function repositoryNamed(name = ''): Repository | undefined {
  const [, owner, repo] = /^([\w-]+)\/((?!\.+$)[\w.-]+)$/.exec(name) ?? [];
  return owner && repo ? { owner, repo } : undefined;
}

export async function originOf(dir: string): Promise<string | undefined> {
  const remote = await git(dir, ['config', '--get', 'remote.origin.url']);
  return 'output' in remote ? remote.output.trim() : undefined;
}

/** That of the checkout's remote, if it is on GitHub, or else the one that the workflow runs in. */
export async function repositoryOf(dir: string): Promise<Repository | undefined> {
  const [, host, name] =
    /^(?:[\w+]+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec((await originOf(dir)) ?? '') ?? [];
  const isOnGitHub = URL.canParse(serverUrl()) && host === new URL(serverUrl()).hostname;
  return (isOnGitHub ? repositoryNamed(name) : undefined) ?? repositoryNamed(process.env.GITHUB_REPOSITORY);
}

/** The variables with which git talks to `remote`: our token only if that is GitHub, no prompt, and no endless stall. */
export function gitEnvironment(remote: string): Record<string, string> {
  const token = remote.startsWith(`${serverUrl()}/`) ? tokenOf() : undefined;
  // These are not arguments, since other users can read a command line.
  const settings = Object.entries({
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': String(LIMITS.gitMs / 1000),
    ...(token && { [`http.${serverUrl()}/.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}` }),
  });
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env: Record<string, string> = {};
  for (const [name, value = ''] of Object.entries(process.env))
    if (!/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)$/.test(name)) env[name] = value;
  for (const [at, [key, value]] of settings.entries())
    Object.assign(env, { [`GIT_CONFIG_KEY_${first + at}`]: key, [`GIT_CONFIG_VALUE_${first + at}`]: value });
  return { ...env, GIT_CONFIG_COUNT: String(first + settings.length), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
}
