import { setTimeout as pause } from 'node:timers/promises';
import { type Api, describeRefusal, github, isRateLimit, statusOf } from '../../io/github';
import type { Repository } from '../../io/github-place';
import { type Measured, measured, unmeasured } from '../../model/facts';
import { objectOf, textOf } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { PullRequest } from '../../model/watch';

/** The open pull requests, as of `today`. */
export async function pullRequests(place: Repository, today: string): Promise<Measured<PullRequest[]>> {
  const api = github();
  const now = new Date().toISOString().startsWith(today) ? Date.now() : Date.parse(today);
  const [found, gaps]: [PullRequest[], string[]] = [[], []];
  let waiting: number[];
  try {
    const open = await api.paginate(api.rest.pulls.list, { ...place, state: 'open', per_page: 100 });
    waiting = open.slice(0, LIMITS.pullRequests).map(({ number }) => number);
    if (open.length > waiting.length)
      gaps.push(`Only the newest ${waiting.length} of ${open.length} pull requests were read.`);
  } catch (error) {
    return unmeasured(
      `The pull requests of ${place.owner}/${place.repo} could not be listed. ${describeRefusal(error, 'pull-requests: read')}`,
    );
  }
  const count = waiting.length;
  // GitHub works out whether one can be merged only once it is asked.
  for (let round = 0; round < LIMITS.tries && waiting.length > 0; round++) {
    await pause(round * LIMITS.mergeStateMs);
    const unknown: number[] = [];
    for (const number of waiting) {
      try {
        const pull = await pullRequest(api, place, number, now);
        if (pull) found.push(pull);
        else unknown.push(number);
      } catch (error) {
        gaps.push(`Pull request ${number} could not be read. ${describeRefusal(error, permissionFor(error))}`);
        if (isRateLimit(error) || statusOf(error) === 0) break;
      }
    }
    waiting = unknown;
  }
  gaps.push(...waiting.map((number) => `GitHub had not worked out whether pull request ${number} can be merged.`));
  return count > 0 && found.length === 0
    ? unmeasured(gaps.join('\n'))
    : measured(
        found.sort((a, b) => a.number - b.number),
        gaps,
      );
}

function permissionFor(error: unknown): string {
  const url = textOf(objectOf(objectOf(error).request).url);
  return /\/status\?/.test(url)
    ? 'statuses: read'
    : /\/check-runs\?/.test(url)
      ? 'checks: read'
      : 'pull-requests: read';
}

async function pullRequest(api: Api, place: Repository, number: number, now: number): Promise<PullRequest | undefined> {
  const { data } = await api.rest.pulls.get({ ...place, pull_number: number });
  const { title, head, mergeable, mergeable_state: state } = data;
  if (state === 'unknown') return undefined;
  const isBuildable = state !== 'dirty' && mergeable !== false;
  // A push moves updated_at, while a commit's own date may be far older than its push.
  const idleMinutes = Math.floor((now - Date.parse(data.updated_at)) / 60_000);
  const hasChecks = isBuildable && (await isChecked(api, place, head.sha));
  return { number, title, commit: head.sha, state, isBuildable, hasChecks, idleMinutes };
}

/** CI shows as check runs, workflow runs or commit statuses, and a token may see only some of those. */
async function isChecked({ rest }: Api, place: Repository, ref: string): Promise<boolean> {
  const page = { ...place, per_page: 1 };
  const ways = [
    () => rest.checks.listForRef({ ...page, ref }),
    () => rest.actions.listWorkflowRunsForRepo({ ...page, head_sha: ref }),
    () => rest.repos.getCombinedStatusForRef({ ...page, ref }),
  ];
  const refusals: unknown[] = [];
  for (const [at, ask] of ways.entries()) {
    try {
      if ((await ask()).data.total_count > 0) return true;
    } catch (error) {
      if (isRateLimit(error) || ![403, 404].includes(statusOf(error))) throw error;
      refusals[at] = error;
    }
  }
  const [checks, runs, statuses] = refusals;
  // Each workflow run has check runs too, but nothing stands in for another App's checks, or for statuses.
  const blind = [checks, statuses].find((refusal) => statusOf(refusal) === 403) ?? (runs && checks);
  if (blind) throw blind as Error;
  return false;
}
