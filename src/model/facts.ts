import type { CopyFacts } from './copies';
import type { Authorization, Boot, HeaderTrial, HostCheck, HttpSightings } from './http';
import type { Json, JsonObject } from './json';
import type { Secret, Tuning } from './options';
import type { Neighbour } from './portfolio';
import type { CheckRun, DocClaims, LiveSchedule, LockProblem, Place, Translation, VersionClaim } from './project';
import type { RedTeam } from './red-team';
import type { ReleaseFacts } from './release';
import type { LeftOut, TokenCost } from './report';
import type { Era } from './revisions';
import type { SchemaProblem, SchemaTree } from './schema';
import type { UpstreamFacts } from './upstream';
import type { WatchFacts } from './watch';
import type { Crash, Exit, Incident, Reply } from './wire';

export type Measured<T> =
  | { status: 'measured'; value: T; gaps: string[] }
  | { status: 'unmeasured'; gap: string }
  | { status: 'skipped'; reason: string };

export const measured = <T>(value: T, gaps: string[] = []): Measured<T> => ({ status: 'measured', value, gaps });
export const unmeasured = (gap: string): Measured<never> => ({ status: 'unmeasured', gap });
export const skipped = (reason: string): Measured<never> => ({ status: 'skipped', reason });

export interface Handshake {
  era: Era;
  /** The revision that the server agreed to; empty if it named none. */
  revision: string;
  /** The result of `initialize`, or of `server/discover`. */
  result: JsonObject;
  serverInfo: JsonObject;
  capabilities: JsonObject;
  startupMs: number;
}

export const LISTS = {
  tools: { method: 'tools/list', capability: 'tools' },
  prompts: { method: 'prompts/list', capability: 'prompts' },
  resources: { method: 'resources/list', capability: 'resources' },
  resourceTemplates: { method: 'resources/templates/list', capability: 'resources' },
} as const;
export type ListKind = keyof typeof LISTS;
export const LIST_KINDS = Object.keys(LISTS) as ListKind[];

export type ListProblem =
  | { kind: 'failed'; reply: Reply }
  | { kind: 'shape'; found: string }
  | { kind: 'repeated-cursor'; cursor: string }
  | { kind: 'endless' }
  | { kind: 'one-page' }
  | { kind: 'capped'; limit: string };

export interface Listing {
  kind: ListKind;
  declared: boolean;
  /** What was read. With a `problem`, it is not the whole list. */
  items: Json[];
  /** Each page's result, less its entries. */
  pages: JsonObject[];
  problem?: ListProblem;
  firstPageMs: number;
  /** Which launch of the server answered, and how many changes it had announced before it was asked. */
  seen?: { launch: number; changes: number };
}

export interface Tool {
  /** Its name, or its place in the list if it has none. */
  subject: string;
  definition: JsonObject;
}

export interface ToolSchema {
  tool: Tool;
  field: 'inputSchema' | 'outputSchema';
  tree: SchemaTree;
}

/** The list of tools or prompts, read twice from one process. */
export interface Relisting {
  before: Listing;
  after: Listing;
  /** The server announced a change in between. */
  notified: boolean;
}

export interface Call {
  tool: Tool;
  /** `missing` leaves a required argument out; `mistyped` gives one the wrong type. */
  purpose: 'valid' | 'missing' | 'mistyped';
  arguments: JsonObject;
  /** The argument that is missing or mistyped, and whether the schema requires it. */
  broken?: { name: string; required: boolean };
  reply: Reply;
  /** Other calls may have held it up, so its time says nothing. */
  queued: boolean;
  /** How `structuredContent` breaks `outputSchema`, or why that could not be told. */
  outputProblem?: SchemaProblem | { unchecked: string };
}

/** A request that the server has no reason to know. */
export interface UnknownRequest {
  method: string;
  reply: Reply;
  /** For a list that the server did not declare: what it held. */
  listing?: Listing;
}

/** A string that a model gets to read. */
export interface ModelText {
  /** The tool, prompt or resource; for instructions, the server. */
  subject: string;
  kind: 'server' | ListKind;
  /** The definition or result that holds it. */
  owner: JsonObject;
  pointer: string;
  text: string;
}

export interface Texts {
  /** How many definitions or results were read. */
  sources: number;
  texts: ModelText[];
}

/** All that rules may know. */
export interface Facts extends CopyFacts, ReleaseFacts, UpstreamFacts, WatchFacts {
  tuning: Tuning;
  secrets: Secret[];
  neighbours: Neighbour[];
  /** YYYY-MM-DD. */
  today: string;
  handshake: Handshake;
  spoken: { revisions: string[]; transport: Boot['transport'] };
  /** The declared lists, and the tool list in any case. */
  lists: Listing[];
  /** The revision to judge definitions by; empty if unknown. */
  revision: string;
  /** What it calls itself; empty if unknown. */
  serverName: string;
  /** What it tells a model about itself; empty if nothing. */
  instructions: string;
  tools: Tool[];
  schemas: ToolSchema[];
  /** By pattern, a short string on which it does not finish. */
  runawayPatterns: Map<string, string>;
  ping: Reply;
  calls: { made: Call[]; leftOut: LeftOut[] };
  /** What prompts and resources returned. */
  contents: { read: { kind: ListKind; subject: string; result: JsonObject }[]; leftOut: LeftOut[] };
  redTeam: RedTeam;
  relistings: Relisting[];
  unknownTool: { name: string; reply: Reply };
  unknownMethods: { asked: UnknownRequest[]; leftOut: LeftOut[] };
  headerTrials: { made: HeaderTrial[]; leftOut: LeftOut[] };
  authorization: Authorization & { takesAnyToken: boolean };
  http: HttpSightings;
  /** The audited server's own check, and then that with those of every booted one. */
  ownHosts: HostCheck;
  hostChecks: HostCheck[];
  boots: Boot[];
  /** How it ended once stdin was closed; null if it did not. */
  shutdown: Exit | null;
  /** The modern era's view: all of a modern server, or the second face of a dual-era one. */
  modern: { discover: JsonObject; lists: Listing[]; again: Listing[]; secondFace: boolean };
  /** The legacy side of a server that took the modern era first. */
  legacyFace: { revision: string; lists: Listing[] };
  wire: { messages: number; incidents: Incident[]; crashes: Crash[] };
  definitionTexts: Texts;
  resultTexts: Texts & { leftOut: LeftOut[] };
  credentials: { kind: string; value: string; place: ModelText; inResult: boolean }[];
  tokenCost: TokenCost;
  revisionClaims: {
    wire?: string[];
    project?: {
      hasCode: boolean;
      literals: (Place & { revision: string })[];
      sdk?: { name: string; revision: string };
    };
  };
  versions: { examined: number; claims: VersionClaim[]; leftOut: LeftOut[] };
  /** `updates` has the command that renews each lockfile. */
  locks: { examined: number; problems: LockProblem[]; updates: Record<string, string> };
  lockChecks: CheckRun[];
  docClaims: DocClaims;
  translations: Translation[];
  /** The commits to each base since its translation's last. */
  translationLag: { base: string; file: string; commits: string[] }[];
  liveSchedule: LiveSchedule;
  ownChecks: CheckRun[];
}
