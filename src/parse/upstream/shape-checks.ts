// Each endpoint's reply against its fixture and its floor.

import { type Facts, type Measured, measured } from '../../model/facts';
import type { Document, Endpoint, Read } from '../../model/upstream';
import { pathName } from './record-paths';
import { compareShapes } from './shape-changes';

type Checks = Facts['shapeChecks'];

export interface Recorded {
  file: string;
  document: Read<Document>;
}

export function shapeChecks(
  replies: Map<Endpoint, Read<Document>>,
  fixtures: Map<Endpoint, Recorded>,
): Measured<Checks> {
  const checks: Checks = { examined: 0, found: [], leftOut: [], floors: [] };
  const gaps: string[] = [];
  for (const [endpoint, { file, document }] of fixtures) {
    const { name, place, request, minCount } = endpoint;
    const [live, about] = [replies.get(endpoint), `${name} (${request.shown})`];
    if ('problem' in document) gaps.push(`${name}: its fixture ${file} ${document.problem}`);
    if (live && 'problem' in live) gaps.push(`${about} ${live.problem}`);
    if (!live || 'problem' in live) continue;
    const recorded = 'problem' in document ? undefined : document;
    if (recorded) compare(endpoint, file, recorded, live, checks, gaps);
    if (minCount === undefined) continue;
    // Some services send null, or nothing, in place of an empty list.
    const counted = live.counted ?? (recorded?.counted && { path: recorded.counted.path, count: 0 });
    if (counted) checks.floors.push({ name, place, url: request.shown, least: minCount, ...counted });
    else
      gaps.push(
        `${about} has nothing to count ${endpoint.countPath === undefined ? 'in a usual place. Declare a "count_path"' : `at ${pathName(endpoint.countPath)}`}.`,
      );
  }
  return measured(checks, gaps);
}

function compare(
  { name, place, request }: Endpoint,
  fixture: string,
  recorded: Document,
  live: Document,
  checks: Checks,
  gaps: string[],
): void {
  const { compared, changes, blind } = compareShapes(recorded.shape, live.shape);
  const endpoint = { name, place, url: request.shown, fixture };
  checks.found.push(...changes.map((change) => ({ ...change, endpoint })));
  checks.leftOut.push(
    ...blind.map((path) => ({ subject: `${name} ${path}`.trim(), reason: 'null or empty on one side' })),
  );
  if (compared + changes.length > 0) checks.examined++;
  const lostRecords = recorded.counted?.count && !live.counted?.count && blind.includes(recorded.counted.path);
  if (lostRecords) gaps.push(`${name} (${request.shown}) sent no records, so their fields were not compared.`);
  else if (compared + changes.length === 0)
    gaps.push(`${name}: the reply and its fixture ${fixture} have no path to compare.`);
}
