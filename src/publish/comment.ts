import { appendFileSync } from 'node:fs';
import { describeRefusal, github, isRateLimit, statusOf } from '../io/github';
import { type Repository, tokenOf } from '../io/github-place';
import type { News } from '../model/outcome';
import { type Byline, markerOf, renderComment } from '../report/comment';
import { fromTheTop, ownPosts, PublishError } from './posts';
import type { RunContext } from './run-context';

/** One comment on the pull request, updated in place. Where none can be written, it goes to the job summary. */
export async function publishComment(
  news: News,
  place: Repository,
  number: number,
  byline: Byline,
  run: RunContext,
): Promise<string> {
  const api = github();
  const thread = { ...place, issue_number: number };
  try {
    return await fromTheTop(async () => {
      const comments = await api.paginate(api.rest.issues.listComments, { ...thread, per_page: 100 });
      const earlier = (await ownPosts(api, comments)).find(({ body }) =>
        body?.startsWith(markerOf('comment', byline.name)),
      );
      const body = renderComment(news, earlier?.body, byline);
      if (earlier) await api.rest.issues.updateComment({ ...place, comment_id: earlier.id, body });
      else await api.rest.issues.createComment({ ...thread, body });
      return `${earlier ? 'Updated' : 'Wrote'} the comment on pull request ${number}.`;
    });
  } catch (error) {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary) appendFileSync(summary, renderComment(news, undefined, byline));
    const instead = summary ? ' The report is in the job summary.' : '';
    const isDenied = [401, 403, 404].includes(statusOf(error)) && !isRateLimit(error);
    if (run.isOutsiders && (isDenied || !tokenOf()))
      return `A run for a fork or for Dependabot may not comment.${instead}`;
    throw new PublishError(describeRefusal(error, 'pull-requests: write') + instead);
  }
}
