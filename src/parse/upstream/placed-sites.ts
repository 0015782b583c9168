// Brings a dataset's sites together with the records that its source sent.

import type { Checks, Holder, Origin, Read, Records, Site, TracedDataset } from '../../model/upstream';
import { type Anchor, type Anchoring, anchoring, descend, isWithin, type Source } from './anchors';
import { quoted } from './findings';

export type Replies = Map<TracedDataset, Read<Records>>;

export interface PlacedSite extends Anchoring {
  site: Site;
  source: Source;
}

export const siteName = ({ symbol, file }: Site): string => `${symbol} in ${file}`;

export function leaveOut({ leftOut }: Checks<unknown>, name: string, { symbol }: Site, reason: string): void {
  const subject = `${name} in ${symbol}`;
  if (!leftOut.some((each) => each.subject === subject)) leftOut.push({ subject, reason });
}

/** Opens a gap. */
export const aboutSource = ({ id, request }: TracedDataset): string => `${id} (${request.shown})`;

export const originOf = ({ id, request, place }: TracedDataset, { layout }: Records): Origin => ({
  id,
  url: request.shown,
  layout,
  place,
});

/** Its records, or nothing, with the cause in `gaps`. */
export function recordsOf(dataset: TracedDataset, replies: Replies, gaps: string[]): Records | undefined {
  const records = replies.get(dataset);
  if (!records || !('problem' in records)) return records;
  gaps.push(`${aboutSource(dataset)} ${records.problem}`);
  return undefined;
}

export function placed(site: Site, dataset: TracedDataset, { shape }: Records, replies: Replies): PlacedSite {
  const source = { shape, normalised: dataset.normalised };
  const rivals = [...replies].flatMap(([other, records]) =>
    other !== dataset && 'shape' in records && other.sites.some((each) => siteName(each) === siteName(site))
      ? { shape: records.shape, normalised: other.normalised }
      : [],
  );
  return { site, source, ...anchoring(site, source, rivals) };
}

export const isInRecord = ({ anchors }: PlacedSite, holder: Holder): boolean =>
  anchors.some((anchor) => isWithin(holder, anchor));

/** The part of the source's records that something in the code holds. */
export function partHeld(
  { anchors, source }: PlacedSite,
  holder: Holder,
): Pick<Anchor, 'shape' | 'parents'> | undefined {
  return anchors
    .filter((anchor) => isWithin(holder, anchor))
    .map((anchor) => descend(source, anchor, holder.path.slice(anchor.path.length)))
    .find(Boolean);
}

export function unmatched({ site, source }: PlacedSite, dataset: TracedDataset, { layout }: Records): string {
  const names = site.reads.filter(({ mayBeBuiltIn }) => !mayBeBuiltIn).map(({ name }) => name);
  if (names.length === 0)
    return `${dataset.id}: ${siteName(site)} reads no field by a name that is written in the code.`;
  return `${dataset.id}: nothing that ${siteName(site)} reads fits the records of ${dataset.request.shown} (${layout}). It reads ${quoted(names)}; the source sends ${quoted([...source.shape.fields.keys()])}.`;
}
