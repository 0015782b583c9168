import type { ClientEffect, ClientRow } from './clients';

export const SCHEMA_VERSION = 1;

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const VERDICTS = ['MOVED_DURING_RUN', 'UNREACHABLE', 'FAIL', 'INCOMPLETE', 'WARN', 'PASS'] as const;
export type Verdict = (typeof VERDICTS)[number];
export const EXIT_CODES: Record<Verdict, number> = {
  MOVED_DURING_RUN: 4,
  UNREACHABLE: 1,
  FAIL: 1,
  INCOMPLETE: 3,
  WARN: 0,
  PASS: 0,
};
export const USAGE_EXIT_CODE = 2;

export type Grade = 'A' | 'B' | 'C' | 'D' | 'F';

export interface Location {
  /** Relative to the repository's root. */
  file?: string;
  line?: number;
  /** A JSON Pointer into the definition that the finding is about. */
  pointer?: string;
}

export interface Finding {
  rule: string;
  probe: string;
  severity: Severity;
  subject: string;
  message: string;
  evidence: string;
  why: string;
  fix: string;
  location?: Location;
  clients?: ClientEffect[];
  fingerprint: string;
}

export interface SuppressedFinding extends Finding {
  reason: string;
  expires?: string;
}

/** A suppression that silences nothing. */
export interface IdleSuppression {
  rule: string;
  subject?: string;
  reason: string;
  expires?: string;
  state: 'expired' | 'unused';
}

export interface Gap {
  rule: string;
  reason: string;
}

/** Something passed over on purpose. It is no gap. */
export interface LeftOut {
  subject: string;
  reason: string;
}

/** Of the copies that a manifest declares, how many could be read. */
export interface CopyCount {
  read: number;
  declared: number;
}

export interface ProbeReport {
  id: string;
  status: 'clean' | 'findings' | 'unmeasured' | 'skipped';
  examined: number;
  reason?: string;
  gaps: Gap[];
  leftOut?: LeftOut[];
  copies?: CopyCount;
  /** Where only some of its rules were chosen, the others. */
  unselected?: string[];
}

export interface TokenCost {
  total: number;
  dearest: { tool: string; tokens: number }[];
}

export interface ServerSummary {
  name: string | null;
  version: string | null;
  transport: 'stdio' | 'http' | 'sse' | 'file';
  /** The command, URL or file. */
  target: string;
  /** Why this command was launched, where none was named. */
  foundAs?: string;
  protocolVersions: string[];
  startupMs: number | null;
  counts: { tools: number | null; prompts: number | null; resources: number | null };
  tokens?: TokenCost;
}

export interface Provenance {
  status: 'PINNED' | 'PINNED_DIRTY' | 'UNPINNED' | 'MOVED_DURING_RUN';
  commit: string | null;
  /** Why it is unpinned, or what moved. */
  detail?: string;
}

export interface Report {
  schemaVersion: typeof SCHEMA_VERSION;
  tool: { name: string; version: string; patterns: { version: string; updated: string } };
  verdict: Verdict;
  /** One sentence on why this verdict was given. */
  reason: string;
  score: number | null;
  grade: Grade | null;
  /** All findings by severity, those over the listing limit included. */
  totals: Record<Severity, number>;
  provenance: Provenance;
  settingsFile: string | null;
  server: ServerSummary | null;
  probes: ProbeReport[];
  /** Absent where the compat probe did not run. */
  clients?: ClientRow[];
  findings: Finding[];
  /** By rule, how many findings are counted and not listed. */
  omitted: Record<string, number>;
  suppressed: SuppressedFinding[];
  idleSuppressions: IdleSuppression[];
  /** How many findings a baseline accepts, and the fingerprints in it that were looked for and not found. */
  baseline?: { accepted: number; gone: string[] };
}
