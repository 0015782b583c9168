// Code that is copied between repositories: templates with their adoptions, and vendored files.

import type { Place } from './project';
import type { CopyCount, LeftOut } from './report';

export const ADOPTION_MANIFEST = 'reference/adoption.toml';
export const VENDORED_MANIFEST = 'vendored.toml';

/** Fewer copies may agree by chance. */
export const QUORUM = 3;

export const PROPERTY_KINDS = ['calls', 'raises', 'handles', 'literal', 'wraps'] as const;

/** Something that a template and each of its copies must do, or must not. */
export interface Property {
  id: string;
  says: string;
  kind: (typeof PROPERTY_KINDS)[number];
  isWanted: boolean;
  /** For `wraps`, the inner calls. */
  anyOf: string[];
  outer?: string;
}

/** A file of some repository, and the place where a manifest names it. */
export interface CopySite {
  repo: string;
  file: string;
  declaredAt: Place;
}

export interface Adoption extends CopySite {
  symbol?: string;
  since?: string;
  also: string[];
}

export interface Template {
  file: string;
  symbol?: string;
  properties: Property[];
  adoptions: Adoption[];
}

/** A property that code does not hold. */
export interface Breach {
  property: Property;
  /** Where it does what it must not, or else where it starts. */
  place: Place;
  /** The names that it uses for the property's kind of thing. */
  instead: string[];
}

export interface Habit extends Place {
  /** It calls a method of something that the code is given. */
  isOnArgument: boolean;
}

/** What a template or a copy was seen to do. Habits are written like `call:sleep`. */
export interface Conduct {
  place: Place;
  breaches: Breach[];
  /** The ids of the properties that it holds. */
  held: string[];
  /** For each property that it neither holds nor breaks, why that could not be told. */
  doubts: string[];
  habits: Map<string, Habit>;
  /** Its habits, and whatever else it may be doing. Absent if some of its code could not be read. */
  possibleHabits?: Set<string>;
}

export interface ReadTemplate extends Template {
  conduct?: Conduct;
  /** The adoptions that could be read. */
  copies: (Adoption & { conduct: Conduct })[];
}

export interface CopyTally {
  examined: number;
  copies?: CopyCount;
  leftOut: LeftOut[];
}

export interface References extends CopyTally {
  hasManifest: boolean;
  /** Code under reference/ that no manifest accounts for. */
  unmapped: string[];
  templates: ReadTemplate[];
  ignoredHabits: string[];
}

export interface VendoredGroup {
  name: string;
  says?: string;
  marker: RegExp;
  declaredAt: Place;
  sites: CopySite[];
}

export interface VendoredFile extends CopySite {
  /** Of its text, however that is saved; of its bytes if it is binary. */
  digest: string;
  text?: string;
  /** Null if it has no marker. Absent if the marker could not be looked for. */
  version?: string | null;
}

export interface ReadGroup extends VendoredGroup {
  /** The sites that could be read, those with the same content together, the most common first. */
  variants: VendoredFile[][];
}

export interface CopyFacts {
  references: References;
  vendored: CopyTally & { groups: ReadGroup[] };
}
