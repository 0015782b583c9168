/** "host/owner/name/…" for each way to write the address of a hosted repository. Undefined for a local path. */
export function repositoryPath(address: string): string | undefined {
  const path = address
    .trim()
    .toLowerCase()
    .replace(/^(?:github:)?(?=[\w-]+\/[\w.-]+$)/, 'https://github.com/')
    .replace(/^gitlab:/, 'https://gitlab.com/')
    .replace(/^bitbucket:/, 'https://bitbucket.org/')
    .replace(/^[\w.-]+@([\w.-]+):/, 'ssh://$1/');
  const [, host, rest = ''] = /^[a-z+]+:\/\/(?:[^/]*@)?(?:www\.)?([\w.-]+)(?::\d+)?[:/]([^?#]+)/.exec(path) ?? [];
  const parts = rest.split('/').filter(Boolean);
  return host && parts.length >= 2 ? [host, ...parts].join('/').replace(/\.git(?=\/|$)/, '') : undefined;
}

/** Whether one of `links` leads to one of `repositories`, or to a page in it. */
export const pointsAt = (links: readonly string[], repositories: readonly string[]): boolean =>
  links.some((link) => repositories.some((path) => `${repositoryPath(link)}/`.startsWith(`${path}/`)));
