import type { Listing } from '../../model/facts';
import { defineRule, judgeEach } from '../../model/rule';
import { listOf, toolsOf } from '../../parse/lists';

export default defineRule({
  id: 'protocol/list-order',
  severity: 'warning',
  summary: 'In the modern era, two listings give the tools in the same order.',
  why: "A list that changes order defeats the client's cache and the model's prompt cache.",
  fix: 'Sort the tools, or keep them in a list rather than in a hash map.',
  needs: ['modern', 'relistings'],
  judge({ modern: { lists, again } }) {
    const [first, second] = [listOf(lists, 'tools'), listOf(again, 'tools')];
    const pairs = first && second && !second.problem ? [[namesIn(first), namesIn(second)] as const] : [];
    return judgeEach(pairs, ([before, after]) => {
      const at = before.findIndex((name, index) => name !== after[index]);
      if (at < 0 || before.toSorted().join('\n') !== after.toSorted().join('\n')) return undefined;
      const evidence = `Place ${at + 1} held ${before[at]}, then ${after[at]}.`;
      return { subject: 'tools/list', message: 'The order of the tools changes between listings.', evidence };
    });
  },
});

const namesIn = (listing: Listing): string[] => toolsOf(listing).map(({ subject }) => subject);
