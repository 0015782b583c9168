import { type Listing, type ListKind, type ListProblem, LISTS } from '../model/facts';
import { type Json, objectOf } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Reply } from '../model/wire';
import { counted, seconds, shown, size } from '../parse/text/wording';
import type { Session } from './session';

/** Reads every page of a list. `firstPage` is for a caller that has asked already. */
export async function readList(
  session: Session,
  kind: ListKind,
  declared: boolean,
  firstPage?: Reply,
): Promise<Listing> {
  const listing = await readPages(session, kind, declared, firstPage);
  if (!isCursorStale(listing, session)) return listing;
  const again = await readPages(session, kind, declared);
  if (!isCursorStale(again, session)) return again;
  const cause = 'The session ended between two pages, twice, and the next did not take its cursor.';
  return { ...again, problem: { kind: 'failed', reply: { kind: 'broken', cause } } };
}

/** A cursor need only hold in the session that gave it. */
const isCursorStale = ({ problem, seen }: Listing, { launches }: Session): boolean =>
  problem?.kind === 'failed' && problem.reply.kind === 'error' && seen !== undefined && seen.launch !== launches;

async function readPages(session: Session, kind: ListKind, declared: boolean, firstPage?: Reply): Promise<Listing> {
  const { method, capability } = LISTS[kind];
  const changes = session.changesOf(capability);
  const listing: Listing = { kind, declared, items: [], pages: [], firstPageMs: 0 };
  const failing = (problem: ListProblem): Listing => ({ ...listing, problem });
  const allowedMs = session.timeouts.timeout * LIMITS.listTimeouts;
  const deadline = performance.now() + allowedMs;
  const cursors = new Set<string>();
  let bytes = 0;

  for (let reply = firstPage ?? (await askPage(session, method)); ;) {
    if (reply.kind !== 'result') return failing({ kind: 'failed', reply });
    const { [kind]: items, ...page } = objectOf(reply.result);
    if (!Array.isArray(items))
      return failing({ kind: 'shape', found: items === undefined ? 'missing' : shown(items, 60) });
    if (listing.pages.push(page) === 1) listing.firstPageMs = reply.ms;
    listing.seen ??= { launch: session.launches, changes };

    const cursor = page.nextCursor;
    const repeated = cursors.has(JSON.stringify(cursor));
    const fresh = repeated ? withoutRepeats(items, listing.items) : items;
    const room = LIMITS.listItems - listing.items.length;
    listing.items = listing.items.concat(fresh.slice(0, room));
    bytes += reply.bytes;

    if (fresh.length > room) return failing({ kind: 'capped', limit: counted(LIMITS.listItems, 'entry', 'entries') });
    // Only the modern era makes "" a cursor. Before it, servers wrote that for "no more".
    if (cursor === undefined || cursor === null || (cursor === '' && !session.isModern)) return listing;
    if (repeated) return failing({ kind: 'repeated-cursor', cursor: shown(cursor, 60) });
    if (listing.pages.length >= LIMITS.listPages) return failing({ kind: 'endless' });
    if (bytes > LIMITS.listBytes) return failing({ kind: 'capped', limit: size(LIMITS.listBytes) });
    if (performance.now() > deadline) return failing({ kind: 'capped', limit: seconds(allowedMs) });
    cursors.add(JSON.stringify(cursor));
    reply = await askPage(session, method, cursor);
  }
}

async function askPage(session: Session, method: string, cursor?: Json): Promise<Reply> {
  const params = cursor === undefined ? undefined : { cursor };
  const reply = await session.ask(method, params);
  // The crash is logged. It may have come from an earlier request, so a new process gets one more chance.
  return reply.kind === 'exit' || (reply.kind === 'broken' && reply.status === 404)
    ? session.ask(method, params)
    : reply;
}

/** A page that is served again holds no second definitions. */
function withoutRepeats(items: Json[], earlier: Json[]): Json[] {
  const seen = new Set(earlier.map((item) => JSON.stringify(item)));
  return items.filter((item) => !seen.has(JSON.stringify(item)));
}
