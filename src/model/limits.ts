const KiB = 1024;
const MiB = 1024 * KiB;

/** Every bound on size, depth, count and time. docs/limits.md is generated from the comments. */
export const LIMITS = {
  /** One request, unless `--timeout` is given. */
  requestMs: 10_000,
  /** From launch to the first answer, unless `--startup-timeout` is given. */
  startupMs: 60_000,
  /** Progress notifications extend a request to this many timeouts. It then counts as slow, not as hung. */
  progressTimeouts: 3,
  /** How long a server may take to end after its stdin closes. */
  exitGraceMs: 5_000,
  /** From SIGTERM to SIGKILL. */
  killGraceMs: 1_000,
  /** How long the output of an ended process is still read. */
  drainMs: 500,
  /** Launches of one server in one audit. What would need another is a gap. */
  launches: 16,
  /** One message from a server. A larger one is not read, and the server is restarted. */
  messageBytes: 16 * MiB,
  /** The body of an HTTP error, or of authorization metadata. The rest is not read. */
  errorBodyBytes: 64 * KiB,
  /** HTTP redirects in a row. More count as a loop. */
  redirects: 5,
  /** Tries of one request to an index, a data source or an API, after a fault that may pass. */
  tries: 3,
  /** The wait before the second try. It doubles each time, unless Retry-After names another. */
  retryMs: 500,
  /** The longest Retry-After that is waited for. */
  retryAfterMs: 60_000,
  /** Ending an HTTP session, and one request after that. */
  sessionEndMs: 2_000,
  /** Objects and arrays in one message. One with more is treated as too large. */
  messageContainers: 1_000_000,
  /** Nesting of any JSON. What lies deeper is not read, which is a gap. */
  jsonDepth: 256,
  /** The end of a server's stderr that is kept. */
  stderrBytes: 16 * KiB,
  /** Lines of stderr shown with a crash. */
  stderrLines: 12,
  /** Requests from a server that get a reply, on one connection. */
  serverRequests: 1_000,
  /** Different examples kept of each kind of wire fault. */
  incidentsPerKind: 10,
  /** Pages of one list. A list with more is incomplete. */
  listPages: 2_000,
  /** Entries of one list. A list with more is incomplete. */
  listItems: 50_000,
  /** All pages of one list together. A larger list is incomplete. */
  listBytes: 32 * MiB,
  /** Reading one list may take this many timeouts. A slower list is incomplete. */
  listTimeouts: 6,
  /** Tools called in one audit. The rest are listed as left out. */
  calledTools: 50,
  /** Prompts fetched, and resources read, in one audit. The rest are listed as left out. */
  readContents: 10,
  /** Requests in flight at once. */
  sideBySide: 6,
  /** No new tool call starts after this many timeouts. The rest are listed as left out. */
  callTimeouts: 6,
  /** An answer that takes longer is slow. So is a start. */
  slowCallMs: 5_000,
  /** A larger tool result is a warning. */
  resultBytes: 100_000,
  /** Text of one result that is searched for secrets and injections. The rest is a gap. */
  resultTextChars: 500_000,
  /** Schemas nested in one another. Deeper is an error. */
  schemaDepth: 64,
  /** Subschemas once every reference is replaced by its target. More is an error. */
  schemaExpansion: 1_000_000,
  /** Subschemas searched for the definition of one required name, or for one description. */
  relatedSchemas: 1_000,
  /** Processor time for one `pattern` on one short string. Longer is an error. */
  patternMs: 250,
  /** Runaway patterns proved in one audit. Further suspects are a gap. */
  runawayPatterns: 20,
  /** Trying all the patterns of one audit. The rest are a gap. */
  allPatternsMs: 30_000,
  /** Processor time to make up one tool's arguments, or to validate one value. */
  validationMs: 1_000,
  /** Made-up arguments for one call. A tool that needs more is left out. */
  argumentBytes: 64 * KiB,
  /** One git command. */
  gitMs: 30_000,
  /** What one git command may print. */
  gitOutputBytes: 64 * MiB,
  /** Files of a project that is no git repository. With more, it is not read. */
  projectFiles: 100_000,
  /** One file of a project. A larger one is a gap. */
  projectFileBytes: 2 * MiB,
  /** One lockfile. */
  lockfileBytes: 32 * MiB,
  /** All the text in which the names that documents cite are looked up. */
  projectTextBytes: 64 * MiB,
  /** Tools whose defining line is looked for. The findings of the rest point at the manifest. */
  locatedTools: 1_000,
  /** Sections of a document that is compared with its translation. */
  sections: 1_000,
  /** Asking uv or Poetry whether a lock is stale. */
  lockCheckMs: 120_000,
  /** One of the project's own checks, unless it has a `timeout`. */
  ownCheckMs: 600_000,
  /** One request to a package index may take this many timeouts. */
  indexTimeouts: 3,
  /** One answer of a package index, once unzipped. */
  indexPageBytes: 64 * MiB,
  /** One package's archive, and again all that it holds. A larger one is a gap. */
  archiveBytes: 128 * MiB,
  /** Files in one such archive. */
  archiveFiles: 50_000,
  /** A wheel or an sdist that is fetched for its metadata alone. A larger one is a gap. */
  metadataArchiveBytes: 16 * MiB,
  /** Releases whose requirements the yank probe reads, newest first. The rest are a gap. */
  walkedReleases: 200,
  /** Dependencies that one probe looks up on the index. The rest are a gap. */
  lookedUpDependencies: 100,
  /** Asking npm, uv, pip or Python for its settings or its state. */
  installerQueryMs: 60_000,
  /** Packing a checkout, or installing a package. */
  installMs: 600_000,
  /** How often a person who waits for an installer is told that it still runs. */
  installProgressMs: 10_000,
  /** The copy of a checkout that is packed. A larger one is a gap. */
  checkoutBytes: 1024 * MiB,
  /** Modules of an installed package that are followed from its program. The rest are a gap. */
  packageModules: 2_000,
  /** How long after its handshake a server may log its start event. */
  startEventMs: 3_000,
  /** Restoring or saving the action's cache of downloads. */
  cacheMs: 180_000,
  /** A settings file. */
  settingsBytes: 1 * MiB,
  /** Findings of one rule listed in a report. The rest are counted, and the verdict sees them all. */
  findingsPerRule: 100,
  /** Gaps, and things left out, listed for one probe. The rest are counted. */
  entriesPerProbe: 100,
  /** A name taken from a server, as shown in a report. */
  subjectChars: 200,
  /** A message, a piece of evidence or a gap, as shown in a report. */
  evidenceChars: 1_500,
  /** Findings in one result of the MCP mode. The rest are counted. */
  servedFindings: 15,
  /** One piece of audited text in such a result. */
  servedChars: 300,
  /** Annotations of each level that the action makes; GitHub shows no more. */
  annotationsPerLevel: 10,
  /** The action's job summary; GitHub refuses one over 1 MiB. */
  summaryBytes: 900 * KiB,
} as const;
