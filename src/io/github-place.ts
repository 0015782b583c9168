// Which repository is meant, and with what token. It loads no client.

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
