// What is compared with something that the maintainer wrote down earlier, and what GitHub is asked.

import type { Json, JsonObject } from './json';
import type { Place } from './project';
import type { LeftOut, Severity } from './report';
import type { Reply } from './wire';

export const SNAPSHOT_FILE = 'mcp-steward.snapshot.json';
export const BASELINE_FILE = 'mcp-steward.baseline.json';
export const BADGE_BRANCH = 'mcp-steward-badge';
export const BADGE_PATH = 'badge.json';
export const CANARY_CALLER = 'mcp-steward-canary.yml';
export const FIX_CALLER = 'mcp-steward-fix.yml';
/** What a run is called that the relay starts, before the id of its update. */
export const RELAYED_RUN = 'Telegram update';
export const SNAPSHOT_VERSION = 1;
export const BASELINE_VERSION = 1;

/** All that a server shows a client before anything is called. A snapshot is this, with a `schemaVersion`. */
export interface Surface {
  serverInfo: { name: string };
  protocolVersion: string;
  instructions: string;
  tools: Json[];
  prompts: Json[];
  resources: Json[];
  resourceTemplates: Json[];
}

export interface SurfaceChange {
  kind: 'removed' | 'required' | 'narrowed' | 'weakened' | 'changed' | 'added';
  subject: string;
  pointer: string;
  message: string;
  before?: Json;
  after?: Json;
  /** Where it weighs less than others of its kind. */
  severity?: Severity;
}

export interface BaselineEntry {
  rule: string;
  severity: Severity;
  subject: string;
  fingerprint: string;
}

/** A call that the maintainer declares, and what must hold of its result. */
export interface ContractCase {
  name: string;
  tool: string;
  arguments: JsonObject;
  /** It reaches the real data source. */
  isLive: boolean;
  isError: boolean;
  schema?: JsonObject;
  contains: string[];
  lacks: string[];
  matches: string[];
  /** What a model judges. Only `graded` reads these. */
  rubrics: string[];
  floor?: { count: number; path?: string };
}

export interface ContractCall extends ContractCase {
  /** Absent where the server has no such tool. */
  reply?: Reply;
  /** How the result breaks `schema`. */
  misfit?: string;
}

/** A pin that the settings declare: a tag, or the constant in the code that holds one. */
export interface DeclaredPin {
  repository: string;
  tag?: string;
  file?: string;
  constant?: string;
}

export interface Pin extends Partial<Place> {
  repository: string;
  tag: string;
}

export interface PullRequest {
  number: number;
  title: string;
  commit: string;
  state: string;
  isBuildable: boolean;
  hasChecks: boolean;
  idleMinutes: number;
}

export interface WatchFacts {
  snapshot: Surface;
  surface: Surface;
  surfaceChanges: { examined: number; changes: SurfaceChange[] };
  contractCases: { cases: ContractCase[]; leftOut: LeftOut[] };
  contractCalls: { made: ContractCall[]; leftOut: LeftOut[] };
  pins: { found: Pin[]; leftOut: LeftOut[] };
  /** One for each repository and tag, with every place that pins it. */
  pinStates: { pins: [Pin, ...Pin[]]; exists: boolean; latest?: string }[];
  pullRequests: PullRequest[];
}

export type Change = Omit<SurfaceChange, 'subject'>;
