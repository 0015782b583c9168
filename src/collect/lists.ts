import { readList } from '../mcp/listing';
import type { Session } from '../mcp/session';
import { LIST_KINDS, type Listing, type ListKind, LISTS, measured, unmeasured } from '../model/facts';
import type { JsonObject } from '../model/json';
import { defineCollector } from './collector';
import { withoutServer } from './handshake';

export const NO_HANDSHAKE = 'No handshake completed.';

export const declares = (capabilities: JsonObject, kind: ListKind): boolean =>
  Boolean(capabilities[LISTS[kind].capability]);

export const lists = defineCollector({
  fact: 'lists',
  needs: [],
  wants: ['handshake'],
  step: 'Reading its lists',
  async collect({ handshake }, { options: { target, search }, session }) {
    if (!target) return withoutServer(search);
    if (target.transport === 'file') return measured(target.lists);
    return handshake ? measured(await readLists(session(), handshake.capabilities)) : unmeasured(NO_HANDSHAKE);
  },
});

/** The declared lists, and the tool list in any case: a client that asks for it anyway hands it to a model. */
export async function readLists(session: Session, capabilities: JsonObject): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const kind of LIST_KINDS) {
    const declared = declares(capabilities, kind);
    if (!declared && kind !== 'tools') continue;
    const listing = await readList(session, kind, declared);
    // Servers that register tools after the handshake announce them while we read.
    const isStale = !listing.problem && session.changesOf(LISTS[kind].capability) > (listing.seen?.changes ?? 0);
    listings.push(isStale ? await readList(session, kind, declared) : listing);
  }
  return listings;
}
