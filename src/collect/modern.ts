import { modernRevisionIn } from '../mcp/greeting';
import { readList } from '../mcp/listing';
import type { Session } from '../mcp/session';
import { type Listing, measured, skipped, unmeasured } from '../model/facts';
import { gapOf, listOf } from '../parse/lists';
import { describeReply } from '../parse/replies';
import { defineCollector } from './collector';
import { readLists } from './lists';

export const modern = defineCollector({
  fact: 'modern',
  needs: ['handshake', 'lists'],
  wants: ['relistings'],
  step: 'Trying the modern era',
  async collect({ handshake, lists, relistings = [] }, context) {
    if (handshake.era === 'modern') {
      return measured({
        discover: handshake.result,
        lists,
        again: relistings.map(({ after }) => after),
        secondFace: false,
      });
    }
    const session = context.session();
    const revision = modernRevisionIn(session.discoverReply);
    if (!revision) return skipped('The server speaks only the legacy era.');

    const greeting = await session.turnModern(revision);
    if (!('handshake' in greeting))
      return unmeasured(describeReply(`In ${revision}, ${greeting.method}`, greeting.reply));
    const modernLists = await readLists(session, greeting.handshake.capabilities);
    return measured(
      {
        discover: greeting.handshake.result,
        lists: modernLists,
        again: await toolsAgain(session, modernLists),
        secondFace: true,
      },
      modernLists.flatMap((listing) => gapOf(listing) ?? []).map((gap) => `In ${revision}: ${gap}`),
    );
  },
});

async function toolsAgain(session: Session, lists: Listing[]): Promise<Listing[]> {
  const first = listOf(lists, 'tools');
  return first && !first.problem ? [await readList(session, 'tools', first.declared)] : [];
}
