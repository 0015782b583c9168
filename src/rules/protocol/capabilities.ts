import { type Listing, LISTS } from '../../model/facts';
import { defineRule, type Found, judgeEach } from '../../model/rule';
import { gapOf, isAbsent } from '../../parse/lists';
import { describeListProblem } from '../../parse/replies';
import { counted } from '../../parse/text/wording';

export default defineRule({
  id: 'protocol/capabilities',
  aliases: ['conf-05'],
  severity: 'warning',
  summary: 'Each declared capability answers its list, and each list that answers is declared.',
  why: 'Clients ask for every declared list as they connect and show a failure, and never ask for one that is not declared.',
  fix: 'Declare exactly the capabilities that the server implements.',
  examples: {
    bad: { initialize: { capabilities: { tools: {}, prompts: {} } } },
    good: { initialize: { capabilities: { tools: {} } } },
  },
  needs: ['handshake', 'lists', 'unknownMethods'],
  judge({ lists, unknownMethods }) {
    const all = [...lists, ...unknownMethods.asked.flatMap(({ listing }) => listing ?? [])];
    const unanswered = lists.filter(({ problem }) => problem?.kind === 'failed' && problem.reply.kind !== 'error');
    return { ...judgeEach(all, mismatchOf), gaps: unanswered.flatMap((listing) => gapOf(listing) ?? []) };
  },
});

function mismatchOf(listing: Listing): Found | undefined {
  const { kind, declared, items, problem, pages } = listing;
  const { method, capability } = LISTS[kind];
  if (!declared && items.length > 0) {
    return {
      subject: method,
      message: `The server offers ${kind}, but does not declare the "${capability}" capability.`,
      evidence: `${method} returned ${counted(items.length, 'entry', 'entries')}.`,
      fix: `Add "${capability}": {} to the capabilities.`,
    };
  }
  const ignored = problem?.kind === 'failed' && ['error', 'timeout'].includes(problem.reply.kind);
  if (!ignored || isAbsent(listing) || pages.length > 0) return undefined;
  return {
    subject: method,
    message: `The server declares the "${capability}" capability, but ${method} fails.`,
    evidence: describeListProblem(listing) ?? '',
    fix: `Answer ${method} (an empty list will do), or remove "${capability}" from the capabilities.`,
  };
}
