import type { Project } from '../../io/project';
import { VENDORED_MANIFEST, type VendoredGroup } from '../../model/copies';
import { type Entry, refuseRepeats } from '../../parse/upstream/manifest-entry';
import { distinct, oneLine, openManifest, siteIn } from './manifest-parts';

const USUAL_MARKER = String.raw`VENDORED COPY \(([^)]+)\)`;

/** Throws UsageError. */
export async function vendoredGroupsOf(project: Project): Promise<VendoredGroup[]> {
  const { top, tables } = await openManifest(project, VENDORED_MANIFEST);
  const groups = tables(top, 'group');
  if (groups.length === 0) top.fail('declares no [[group]]');
  refuseRepeats(groups, 'name');
  return groups.map((entry) => {
    const sites = distinct(tables(entry, 'group.site'), siteIn);
    if (sites.length < 2) entry.fail('needs two or more [[group.site]]');
    const says = oneLine(entry.text('says'));
    return { name: entry.required('name'), says, marker: markerIn(entry), declaredAt: entry.place, sites };
  });
}

/** Such manifests were first read by Python, so its leading flags and named groups are taken too. */
function markerIn(entry: Entry): RegExp {
  const [, flags = '', pattern = ''] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(entry.text('marker') ?? USUAL_MARKER) ?? [];
  const source = pattern.replaceAll('(?P<', '(?<').replace(/^\\A/, '(?<![^])');
  let marker: RegExp;
  try {
    marker = new RegExp(source, flags);
  } catch {
    return entry.fail('needs a regular expression for "marker"');
  }
  const hasGroup = (new RegExp(`|${source}`).exec('')?.length ?? 0) > 1;
  return hasGroup ? marker : entry.fail('needs a group in "marker", around the version');
}
