import { pullExample } from '../../model/examples';
import { defineRule } from '../../model/rule';
import { judgePulls } from '../../parse/pull-requests';

export default defineRule({
  id: 'pr-health/unbuildable',
  aliases: ['unbuildable'],
  severity: 'warning',
  summary: 'An open pull request can be merged with its base.',
  why: 'GitHub starts no workflow for one that cannot, so it shows no red mark and looks green.',
  fix: 'Resolve its conflicts, or close it.',
  examples: { bad: pullExample('dirty', 0), good: pullExample('draft', 1) },
  needs: ['pullRequests'],
  judge: ({ pullRequests }) =>
    judgePulls(pullRequests, ({ isBuildable }) =>
      isBuildable ? undefined : 'It conflicts with its base, so no check can run.',
    ),
});
