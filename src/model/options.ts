import type { Facts, Listing } from './facts';
import type { JsonObject } from './json';
import type { Neighbour } from './portfolio';
import type { ServerSearch } from './project';
import type { ReleaseOptions } from './release';
import type { Severity } from './report';
import type { BaselineEntry, ContractCase, DeclaredPin } from './watch';

export const FORMATS = ['text', 'json', 'markdown', 'sarif', 'junit', 'html'] as const;
export type Format = (typeof FORMATS)[number];
export const CALL_POLICIES = ['none', 'read-only', 'all'] as const;
export type CallPolicy = (typeof CALL_POLICIES)[number];
export const FAIL_LEVELS = ['error', 'warning', 'never'] as const;
export type FailLevel = (typeof FAIL_LEVELS)[number];

export interface StdioTarget {
  transport: 'stdio';
  command: string;
  args: string[];
  cwd: string;
  /** What the user passed on, beyond the allow-list. */
  env: Record<string, string>;
  /** What a report calls it, where its command would tell a reader nothing. */
  label?: string;
}

/** A server at a URL. */
export interface HttpTarget {
  transport: 'http';
  /** Without a user and a password, which have become a header. */
  url: string;
  /** Names in lower case. */
  headers: Record<string, string>;
  /** How to start it, where it is not running already. */
  launch?: StdioTarget;
}

/** One way in which the project says that its server starts. */
export interface BootEntry {
  subject: string;
  transport: 'stdio' | 'http' | 'sse';
  target: StdioTarget | HttpTarget;
}

/** Lists that were saved earlier. */
export interface FileTarget {
  transport: 'file';
  /** As the user named it. */
  path: string;
  lists: Listing[];
  /** The server's first answer, if that was saved too. */
  initialize?: JsonObject;
}

export type Target = StdioTarget | HttpTarget | FileTarget;

/** A rule, probe or group as the user wrote it, with the place to name if it is wrong. */
export interface Mention {
  name: string;
  origin: string;
}

export interface Suppression {
  rule: Mention;
  subject?: string;
  fingerprint?: string;
  reason: string;
  expires?: string;
}

export interface CustomPattern {
  name: string;
  pattern: string;
}

/** The settings that change what rules find. */
export interface Tuning {
  maxDescriptionLength: number;
  maxTools: number;
  tokenBudget?: number;
  /** Clients whose limits are errors. */
  clients: string[];
  /** The name under which users configure the server, which some clients put before each tool's. */
  serverKey?: string;
  /** The revision that the project says it speaks. */
  specVersion?: string;
  patterns: { injection: CustomPattern[]; secret: CustomPattern[] };
}

/** A value that no output may show. */
export interface Secret {
  name: string;
  value: string;
  /** Its name says that it is a credential, so a server that hands it out has a fault. */
  credential: boolean;
  /** Nothing says that it is a secret, as with NODE_ENV. It is hidden only to be safe. */
  isPlain?: boolean;
}

/** A command of the project's own, such as its linter. */
export interface OwnCheck {
  name: string;
  words: string[];
  env: Record<string, string>;
  timeout: number;
}

/** A file that the audit writes. */
export interface Output {
  format: Format | 'badge';
  path: string;
}

/** Flags or action inputs, the settings file and the defaults, merged and checked. */
export interface Options {
  /** The project. Absent where only a server is audited. */
  dir?: string;
  /** Where other repositories are checked out. */
  reposRoot?: string;
  target?: Target;
  /** Present where no server was named, and the project was searched for one. */
  search?: ServerSearch;
  release?: ReleaseOptions;
  boot: BootEntry[];
  ownChecks: OwnCheck[];
  online: boolean;
  /** A server at a URL also gets the requests that can take an old one down. */
  risky: boolean;
  /** The names and origins under which the server says that it answers. */
  hosts: { allowedHosts: string[]; allowedOrigins: string[]; publicHost?: string };
  settingsFile?: string;
  /** The keys of the settings that were not obeyed. */
  ignoredSettings?: string[];
  /** The project is a stranger's: no file of it may name one of our variables, or say where credentials go. */
  isDistrusted?: boolean;
  /** The other servers of the same client. */
  neighbours?: Neighbour[];
  /** Hears what was measured, for checks that span several audits. */
  onGathered?: (facts: Partial<Facts>) => void;
  only: Mention[];
  skip: Mention[];
  calls: CallPolicy;
  tools: { skip: string[]; arguments: Record<string, JsonObject> };
  timeout: number;
  startupTimeout: number;
  severities: { rule: Mention; severity: Severity | 'off' }[];
  suppressions: Suppression[];
  contract: ContractCase[];
  pins: DeclaredPin[];
  /** Where each is, or would be written. Absent where no files of the user's are read. */
  snapshotFile?: string;
  baselineFile?: string;
  baseline?: BaselineEntry[];
  /** The report lists every finding, however many. */
  listsAll?: boolean;
  tuning: Tuning;
  secrets: Secret[];
  minScore?: number;
  failOn: FailLevel;
  now: string;
  /** What goes to stdout. */
  format: Format;
  outputs: Output[];
}
