// The METADATA of a wheel, and the PKG-INFO of an sdist.

import type { Requirement } from '../../model/project';
import { pythonRequirements } from '../python-requirements';

/** Each value of one header. The description, which follows the first blank line, has none. */
function valuesOf(text: string, header: string): string[] {
  const [head = ''] = text.split(/\r?\n\r?\n/, 1);
  const lines = head.replace(/\r?\n[ \t]+/g, ' ').split(/\r?\n/);
  return lines.flatMap((line) =>
    line.toLowerCase().startsWith(`${header}:`) ? line.slice(header.length + 1).trim() : [],
  );
}

export const isCoreMetadata = (text: string): boolean => valuesOf(text, 'metadata-version').length > 0;

/** Before version 2.2, and where it says so, an sdist's build may come to other requirements than it lists. */
export const hasFixedRequirements = (text: string): boolean =>
  parseFloat(valuesOf(text, 'metadata-version').join()) >= 2.2 &&
  !valuesOf(text, 'dynamic').some((field) => field.toLowerCase() === 'requires-dist');

export const linksIn = (text: string): string[] =>
  [...valuesOf(text, 'home-page'), ...valuesOf(text, 'project-url')].map((value) => value.replace(/^[^,]*,\s*/, ''));

/** What a plain install brings. One that has several ranges, each under its own marker, has no single range to judge. */
export function runtimeRequirements(lines: readonly string[]): Requirement[] {
  const dependencies = lines.filter((line) => !/;.*\bextra\s*==/.test(line));
  const all = pythonRequirements({ project: { dependencies } });
  return all.filter(
    ({ name, range, isPinnedElsewhere }, at) =>
      !isPinnedElsewhere && all.every((other, place) => other.name !== name || (other.range === range && place >= at)),
  );
}

export const requirementsInMetadata = (text: string): Requirement[] =>
  runtimeRequirements(valuesOf(text, 'requires-dist'));
