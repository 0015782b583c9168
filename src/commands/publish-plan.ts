// Where a report is to go. All of it is checked before anything is sent.

import { isAbsolute, posix, resolve } from 'node:path';
import { originOf, serverUrl } from '../io/github-place';
import { botToken } from '../io/telegram';
import { UsageError } from '../model/errors';
import { BADGE_BRANCH, BADGE_PATH } from '../model/watch';
import type { Given } from '../options/given';
import { suggestion } from '../parse/text/nearest';
import { listed } from '../parse/text/wording';
import type { BadgePlace } from '../publish/badge';
import type { RunContext } from '../publish/run-context';
import { textGiven } from './command';
import { repositoryGiven } from './repository';

/** In the order in which they are served: the announcement tells of the others. */
const CHANNELS = ['comment', 'issues', 'badge', 'telegram'] as const;
export type Channel = (typeof CHANNELS)[number];

export function channelsOf(given: Given, { event, pullRequest }: RunContext): Channel[] {
  const names = (given.get('to')?.value as string[] | undefined)?.map((name) => name.toLowerCase());
  const stranger = names?.find((name) => !CHANNELS.some((known) => known === name));
  if (stranger)
    throw new UsageError(
      `${given.get('to')?.origin} takes ${listed(CHANNELS)}, not "${stranger}".${suggestion(stranger, CHANNELS)}`,
    );
  const isPull = pullRequest !== undefined || given.has('pull-request');
  const fitting: Record<Channel, boolean> = {
    comment: isPull,
    issues: !isPull && (event === 'schedule' || event === 'workflow_dispatch'),
    badge: given.has('badge-branch') || given.has('badge-path'),
    telegram: !isPull && botToken() !== undefined,
  };
  const channels = CHANNELS.filter((name) => (names ? names.includes(name) : fitting[name]));
  if (channels.length === 0)
    throw new UsageError(`publish has nowhere to go. Name ${listed(CHANNELS, 9, 'or')} with --to.`);
  if (channels.includes('comment') && !isPull)
    throw new UsageError('A comment needs a pull request. Name it with --pull-request N.');
  return channels;
}

export async function badgePlaceOf(given: Given): Promise<BadgePlace> {
  const [branch, named] = [textGiven(given, 'badge-branch'), textGiven(given, 'badge-path')];
  const path = posix.normalize(named ?? BADGE_PATH);
  if (/^\/|^\.\.\/|(?:^|\/)\.git\/|^\.github\/workflows\/|[\\:*?[\p{Cc}]/iu.test(path) || !path.endsWith('.json'))
    throw new UsageError(`${given.get('badge-path')?.origin} must be the path of a .json file inside the repository.`);
  if (branch !== undefined && !/^(?!.*(?:\.\.|\/\/|\/\.|[./]$|\.lock$))\w[\w./-]*$/.test(branch))
    throw new UsageError(`${given.get('badge-branch')?.origin} must be the name of a branch, not "${branch}".`);
  return { remote: await remoteOf(given), branch: branch ?? (named ? undefined : BADGE_BRANCH), path };
}

async function remoteOf(given: Given): Promise<string> {
  const origin = given.has('repository') ? undefined : await originOf('.');
  if (origin) return origin.includes(':') || isAbsolute(origin) ? origin : resolve(origin);
  const { owner, repo } = await repositoryGiven(given);
  return `${serverUrl()}/${owner}/${repo}.git`;
}
