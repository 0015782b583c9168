// What the rules about copied code share.

import type { Breach, CopySite, CopyTally, Property, ReadGroup, VendoredFile } from '../../model/copies';
import type { Facts } from '../../model/facts';
import type { Place } from '../../model/project';
import type { Found, Judgement } from '../../model/rule';
import { listed, opening } from '../text/wording';

export const tallied = ({ examined, copies, leftOut }: CopyTally, findings: Found[]): Judgement => ({
  examined,
  copies,
  leftOut,
  findings,
});

export const titleOf = ({ repo, file, symbol }: { repo?: string; file: string; symbol?: string }): string =>
  `${symbol ? `${symbol} in ` : ''}${repo ? `${repo}/` : ''}${file}`;

export const placeText = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);

const DEEDS: Record<Property['kind'], [verb: string, verbs: string]> = {
  calls: ['call', 'calls'],
  raises: ['raise', 'raises'],
  handles: ['handle', 'handles'],
  literal: ['have the string', 'has the string'],
  wraps: ['pass the result of', 'passes the result of'],
};

/** The sentence and the receipt for a property that is not held. */
export function describeBreach({ property, place, instead }: Breach): Pick<Found, 'message' | 'evidence'> {
  const { id, says, kind, isWanted, anyOf, outer } = property;
  const [verb, verbs] = DEEDS[kind];
  const names = listed(kind === 'literal' ? anyOf.map((text) => JSON.stringify(text)) : anyOf, 5, 'or');
  const deed = `${isWanted ? `does not ${verb}` : verbs} ${names}${outer ? ` to ${outer}` : ''}`;
  const seen = instead.length > 0 ? ` ${kind === 'wraps' ? 'calls' : verbs} ${listed(instead, 8)}` : '';
  return {
    message: `It ${deed}, against the property "${id}".`,
    evidence: `${placeText(place)}${seen}${says && `\nDeclared: ${says}`}`,
  };
}

/** Judges the groups whose files differ. */
export const judgeDrifted = (
  vendored: Facts['vendored'],
  judge: (group: ReadGroup, files: VendoredFile[]) => (Pick<Found, 'message' | 'evidence' | 'key'> & Partial<Place>)[],
): Judgement =>
  tallied(
    vendored,
    vendored.groups
      .filter(({ variants }) => variants.length > 1)
      .flatMap((group) =>
        judge(group, group.variants.flat()).map((found) => ({ subject: group.name, ...group.declaredAt, ...found })),
      ),
  );

export const sitesText = (sites: CopySite[]): string => listed(sites.map(titleOf));

export const versionsText = (files: VendoredFile[]): string =>
  files.map((file) => `${titleOf(file)}: ${opening(file.version ?? 'no marker', 60)}`).join('\n');
