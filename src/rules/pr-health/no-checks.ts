import { pullExample } from '../../model/examples';
import { LIMITS } from '../../model/limits';
import { defineRule } from '../../model/rule';
import { judgePulls } from '../../parse/pull-requests';

export default defineRule({
  id: 'pr-health/no-checks',
  aliases: ['no_checks'],
  severity: 'warning',
  summary: 'A check has run on the head of an open pull request.',
  why: 'With no check there is no failing check, and it looks green.',
  fix: "See whether a workflow's triggers and path filters cover it. A push with GITHUB_TOKEN starts none: push again, or close and reopen it.",
  examples: { bad: pullExample('clean', 0), good: pullExample('clean', 2) },
  needs: ['pullRequests'],
  judge: ({ pullRequests }) =>
    judgePulls(pullRequests, ({ isBuildable, hasChecks, idleMinutes }) =>
      isBuildable && !hasChecks && idleMinutes >= LIMITS.uncheckedMinutes
        ? `No check has run on its last commit for over ${LIMITS.uncheckedMinutes} minutes.`
        : undefined,
    ),
});
