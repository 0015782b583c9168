// The names that each site reads, against those that the source sends.

import { type Facts, type Measured, measured } from '../../model/facts';
import type { FieldProblem, FieldRead, HeaderRemark, Origin, Read, Records, TracedDataset } from '../../model/upstream';
import { keyOf } from '../flow/values';
import { opening } from '../text/wording';
import { quoted } from './findings';
import { type Match, matchIn } from './names';
import { aboutSource, isInRecord, originOf, partHeld, placed, type PlacedSite } from './placed-sites';
import { leaveOut, recordsOf, type Replies, siteName, unmatched } from './placed-sites';

type Checks = Facts['fieldChecks'];

export function fieldChecks(datasets: TracedDataset[], replies: Replies, fixtures: Replies): Measured<Checks> {
  const checks: Checks = { examined: 0, found: [], leftOut: [], remarks: [] };
  const gaps: string[] = [];
  for (const dataset of datasets) {
    gaps.push(...dataset.gaps);
    checks.leftOut.push(...dataset.ignored);
    const records = recordsOf(dataset, replies, gaps);
    if (!records) continue;
    const [origin, examined] = [originOf(dataset, records), checks.examined];
    for (const site of dataset.sites.map((each) => placed(each, dataset, records, replies))) {
      if (site.anchors.length > 0) checkSite(site, origin, checks, gaps);
      else gaps.push(unmatched(site, dataset, records));
    }
    if (records.stop && dataset.format === 'json') withdrawMissing(origin, checks, gaps);
    if (records.stop?.isFault) {
      gaps.push(`${aboutSource(dataset)} was not read to its end. ${records.stop.reason}`);
      checks.examined = examined;
    } else if (checks.examined > examined) {
      checks.remarks.push(...mixedCase(records, origin), ...oldFixture(dataset, fixtures.get(dataset), records, gaps));
      if (!dataset.delimiter && dataset.format === 'csv')
        checks.leftOut.push({
          subject: `the delimiter of ${dataset.id}`,
          reason: `not declared; read as ${records.layout}`,
        });
    }
  }
  return measured(checks, gaps);
}

/** A header is whole long before its table is, but any JSON record may be the first to have a field. */
function withdrawMissing(origin: Origin, checks: Checks, gaps: string[]): void {
  const unsure = checks.found.filter((found) => found.origin === origin && found.kind === 'missing');
  const names = unsure.map(({ read }) => read.name);
  if (unsure.length > 0)
    gaps.push(`${origin.id}: no record that was read has ${quoted(names)}, but not all were read.`);
  checks.found = checks.found.filter((found) => !unsure.includes(found));
}

interface Resolved extends Pick<FieldProblem, 'read' | 'parents' | 'sent'> {
  match?: Match;
}

/** Nothing where the source shows no object at that place: below a text, a null or an empty list. */
function resolve(read: FieldRead, site: PlacedSite): Resolved | undefined {
  const readings = read.holders
    .flatMap((holder) => partHeld(site, holder) ?? [])
    .filter(({ shape }) => shape.fields.size > 0)
    .map(({ shape, parents }) => {
      const match = matchIn(shape, read.name, site.source.normalised, parents.length > 0);
      return { read, parents, match, sent: [...shape.fields.keys()] };
    });
  return readings.find(({ match }) => match?.isExact) ?? readings[0];
}

/** Whether the code takes another field where this one is absent, at once or further down a chain, and gets it. */
function hasStandIn(read: FieldRead, alternatives: FieldRead[][], present: Set<FieldRead>): boolean {
  const linked = new Set([read]);
  for (const each of linked)
    for (const other of alternatives.filter((group) => group.includes(each)).flat()) linked.add(other);
  return [...linked].some((each) => present.has(each));
}

function checkSite(placedSite: PlacedSite, origin: Origin, checks: Checks, gaps: string[]): void {
  const { site, source } = placedSite;
  const resolved = site.reads.flatMap((read) => resolve(read, placedSite) ?? []);
  const present = new Set(resolved.filter(({ match }) => match?.isExact).map(({ read }) => read));
  checks.examined += new Set(resolved.map(({ read, parents }) => [...parents, read.name].join('.'))).size;
  for (const { read, match, parents, sent } of resolved.filter((each) => !present.has(each.read))) {
    const found = { origin, symbol: site.symbol, read, parents, sent, match, normalised: source.normalised };
    if (read.mayBeOther || read.mayBeGiven) leaveOut(checks, read.name, site, 'the code may supply it itself');
    else if (hasStandIn(read, site.alternatives, present))
      leaveOut(checks, read.name, site, 'the code takes another name instead');
    else checks.found.push({ ...found, kind: match ? 'spelling' : 'missing' });
  }
  const judged = new Set(resolved.map(({ read }) => read));
  const unsure = accountFor(
    site.reads.filter((read) => !judged.has(read) && !read.mayBeBuiltIn),
    placedSite,
    checks,
  );
  if (unsure.length > 0)
    gaps.push(
      `${origin.id}: ${siteName(site)} reads ${quoted(unsure)}, which the source does not send, from something that may be one of its records. If it is not, add that to "ignore".`,
    );
}

/** Lists what was not judged. Gives the names that the source lacks, and that may be read from its records. */
function accountFor(reads: FieldRead[], placedSite: PlacedSite, checks: Checks): string[] {
  const { site, source, doubtful } = placedSite;
  for (const { holders, written } of site.computed)
    if (holders.some((holder) => partHeld(placedSite, holder)?.shape.fields.size))
      leaveOut(checks, opening(written, 60), site, 'its name is computed');
  const inDoubt = new Set(doubtful.map(keyOf));
  return reads.flatMap(({ name, holders }) => {
    if (holders.some((holder) => isInRecord(placedSite, holder)))
      leaveOut(checks, name, site, 'the source shows no object there');
    else if (!holders.some((holder) => inDoubt.has(keyOf(holder))))
      leaveOut(checks, name, site, 'not read from a record');
    else if (!matchIn(source.shape, name, source.normalised, false)?.isExact) return name;
    return [];
  });
}

/** In camelCase throughout, `id` beside `firstName` is one convention. */
function mixedCase({ shape }: Records, origin: Origin): HeaderRemark[] {
  const all = [...shape.fields.keys()].filter(
    (name) => /^\p{L}/u.test(name) && name.toLowerCase() !== name.toUpperCase(),
  );
  const lower = all.filter((name) => name === name.toLowerCase());
  const names = all.filter((name) => name !== name.toLowerCase());
  const isCamel = all.every((name) => /^\p{Ll}[\p{L}\d]*$/u.test(name));
  return lower.length > 0 && names.length > 0 && !isCamel ? [{ kind: 'mixed-case', origin, names, lower }] : [];
}

function oldFixture(
  dataset: TracedDataset,
  recorded: Read<Records> | undefined,
  live: Records,
  gaps: string[],
): HeaderRemark[] {
  if (!recorded || !dataset.fixture) return [];
  if ('problem' in recorded) {
    gaps.push(`${dataset.id}: its fixture ${dataset.fixture} ${recorded.problem}`);
    return [];
  }
  const names = [...recorded.shape.fields.keys()].filter((name) => !live.shape.fields.has(name));
  return names.length > 0
    ? [{ kind: 'old-fixture', origin: originOf(dataset, live), fixture: dataset.fixture, names }]
    : [];
}
