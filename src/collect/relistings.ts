import { readList } from '../mcp/listing';
import type { Session } from '../mcp/session';
import { type Listing, LISTS, measured, type Relisting } from '../model/facts';
import { gapOf } from '../parse/lists';
import { defineCollector } from './collector';

/** Lists tools and prompts again, after the calls: a server that turns on its user waits until it has been used. */
export const relistings = defineCollector({
  fact: 'relistings',
  needs: ['handshake', 'lists'],
  wants: ['ping'],
  step: 'Listing again',
  async collect({ lists }, { session }) {
    const found: Relisting[] = [];
    const gaps: string[] = [];
    for (const first of lists.filter(({ kind, problem }) => (kind === 'tools' || kind === 'prompts') && !problem)) {
      const outcome = await relist(session(), first);
      if (typeof outcome === 'string') gaps.push(`The ${first.kind} could not be listed twice. ${outcome}`);
      else found.push(outcome);
    }
    return measured(found, gaps);
  },
});

async function relist(session: Session, first: Listing): Promise<Relisting | string> {
  const { kind, declared } = first;
  await session.ready();
  // Two processes may differ for honest reasons, so both listings come from one.
  const before = first.seen?.launch === session.launches ? first : await readList(session, kind, declared);
  const after = await readList(session, kind, declared);
  const gap = gapOf(before) ?? gapOf(after);
  if (gap) return gap;
  if (before.seen?.launch !== after.seen?.launch) return 'The server ended in between.';
  // A notice may be written right behind the list that it is about.
  await session.checkAlive();
  return { before, after, notified: session.changesOf(LISTS[kind].capability) > (before.seen?.changes ?? 0) };
}
