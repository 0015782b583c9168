import { LISTS } from '../../model/facts';
import type { JsonObject } from '../../model/json';
import { defineRule, judgeEach } from '../../model/rule';
import { shown } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/cache-fields',
  severity: 'warning',
  summary: 'In the modern era, discover and the lists carry ttlMs and cacheScope, with one scope for all pages.',
  why: 'The revision requires them. Clients and gateways use them to decide what may be kept, and for whom.',
  fix: 'Add "ttlMs" (an integer, 0 or more) and "cacheScope" ("public" or "private"). 0 and "private" are always safe.',
  examples: {
    bad: { modern: true, on: { 'tools/list': { result: { tools: [] } } } },
    good: { modern: true, on: { 'tools/list': { result: { tools: [], ttlMs: 0, cacheScope: 'private' } } } },
  },
  needs: ['modern'],
  judge: ({ modern: { discover, lists } }) =>
    judgeEach(
      [
        { subject: 'server/discover', pages: [discover] },
        ...lists
          .filter(({ pages }) => pages.length > 0)
          .map(({ kind, pages }) => ({ subject: LISTS[kind].method, pages })),
      ],
      ({ subject, pages }) => {
        const page = pages.find((candidate) => !isValid(candidate) || candidate.cacheScope !== pages[0]?.cacheScope);
        if (!page) return undefined;
        return {
          subject,
          message: isValid(page) ? 'Its pages differ in cacheScope.' : 'Its result lacks a valid ttlMs or cacheScope.',
          evidence: `ttlMs is ${shown(page.ttlMs, 40)}, cacheScope is ${shown(page.cacheScope, 40)}.`,
        };
      },
    ),
});

const isValid = ({ ttlMs, cacheScope }: JsonObject): boolean =>
  Number.isInteger(ttlMs) && Number(ttlMs) >= 0 && (cacheScope === 'public' || cacheScope === 'private');
