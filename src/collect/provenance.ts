import { join, resolve } from 'node:path';
import { realPath, stampOf } from '../io/files';
import { git } from '../io/git';
import type { Provenance } from '../model/report';
import { listed } from '../parse/text/wording';

/** The state of a work tree at one moment. */
export type TreeState =
  | { problem: string }
  | {
      root: string;
      commit: string;
      /** The tracked files that differ from the commit, each with a stamp that changes when it is written. */
      dirty: Map<string, string>;
    };

/** `ownOutputs` are files that the audit itself writes, which are no change to the project. */
export async function readTree(dir: string | undefined, ownOutputs: string[]): Promise<TreeState> {
  if (!dir) return { problem: 'No project was audited.' };
  const [head, status] = await Promise.all([
    git(dir, ['rev-parse', '--show-toplevel', 'HEAD']),
    git(dir, ['status', '--porcelain', '-z', '--untracked-files=no', '--no-renames', '--ignore-submodules=dirty', '.']),
  ]);
  if ('problem' in head) {
    return { problem: head.problem.includes("'HEAD'") ? 'The repository has no commit.' : `git: ${head.problem}` };
  }
  if ('problem' in status) return { problem: `git: ${status.problem}` };
  const [root = dir, commit = ''] = head.output.split('\n');
  const ours = ownOutputs.map(realPath);
  const paths = status.output
    .split('\0')
    .map((entry) => entry.slice(3))
    .filter((path) => path && !ours.includes(resolve(root, path)));
  return { root, commit, dirty: new Map(paths.map((path) => [path, stampOf(join(root, path))])) };
}

export function provenanceOf(before: TreeState, after: TreeState): Provenance {
  if ('problem' in before) return { status: 'UNPINNED', commit: null, detail: before.problem };
  const { commit } = before;
  const moved = (detail: string): Provenance => ({ status: 'MOVED_DURING_RUN', commit, detail });
  if ('problem' in after) return moved(after.problem);
  if (after.commit !== commit) return moved(`HEAD moved to ${after.commit}.`);
  const paths = new Set([...before.dirty.keys(), ...after.dirty.keys()]);
  const changed = [...paths].filter((path) => before.dirty.get(path) !== after.dirty.get(path));
  if (changed.length > 0) return moved(`${listed(changed)} changed.`);
  return { status: before.dirty.size > 0 ? 'PINNED_DIRTY' : 'PINNED', commit };
}
