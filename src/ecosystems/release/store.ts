// npm and PyPI behind one interface. Whatever cannot be measured throws an Obstacle.

import { Unreadable } from '../../io/project';
import type { Manifest, Requirement } from '../../model/project';
import type { Fault, PackageSpec, Release } from '../../model/release';
import type { Files } from '../../parse/release/archive';

/** Why something could not be measured, as a sentence. It says nothing about the package. */
export class Obstacle extends Unreadable {
  constructor(
    message: string,
    /** The installer may get further: it has proxies, certificates and keyrings that we do not read. */
    readonly isOursAlone = false,
  ) {
    super(message);
  }
}

export const unconfirmed = (index: string, name: string, differences: string[]): Obstacle =>
  new Obstacle(
    `Two APIs of ${index} disagree on ${name} (UNCONFIRMED): ${differences.join('; ')}. Try again in some minutes.`,
  );

export interface Catalogue {
  /** The host of the index that has it. */
  index: string;
  /** Oldest first. */
  releases: Release[];
  /** What an install of this version, range or tag gives; with none, what a plain install gives. */
  resolve: (wanted?: string) => Release | undefined;
  /** Where its metadata says that it comes from. */
  links(): Promise<string[]>;
  /** How the index's other API contradicts the one that installers use. Undefined where it has none. */
  contradictions(): Promise<string[] | undefined>;
  requirementsOf(release: Release): Promise<Requirement[]>;
  /** By their path in the package. */
  filesOf(release: Release): Promise<Files>;
}

export interface Program {
  command: string[];
  /** Why it cannot be run. */
  fault?: Fault;
}

/** Something that the package's own code loads. */
export interface Use {
  /** The package that provides it; if none is installed, the name as it is imported. */
  name: string;
  file: string;
  isInstalled: boolean;
  isGuarded: boolean;
}

/** What can be reached from a program, by reading the package's code. */
export interface Reach {
  uses: Use[];
  /** Absolute paths. */
  files: string[];
  /** The folders that hold them, each of which is read as a project. */
  roots: string[];
  /** Imports the modules, the root first, and gives those that fail. */
  load(env: Record<string, string>): Promise<{ module: string; error: string; isEntry: boolean }[]>;
  gaps: string[];
}

export interface Installation {
  manifest: Manifest;
  /** The folder that holds the package's own files. */
  home: string;
  binFolder: string;
  versionOf: (dependency: string) => string | undefined;
  programOf(name: string): Program;
  reachOf(program: string | undefined): Promise<Reach>;
  /** Why a failure to start may come of how and where it was installed. */
  excuseFor(cause: string): string | undefined;
}

/** The installer failed, or the packer did. */
export interface Refusal {
  output: string;
}

export interface Store {
  /** The hosts on which a package of this name is looked for. */
  indexesOf(name: string): string[];
  /** Undefined if no index has it. `isBrief` asks for its versions alone. */
  catalogueOf(name: string, isBrief?: boolean): Promise<Catalogue | undefined>;
  /** Packs a copy of a checkout. Gives the archive's path. */
  pack(copy: string, into: string): Promise<string | Refusal>;
  /** Installs a release, or with `archive` a packed checkout, into an empty folder. */
  install(spec: PackageSpec, folder: string, archive?: string): Promise<Installation | Refusal>;
  /** The requirement that an installer says it could not meet. */
  unmetIn(output: string): Pick<Requirement, 'name' | 'range'> | undefined;
}
