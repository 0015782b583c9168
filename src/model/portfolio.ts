// Many targets at once. The manifest is the denominator: every target that it declares has an entry.

import type { Report, SCHEMA_VERSION, Verdict } from './report';

export const DEFAULT_PREDICATES = [
  'manifest',
  'sdk_major',
  'settings_write',
  'host_allowlist_knob',
  'nested_manifests',
] as const;
export const PREDICATES = [...DEFAULT_PREDICATES, 'sdk_upper_bound', 'sdk_flavour', 'boot'] as const;
export type Predicate = (typeof PREDICATES)[number];

/** One target, as any kind of manifest declares it. */
export interface Declared {
  name: string;
  /** Why it is passed over on purpose. */
  skip?: string;
  /** Why it cannot be audited as it is declared. */
  problem?: string;
  /** OWNER/NAME. */
  repository?: string;
  ref?: string;
  path?: string;
  /** With a repository or a path, the project's package. Alone, the server. */
  package?: string;
  url?: string;
  command?: string[];
  cwd?: string;
  /** A package's arguments. */
  args?: string[];
  env?: string[];
  headers?: string[];
  /** Values that no output may show, whatever they are called. */
  hidden?: string[];
  /** Its own settings may name commands and variables. */
  isTrusted?: boolean;
  /** Commands that install and build it, should its code have to run. */
  setup?: string[][];
  predicates?: Predicate[];
  knownManifests?: string[];
  sdkMajor?: string;
  /** `module:attribute`. */
  serverImport?: string;
  specVersion?: string;
  startEvent?: string;
}

export interface Roster {
  file: string;
  targets: Declared[];
  /** One client uses them all, and so sees their tools side by side. */
  isClientConfig?: boolean;
}

export const CELL_STATUSES = ['error', 'warning', 'note', 'clean', 'skipped', 'unmeasured'] as const;

/** What one predicate says of one target. */
export interface Cell {
  id: Predicate;
  status: (typeof CELL_STATUSES)[number];
  /** Short, and the same for targets that are alike. */
  value: string;
  detail?: string;
}

/** `absent` was never tried: it is not checked out, not chosen, or in a lost shard. `unmeasured` was. */
export const TARGET_STATUSES = ['measured', 'skipped', 'absent', 'unmeasured'] as const;

export interface TargetResult {
  name: string;
  status: (typeof TARGET_STATUSES)[number];
  /** Of its report and its predicates together. */
  verdict: Verdict | null;
  report: Report | null;
  reason?: string;
  predicates?: Cell[];
  /** The keys of its own settings that were not obeyed, since it is not trusted. */
  ignoredSettings?: string[];
}

export interface Shard {
  index: number;
  count: number;
  /** Of the manifest and the options. Shards of one run share it. */
  digest: string;
  /** The names of all targets, those of other shards included. */
  roster: string[];
}

export interface PortfolioReport {
  schemaVersion: typeof SCHEMA_VERSION;
  tool: Report['tool'];
  verdict: Verdict;
  reason: string;
  manifest: string;
  /** Absent targets were accepted. */
  partial: boolean;
  shard?: Shard;
  coverage: {
    declared: number;
    measured: number;
    skipped: { name: string; reason: string }[];
    missing: { name: string; reason: string }[];
  };
  targets: TargetResult[];
}

/** Another server of the same client. */
export interface Neighbour {
  server: string;
  tools: string[];
}
