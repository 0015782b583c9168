import { join, relative, sep } from 'node:path';
import { exists, realPath } from '../io/files';

const MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'server.json'];

/** The file that findings about the server point at, relative to the repository's root. */
export function manifestOf(dir: string, root: string = dir): string | undefined {
  const name = MANIFESTS.find((candidate) => exists(join(dir, candidate)));
  return name && join(relative(realPath(root), realPath(dir)), name).replaceAll(sep, '/');
}
