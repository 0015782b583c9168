// The coercions of each site, with how the source's values fare in them.

import { type Facts, type Measured, measured } from '../../model/facts';
import type { CoercedColumn, Records, TracedDataset } from '../../model/upstream';
import { counted, listed } from '../text/wording';
import { isWithin } from './anchors';
import { quoted } from './findings';
import { aboutSource, isInRecord, originOf, partHeld, placed, type PlacedSite } from './placed-sites';
import { leaveOut, recordsOf, type Replies, siteName, unmatched } from './placed-sites';

type Checks = Facts['valueChecks'];

export function valueChecks(datasets: TracedDataset[], replies: Replies): Measured<Checks> {
  const checks: Checks = { examined: 0, found: [], leftOut: [] };
  const gaps = datasets.flatMap((dataset) => dataset.gaps);
  for (const dataset of datasets) {
    const sites = dataset.sites.filter(({ coercions }) => coercions.length > 0);
    if (sites.length === 0 && dataset.sites.length > 0)
      checks.leftOut.push({
        subject: dataset.id,
        reason: 'no field is turned into a number; declare a helper as a coercer',
      });
    const records = sites.length > 0 ? recordsOf(dataset, replies, gaps) : undefined;
    if (!records) continue;
    const columns = new Map<string, CoercedColumn>();
    for (const site of sites.map((each) => placed(each, dataset, records, replies))) {
      if (site.anchors.length > 0) gather(site, dataset, records, { columns, checks, gaps });
      else gaps.push(unmatched(site, dataset, records));
    }
    if (columns.size > 0) conclude([...columns.values()], dataset, records, checks, gaps);
  }
  return measured(checks, [...new Set(gaps)]);
}

interface Gathering {
  columns: Map<string, CoercedColumn>;
  checks: Checks;
  gaps: string[];
}

function gather(
  placedSite: PlacedSite,
  dataset: TracedDataset,
  records: Records,
  { columns, checks, gaps }: Gathering,
): void {
  const { site, doubtful } = placedSite;
  // One coercion in the code is here once for each thing that its value may be read from.
  const placedReads = new Set(
    site.coercions.filter(({ holder }) => isInRecord(placedSite, holder)).map(({ read }) => read),
  );
  for (const coercion of site.coercions) {
    const { holder, read, isReworked } = coercion;
    const part = partHeld(placedSite, holder);
    const [tally, column = ''] = [part?.shape.tallies?.get(coercion), part?.parents.join('.').replaceAll('.[]', '[]')];
    const lead = `${dataset.id}: ${siteName(site)} turns ${quoted([read.name])} into a number`;
    if (!isInRecord(placedSite, holder)) {
      if (!placedReads.has(read) && doubtful.some((other) => isWithin(holder, other)))
        gaps.push(`${lead}, and it is not known whether that comes from a record.`);
    } else if (isReworked) {
      leaveOut(checks, read.name, site, 'it is changed before it is turned into a number');
    } else if (!tally) gaps.push(`${lead}, and the source sends no value under that name.`);
    else if (records.repeated.includes(column)) gaps.push(`${lead}, and more than one column has that name.`);
    else {
      const found = columns.get(column) ?? {
        origin: originOf(dataset, records),
        column,
        stop: records.stop?.reason,
        uses: [],
      };
      columns.set(column, found);
      found.uses.push({ symbol: site.symbol, coercion, tally });
    }
  }
}

function conclude(
  columns: CoercedColumn[],
  dataset: TracedDataset,
  records: Records,
  checks: Checks,
  gaps: string[],
): void {
  const { stop, doubts, count } = records;
  const isWhole = !stop && doubts.length === 0;
  const hasFindings = ({ uses }: CoercedColumn): boolean =>
    uses.some(({ tally }) => tally.unguarded.count + tally.guarded.count + tally.altered.count > 0);
  const quiet = columns.filter((column) => !hasFindings(column)).map(({ column }) => column);
  if (stop && (stop.isFault || quiet.length > 0)) {
    const rest =
      quiet.length > 0 ? ` Nothing was found in ${quoted(quiet)} so far, which says nothing of the rest.` : '';
    gaps.push(`${aboutSource(dataset)} was read for ${counted(count, 'record')} only. ${stop.reason}${rest}`);
  }
  gaps.push(...doubts.map((doubt) => `${aboutSource(dataset)} ${doubt}`));
  checks.found.push(...columns);
  // What was found in a part is a finding. What was not found in it is no proof.
  if (isWhole) checks.examined += columns.length;
  checks.leftOut.push(...records.leftOut);
  for (const { column, uses } of columns) {
    const grouped = uses.map(({ tally }) => tally.grouped).find((each) => each.count > 0);
    const subject =
      grouped && `${counted(grouped.count, 'value')} of ${column}, such as ${listed(grouped.samples.slice(0, 1))}`;
    if (subject)
      checks.leftOut.push({ subject, reason: 'taken as numbers, in spite of a mark between their thousands' });
  }
}
