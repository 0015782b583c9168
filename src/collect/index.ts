import { boots, hostChecks } from './boots';
import { calls } from './calls';
import type { Collector } from './collector';
import { contents } from './contents';
import { COPY_COLLECTORS } from './copies';
import { credentials } from './credentials';
import { handshake, instructions, revision, serverName } from './handshake';
import { authorization, headerTrials, http, ownHosts } from './http';
import { lists } from './lists';
import { modern } from './modern';
import { ping } from './ping';
import { PROJECT_COLLECTORS } from './project';
import { redTeam } from './red-team';
import { RELEASE_COLLECTORS } from './release';
import { relistings } from './relistings';
import { runawayPatterns, schemas } from './schemas';
import { neighbours, secrets, today, tuning } from './settings';
import { shutdown } from './shutdown';
import { legacyFace, spoken } from './spoken';
import { definitionTexts, resultTexts } from './texts';
import { tokenCost } from './token-cost';
import { tools } from './tools';
import { unknownMethods } from './unknown-methods';
import { unknownTool } from './unknown-tool';
import { UPSTREAM_COLLECTORS } from './upstream';
import { GITHUB_COLLECTORS } from './watch';
import { contractCalls, contractCases } from './watch/contract';
import { snapshot, surface, surfaceChanges } from './watch/surface';
import { wire } from './wire';

/** In the order that they run: what may harm a server comes late, and each comes after what it needs or wants. */
export const COLLECTORS: readonly Collector[] = [
  tuning,
  secrets,
  today,
  neighbours,
  snapshot,
  contractCases,
  handshake,
  revision,
  serverName,
  instructions,
  lists,
  tools,
  surface,
  ping,
  contractCalls,
  calls,
  contents,
  relistings,
  unknownTool,
  headerTrials,
  authorization,
  ownHosts,
  unknownMethods,
  http,
  shutdown,
  modern,
  legacyFace,
  spoken,
  wire,
  boots,
  hostChecks,
  redTeam,
  definitionTexts,
  resultTexts,
  credentials,
  schemas,
  runawayPatterns,
  tokenCost,
  surfaceChanges,
  ...PROJECT_COLLECTORS,
  ...COPY_COLLECTORS,
  ...RELEASE_COLLECTORS,
  ...UPSTREAM_COLLECTORS,
  ...GITHUB_COLLECTORS,
];

/** These only compute, from what is known by the time that the server is asked to leave. */
export const WHILE_WAITING: readonly Collector[] = [schemas, tokenCost, resultTexts];
