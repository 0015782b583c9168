import type { Listing } from '../../model/facts';
import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { listOf, toolsOf } from '../../parse/lists';

const listing = (...names: string[]): JsonObject => ({ result: { tools: names.map((name) => ({ name })) } });

export default defineRule({
  id: 'protocol/list-order',
  severity: 'warning',
  summary: 'In the modern era, two listings give the tools in the same order.',
  why: "A list that changes order defeats the client's cache and the model's prompt cache.",
  fix: 'Sort the tools, or keep them in a list rather than in a hash map.',
  examples: {
    bad: { modern: true, on: { 'tools/list': [listing('a', 'b'), listing('b', 'a')] } },
    good: { modern: true, on: { 'tools/list': [listing('a', 'b'), listing('a', 'b')] } },
  },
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
