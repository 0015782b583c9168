import { execFile } from 'node:child_process';
import { checkoutUnder } from '../io/checkouts';
import { isFolder } from '../io/files';
import { git } from '../io/git';
import { gitEnvironment, repositoryNamed, serverUrl } from '../io/github-place';
import type { Scratch } from '../io/scratch';
import type { Declared } from '../model/portfolio';

export type Checkout = { dir?: string } | { status: 'absent' | 'unmeasured'; reason: string };

/** The folder of a target, cloned into `scratch` if need be. A target that is only a server has none. */
export async function checkoutOf(
  { path, repository, ref }: Declared,
  reposRoot: string | undefined,
  scratch: Scratch,
  signal: AbortSignal,
): Promise<Checkout> {
  if (path) return isFolder(path) ? { dir: path } : { status: 'absent', reason: 'Its path is no folder.' };
  const place = repositoryNamed(repository);
  if (!place) return {};
  if (reposRoot) {
    const dir = checkoutUnder(reposRoot, place);
    return dir ? { dir } : { status: 'absent', reason: 'It is not checked out under --repos-root.' };
  }
  const dir = scratch.folder(place.repo);
  const remote = `${serverUrl()}/${place.owner}/${place.repo}.git`;
  const run = (...args: string[]): Promise<string | undefined> =>
    new Promise((resolve) => {
      const env = { ...gitEnvironment(remote), GIT_LFS_SKIP_SMUDGE: '1' };
      execFile('git', args, { cwd: dir, env, signal }, (error, _, said) =>
        resolve(error ? said.trim().split('\n').at(-1) || error.message : undefined),
      );
    });
  // With no ref, git takes the remote's own default branch.
  const refusal = await run('clone', '--quiet', '--', remote, '.');
  if (refusal) {
    const cause = /could not read Username/.test(refusal) ? 'it is private, or gone' : refusal.replace(/^fatal: /, '');
    return { status: 'unmeasured', reason: `It could not be cloned: ${cause}.` };
  }
  if (ref) {
    const isBranch = 'output' in (await git(dir, ['rev-parse', '--verify', `refs/remotes/origin/${ref}`]));
    if (await run('checkout', '--quiet', '--detach', isBranch ? `refs/remotes/origin/${ref}` : ref, '--'))
      return { status: 'unmeasured', reason: `It has no branch, tag or commit ${ref}.` };
  }
  return { dir };
}
