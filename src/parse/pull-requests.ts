import type { Judgement } from '../model/rule';
import type { PullRequest } from '../model/watch';
import { opening } from './text/wording';

/** The list itself counts as examined, since one with no entries is a clean one. */
export const judgePulls = (pulls: PullRequest[], faultOf: (pull: PullRequest) => string | undefined): Judgement => ({
  examined: 1 + pulls.length,
  findings: pulls.flatMap((pull) => {
    const [{ number, title, commit, state }, message] = [pull, faultOf(pull)];
    const evidence = `"${opening(title)}" is at ${commit.slice(0, 12)}, and its mergeable_state is ${state}.`;
    return message ? { subject: `pull request ${number}`, message, evidence } : [];
  }),
});
