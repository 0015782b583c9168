// Finds the very characters that a finding is about. The same digits may stand in a comment, a dependency or a code
// block, so each occurrence gets a number of its own, and the collector that made the finding says which it sees.

import { versionClaims } from '../collect/project/versions';
import { pinsIn } from '../collect/watch/pins';
import type { Project } from '../io/project';
import type { Stale } from '../model/fix';
import type { DeclaredPin } from '../model/watch';
import type { Spelt } from './spelling';

/** No real version has a part this large. */
const FIRST_MARK = 7_300_000;

/** Each place where `from` starts, overlapping ones too. */
export function offsetsOf(text: string, from: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(from); at >= 0; at = text.indexOf(from, at + 1)) offsets.push(at);
  return offsets;
}

const standsAlone = (text: string, at: number, { length }: string): boolean =>
  !/[\d.]/.test(text.charAt(at - 1)) && !/^\.?\d/.test(text.slice(at + length, at + length + 2));

async function sightings(project: Project, kind: Stale['kind'], declared: DeclaredPin[]): Promise<Omit<Stale, 'to'>[]> {
  if (kind === 'pin') {
    const pins = await pinsIn(project, declared);
    const found = pins.status === 'measured' ? pins.value.found : [];
    return found.map(({ repository, tag, file }) => ({ kind, file, what: repository.toLowerCase(), from: tag }));
  }
  const versions = await versionClaims(project, undefined);
  const claims = versions.status === 'measured' ? versions.value.claims : [];
  return claims.map(({ what, version, file }) => ({ kind, file, what, from: version }));
}

/** Where the link at `at` repeats the text in its label, as `[v1.2.0](…/tree/v1.2.0)` does. */
export function inLabel(text: string, at: number, from: string): number[] {
  const start = Math.max(0, at - 1000);
  const label = /(?<=\[)[^[\]\n]*(?=\]\(\S*$)/.exec(text.slice(start, at));
  const offsets = label ? offsetsOf(label[0], from).map((offset) => start + label.index + offset) : [];
  return offsets.filter((offset) => standsAlone(text, offset, from));
}

/** For each that can be placed, its offsets in the text of its file. */
export async function locate(
  project: Project,
  stales: Spelt[],
  declared: DeclaredPin[],
): Promise<Map<Stale, number[]>> {
  const places = new Map<Stale, number[]>();
  for (const first of stales) {
    if (places.has(first)) continue;
    const { kind, from, written } = first;
    const alike = stales.filter((each) => each.kind === kind && each.written === written);
    // A mark keeps the shape of what it stands in, so that code in which that is a number or a name still parses.
    const marked = (version: string, at: number): string => version.replace(/\d+/, String(FIRST_MARK + at));
    const markedText = (text: string): string =>
      offsetsOf(text, written)
        .filter((at) => standsAlone(text, at, written))
        .reduceRight((all, at) => all.slice(0, at) + marked(written, at) + all.slice(at + written.length), text);
    const texts = new Map(alike.map(({ file }) => [file, markedText(project.read(file))]));
    const seen = await sightings(project.imagined(texts), kind, declared);
    for (const stale of alike) {
      const text = project.read(stale.file);
      const own = seen.filter(({ file, what }) => file === stale.file && what === stale.what);
      const offsets = offsetsOf(text, written).filter((at) => own.some((each) => each.from === marked(from, at)));
      places.set(stale, offsets);
    }
  }
  return places;
}
