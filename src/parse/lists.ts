import type { Listing, ListKind, Tool } from '../model/facts';
import { type Json, objectOf, textOf } from '../model/json';
import { describeListProblem } from './replies';

export const listOf = (lists: readonly Listing[], kind: ListKind): Listing | undefined =>
  lists.find((listing) => listing.kind === kind);

/**
 * The server has no such list, which differs from one that could not be read. It did not declare it, or it is the
 * template list, which many servers with plain resources leave out.
 */
export function isAbsent({ kind, declared, problem, pages }: Listing): boolean {
  if (!problem || pages.length > 0) return false;
  return !declared || (kind === 'resourceTemplates' && problem.kind === 'failed' && problem.reply.kind === 'error');
}

/** Why what a list holds is not all known, if it is not. */
export const gapOf = (listing: Listing): string | undefined =>
  isAbsent(listing) ? undefined : describeListProblem(listing);

/** An entry's name, or its place in the list if it has none. */
export function subjectOf(kind: ListKind, item: Json, index: number): string {
  const { name, uri, uriTemplate } = objectOf(item);
  return textOf(name) || textOf(uri) || textOf(uriTemplate) || `${kind}[${index}]`;
}

export const toolsOf = ({ items }: Listing): Tool[] =>
  items.map((item, index) => ({ subject: subjectOf('tools', item, index), definition: objectOf(item) }));
