import { type Listing, LISTS } from '../../model/facts';
import { defineRule, judgeEach } from '../../model/rule';
import { describeListProblem } from '../../parse/replies';

export default defineRule({
  id: 'protocol/paging',
  severity: 'error',
  summary: 'Paging ends, no cursor comes twice, and the server takes the cursors that it gave.',
  why: 'A client follows cursors until there is none, so it loops for ever or loses the list.',
  fix: 'Return the page that the cursor names, and leave nextCursor out of the last page.',
  examples: {
    bad: { on: { 'tools/list': { result: { tools: [], nextCursor: 'a' } } } },
    good: { on: { 'tools/list': [{ result: { tools: [], nextCursor: 'a' } }, { result: { tools: [] } }] } },
  },
  needs: ['handshake', 'lists'],
  judge({ lists }) {
    const paged = lists.filter(({ pages }) => pages.length > 0);
    const judgement = judgeEach(paged, (listing) => {
      const message = faultOf(listing);
      if (!message) return undefined;
      return { subject: LISTS[listing.kind].method, message, evidence: describeListProblem(listing) ?? '' };
    });
    const unfinished = paged.filter((listing) => !faultOf(listing));
    return { ...judgement, gaps: unfinished.flatMap((listing) => describeListProblem(listing) ?? []) };
  },
});

function faultOf({ kind, problem }: Listing): string | undefined {
  if (problem?.kind === 'repeated-cursor') return 'It returns a cursor that it has returned before.';
  // A store may really hold that many resources.
  if (problem?.kind === 'endless' && kind !== 'resources') return 'Its pages do not end.';
  if (problem?.kind === 'failed' && problem.reply.kind === 'error') return 'It refuses a cursor that it gave.';
  return undefined;
}
