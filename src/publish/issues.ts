import { setTimeout as pause } from 'node:timers/promises';
import { type Api, describeRefusal, github, statusOf } from '../io/github';
import type { Repository } from '../io/github-place';
import { LIMITS } from '../model/limits';
import type { Tracked } from '../report/tracking';
import { fromTheTop, ownPosts, PublishError } from './posts';

const LABEL = 'mcp-steward';

export interface OpenIssue {
  number: number;
  title: string;
  body?: string | null;
  html_url: string;
}

/** Oldest first. Only someone with rights can set our label, so it vouches for an issue. */
export async function trackingIssues(api: Api, place: Repository): Promise<OpenIssue[]> {
  const all = await api.paginate(api.rest.issues.listForRepo, { ...place, state: 'open', per_page: 100 });
  const own = await ownPosts(
    api,
    all.filter((issue) => !issue.pull_request),
    ({ labels = [] }) => labels.some((label) => (typeof label === 'string' ? label : label.name) === LABEL),
  );
  return own.sort((a, b) => a.number - b.number);
}

/** Opens, updates and closes. `tell` hears of each step as it is done, so that a later failure hides none. */
export async function publishIssues(
  tracked: Tracked[],
  place: Repository,
  tell: (line: string, isNews: boolean) => void,
): Promise<void> {
  const api = github();
  const waiting = [...tracked];
  let opened = 0;
  const reconcile = async (): Promise<void> => {
    const open = await trackingIssues(api, place);
    for (let next; (next = waiting[0]); waiting.shift()) {
      const { marker, about } = next;
      const earlier = open.find(({ body }) => body?.startsWith(marker));
      const plan = next.plan(earlier?.body ?? undefined);
      if (!plan) continue;
      const { title, body, closes, isNews } = plan;
      if (earlier) {
        const state = closes ? ({ state: 'closed', state_reason: 'completed' } as const) : {};
        await api.rest.issues.update({ ...place, issue_number: earlier.number, title, body, ...state });
        tell(`${closes ? 'Closed' : 'Updated'} issue ${earlier.number}, on ${about}.`, isNews);
      } else {
        await pause(opened++ > 0 ? LIMITS.issuePauseMs : 0);
        const { data } = await api.rest.issues.create({ ...place, title: title ?? about, body, labels: [LABEL] });
        tell(`Opened issue ${data.number}, on ${about}.`, true);
      }
    }
  };
  await fromTheTop(reconcile).catch((error: unknown) => {
    throw new PublishError(
      statusOf(error) === 410 ? 'Issues are switched off in this repository.' : describeRefusal(error, 'issues: write'),
    );
  });
}
