// Commits the badge with git's plumbing in a throwaway repository, so that no checkout is needed or touched.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../model/limits';
import { type Git, gitIn } from './git';
import { PublishError } from './posts';

export interface BadgePlace {
  /** A URL, or an absolute path. */
  remote: string;
  /** Absent for the remote's default branch. */
  branch?: string;
  path: string;
}

/** What git or GitHub says when someone else pushed first, or when a second try may go through. */
const MAY_PASS =
  /fetch first|non-fast-forward|cannot lock ref|failed to (?:update|lock)|incorrect old value|already exists|error: 5\d\d|HTTP 5\d\d|Internal Server/i;

/** Only if it has changed, and never by force: after another's push it starts again from theirs. */
export async function publishBadge(badge: string, { remote, branch: named, path }: BadgePlace): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-steward-badge-'));
  const clean = (): void => rmSync(folder, { recursive: true, force: true });
  const git = gitIn(folder, remote);
  process.once('exit', clean);
  try {
    await git(['init', '--quiet', '--bare', '.']);
    const branch = named ?? (await defaultBranch(git, remote));
    for (let tried = 1; ; tried++) {
      try {
        const commit = await commitOn(git, { remote, branch, path }, badge);
        if (!commit) return `The badge in ${branch} is up to date.`;
        await git(['push', '--quiet', '--no-verify', '--', remote, `${commit}:refs/heads/${branch}`]);
        return `Committed the badge to ${branch}, as ${path}.`;
      } catch (error) {
        if (tried >= LIMITS.pushes || !(error instanceof PublishError) || !MAY_PASS.test(error.message)) throw error;
        await pause(Math.random() * LIMITS.retryMs * tried);
      }
    }
  } finally {
    process.off('exit', clean);
    clean();
  }
}

async function defaultBranch(git: Git, remote: string): Promise<string> {
  const [, branch] =
    /^ref: refs\/heads\/(\S+)\s+HEAD/m.exec(await git(['ls-remote', '--symref', '--', remote, 'HEAD'])) ?? [];
  if (!branch) throw new PublishError('The remote has no default branch. Name one with badge-branch.');
  return branch;
}

/** A commit on top of the branch as it is now, or nothing if that has this badge already. */
async function commitOn(git: Git, { remote, branch, path }: BadgePlace, badge: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const isThere = (await git(['ls-remote', '--', remote, ref])).split('\n').some((line) => line.endsWith(`\t${ref}`));
  if (isThere) await git(['fetch', '--quiet', '--no-tags', '--depth=1', '--', remote, ref]);
  await git(['read-tree', isThere ? 'FETCH_HEAD' : '--empty']);
  const blob = await git(['hash-object', '-w', '--stdin'], badge);
  const [, type, old] = isThere ? (await git(['ls-tree', 'FETCH_HEAD', '--', path])).split(/\s/) : [];
  if (old === blob) return undefined;
  if (
    old &&
    (type !== 'blob' || !/^\s*$|^(?=[^]*"schemaVersion")(?=[^]*"message")/.test(await git(['cat-file', 'blob', old])))
  )
    throw new PublishError(`${path} in ${branch} is no badge, and was left as it is.`);
  await git(['update-index', '--add', '--cacheinfo', '100644', blob, path]);
  const parents = isThere ? ['-p', 'FETCH_HEAD'] : [];
  return git([
    'commit-tree',
    '--no-gpg-sign',
    ...parents,
    '-m',
    'Update the mcp-steward badge',
    await git(['write-tree']),
  ]);
}
