// What is known of a repository. Every path is relative to its root, with forward slashes.

import type { LeftOut } from './report';

export interface Place {
  file: string;
  line?: number;
}

export interface Requirement {
  name: string;
  /** Empty for any version. */
  range: string;
  /** Such as "dependencies", or the name of an extra or a group. */
  group: string;
  /** An override, a path or a URL decides its version, not the range. */
  isPinnedElsewhere?: boolean;
  /** It has a marker, which may rule it out wherever the project runs. */
  isConditional?: boolean;
}

export interface Manifest {
  file: string;
  ecosystem: 'npm' | 'python' | 'other';
  name: string;
  /** Absent where it is set at build time. */
  version?: string;
  /** Where the version is written, if that is not the manifest. */
  versionFile?: string;
  requirements: Requirement[];
  /** The programs that it installs, each with its file or entry point. */
  programs: Record<string, string>;
}

/** A version that is written somewhere, and the one that it should be. */
export interface VersionClaim extends Place {
  /** Such as "The User-Agent". */
  what: string;
  kind: 'source' | 'metadata' | 'wire' | 'sdk-default' | 'browser';
  version: string;
  /** The text around it. */
  written: string;
  truth: Pick<Manifest, 'file' | 'version'>;
  agrees: boolean;
  /** It names a file that was released, whose address and hash go with it. */
  isSealed?: boolean;
}

export interface LockProblem extends Place {
  kind: 'drift' | 'unsatisfied' | 'missing' | 'own-version' | 'unbounded';
  name: string;
  group: string;
  declared: string;
  locked: string;
  manifest: string;
}

/** Something that a document cites, and that the repository does not have. */
export interface BrokenClaim extends Place {
  kind: 'path' | 'identifier' | 'tool' | 'member';
  text: string;
  /** The line that cites it. */
  context: string;
  /** The nearest thing that does exist, or for a member, its collection. */
  near?: string;
}

export interface DocClaims {
  examined: number;
  broken: BrokenClaim[];
  exempt: LeftOut[];
}

export interface Section {
  title: string;
  /** 0 for what stands before the first heading. */
  level: number;
  line: number;
  /** Top-level list items. */
  items: number;
  code: { language: string; text: string; line: number }[];
  links: string[];
  /** What survives translation, for telling which section is which. */
  marks: Set<string>;
}

export interface Translation {
  base: string;
  file: string;
  /** In order. One side is absent where the other document lacks the section. */
  sections: { base?: Section; translated?: Section }[];
}

export interface LiveRun extends Place {
  job: string;
  command: string;
  reporting: 'reported' | 'skipped-on-failure' | 'silent' | 'unknown';
  isManual: boolean;
  /** The longest wait between two scheduled runs. */
  days: number;
}

export interface LiveSchedule {
  tests: Place[];
  runs: LiveRun[];
  /** Why each scheduled test command does not count. */
  misses: string[];
  /** What might run them, and cannot be seen into. */
  doubts: string[];
}

export interface CheckRun {
  name: string;
  command: string;
  /** How it failed, and its last lines. */
  failure?: string;
}

/** What looking for the project's server came to. */
export type ServerSearch = { found: string; advice: string } | { unready: string } | { none: string };
