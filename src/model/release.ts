// What is known of a package: on its index, against its repository, and once it is installed.

import type { CallPolicy } from './options';
import type { LeftOut, Severity } from './report';

export type Registry = 'npm' | 'pypi';

export interface PackageSpec {
  registry: Registry;
  /** For PyPI, in its normal form. */
  name: string;
  /** For npm it may also be a range or a dist-tag. */
  version?: string;
  extras?: string[];
}

export interface ReleaseOptions {
  /** The package that the user named. */
  spec?: PackageSpec;
  /** That package, once installed, is the audited server. */
  isServer: boolean;
  /** With `isServer`, the policy that takes the place of the usual default. */
  calls?: CallPolicy;
  /** Which of its programs is the server. */
  program?: string;
  args?: string[];
  env: Record<string, string>;
  startEvent?: string;
  metadataOnly: boolean;
  allowsScripts: boolean;
  /** Gives the folder in which installers keep their downloads. Without it they use their own caches. */
  downloads?: () => Promise<string | undefined>;
}

export interface Release {
  version: string;
  isPrerelease: boolean;
  /** Present if it is yanked or deprecated: the reason, which may be empty. */
  withdrawal?: string;
  /** When it was uploaded, in milliseconds, where the index says so. */
  time?: number;
}

/** A package as its index has it. */
export interface Shipment {
  registry: Registry;
  name: string;
  /** The host of the index. */
  index: string;
  /** What the index lacks, as a sentence. */
  absence?: string;
  /** The release that was named, or else the last one made. */
  latest?: Release;
  /** The version that an install with no version gives. */
  served?: string;
  leftOut: LeftOut[];
}

/** A version of the repository's, against the one that users get. */
export interface Standing {
  version: string;
  /** A tag's name, or a manifest's path. */
  source: string;
  order: 'ahead' | 'same' | 'behind';
  isPrerelease: boolean;
  /** The index has a release of this version. */
  release?: Release;
}

export interface Commit {
  hash: string;
  /** YYYY-MM-DD. */
  date: string;
  subject: string;
  body: string;
}

/** A dependency that a release leaves uncapped, and of which the index serves a higher major version. */
export interface Overrun {
  dependency: string;
  range: string;
  /** The lowest version that the release was made for. */
  floor: string;
  /** The newest version that the range admits. */
  newest: string;
}

export interface Fault {
  kind: 'pack' | 'install' | 'missing-bin' | 'shebang' | 'dev-dependency' | 'import' | 'start';
  subject: string;
  message: string;
  evidence: string;
  severity?: Severity;
}

/** What one server rule found in an installed package. */
export interface ServerFault {
  rule: string;
  severity: Severity;
  subjects: string[];
  message: string;
  evidence: string;
}

/** What came of installing a package and starting its program. */
export interface Trial {
  name: string;
  version: string;
  /** 0 where the trial ended in neither a running server nor a fault. */
  examined: number;
  faults: Fault[];
  /** Present if it started. */
  server?: {
    version: string;
    /** The version is that of its SDK, which was given none. */
    isSdkDefault: boolean;
    /** Present where an event is declared, and it could be told whether it was logged. */
    event?: { marker: string; isLogged: boolean; log: string };
  };
}

export interface ReleaseFacts {
  packaged: Trial;
  packagedServer: { examined: number; faults: ServerFault[] };
  shipment: Shipment;
  standings: { name: string; served: string; tag?: Standing; manifest?: Standing; hasHistory: boolean };
  unreleased: { name: string; tag: string; commits: Commit[] };
  artifact: { name: string; version: string; tag: string; compared: number; differing: string[]; leftOut: LeftOut[] };
  published: Trial;
  publishedServer: { examined: number; faults: ServerFault[] };
  userAgents: { file: string; line?: number; version: string; written: string }[];
  overruns: { overruns: Overrun[]; leftOut: LeftOut[] };
  catalogue: { registry: Registry; name: string; releases: Release[] };
  brokenReleases: {
    examined: number;
    successor: string;
    broken: (Overrun & { version: string; successorRange: string })[];
    leftOut: LeftOut[];
  };
}
