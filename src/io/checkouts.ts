import { join } from 'node:path';
import { isFolder, realPath } from './files';
import type { Repository } from './github-place';

/** Where a repository is checked out under `root`, if it is. The fuller path is tried first, since two owners may share a name. */
export function checkoutUnder(root: string, { owner, repo }: Repository): string | undefined {
  const found = [join(root, owner, repo), join(root, repo)].find(isFolder);
  return found && realPath(found);
}
