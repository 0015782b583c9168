import type { Project } from '../io/project';
import type { Manifest, Requirement } from '../model/project';

/** What a lockfile says about one project. */
export interface Lock {
  /** What the project required when it was locked. Absent for a format that does not record that. */
  recorded?: Requirement[];
  /** The record is by group, and holds nothing but the project's own requirements. */
  isExact?: boolean;
  versionsOf(requirement: Requirement): string[];
  /** Of a record that is not exact: the ranges for a package that only the project itself can have asked for. */
  ownRangesOf?(name: string): string[];
  /** False for a group that the lock's tool does not read. */
  covers?(group: string): boolean;
  /** Packages whose version an override forces. */
  forced?: string[];
  ownVersion?: string;
}

export interface LockFormat {
  name: string;
  /** The command that brings it up to date. */
  update: string;
  /** A command that says whether it is up to date, and rewrites nothing. */
  check?: string[];
  /** `folder` is the project's, from the lockfile's; empty if they are the same. Nothing if the project is not in it. */
  read(file: string, text: string, folder: string, manifest: Manifest): Promise<Lock | undefined>;
}

export interface Ranges {
  /** Undefined where the range or the version is of a kind that cannot be compared. */
  satisfies(version: string, range: string): boolean | undefined;
  areSame(a: string, b: string): boolean;
}

export interface Sdk {
  name: string;
  version: string;
  /** The newest revision that it speaks. */
  revision?: string;
}

export interface Ecosystem {
  id: Manifest['ecosystem'];
  manifestName: string;
  isSdk(name: string): boolean;
  /** Nothing for a file that only configures tools. */
  readManifest(project: Project, file: string, text: string): Promise<Manifest | undefined>;
  lockFormats(): Promise<LockFormat[]>;
  ranges(): Promise<Ranges>;
  /** The folders of the project's own environment that hold programs. */
  binFolders(project: Project): string[];
  installedSdks(project: Project): Sdk[];
  /** How to start one of its programs, or the step that must come first. */
  launchOf(project: Project, manifest: Manifest, program: string): string[] | { missing: string };
}
