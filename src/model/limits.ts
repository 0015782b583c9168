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
  /** Calls of the red-team probe. The tools that are left are a gap. */
  redTeamCalls: 2_000,
  /** No new call of that probe starts after this many timeouts. */
  redTeamTimeouts: 30,
  /** How long that probe's listener waits after the last answer. */
  lateFetchMs: 200,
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
  /** Sections without a counterpart that are named one by one. With more, and over a quarter of all, a translation gets one finding. */
  unpairedSections: 8,
  /** Cited paths that git is asked whether it ignores. */
  ignoredPaths: 1_000,
  /** Names followed from one to the next, to find a version's digits. */
  nameChain: 5,
  /** Reusable workflows, scripts and shell functions that call one another. What lies deeper is a gap. */
  workflowDepth: 4,
  /** Combinations of one job's matrix, and of one script's branches, that are followed. */
  workflowVariants: 16,
  /** Commands of one script, after which its functions are no longer followed. */
  scriptCommands: 2_000,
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
  /** Downloading one data source. Each silence in it is bounded by `--timeout`. */
  downloadMs: 300_000,
  /** One data source, once unpacked. The rest is not read. */
  downloadBytes: 512 * MiB,
  /** Records of one dataset whose values are sorted, unless it has `max_rows`. The rest are not read. */
  datasetRows: 5_000_000,
  /** Records read of a dataset of which only the names are needed. */
  namedRows: 100_000,
  /** The start of a table, in which its separator and header are looked for. */
  tableHeadBytes: 64 * KiB,
  /** Rows of that start that are compared. */
  sampledRows: 200,
  /** Rows of titles above a header, or of notes below a table. */
  titleRows: 30,
  /** One row of a table. A longer one is a gap. */
  rowBytes: 16 * MiB,
  /** One JSON record, or what a data source sends outside its records. More is a gap. */
  heldJsonBytes: 16 * MiB,
  /** Different paths in the JSON of one data source. More are a gap. */
  shapePaths: 100_000,
  /** Different values shown of those that a coercer cannot take. */
  valueSamples: 5,
  /** One such value. Of a longer one, only the length is shown. */
  sampleChars: 80,
  /** Steps taken through one declared function and its helpers. More are a gap. */
  tracedSteps: 200_000,
  /** Functions under way, beyond which a helper is not stepped into. */
  tracedCalls: 6,
  /** Different things that one expression is taken to be. */
  tracedAlternatives: 300,
  /** Aliases, imports and base classes through which one name in a template or a copy is looked up. */
  nameLookups: 200,
  /** One target of a portfolio, from its clone to its report, unless `--target-timeout` is given. */
  targetMs: 600_000,
  /** Targets audited at once, unless `--jobs` is given. */
  jobs: 4,
  /** Shards that are planned; a matrix on GitHub has no more jobs. */
  shards: 256,
  /** Parsed manifests, lockfiles and workflows that are kept for a second reader. */
  keptParses: 64,
  /** A settings file, or a portfolio's manifest. */
  settingsBytes: 1 * MiB,
  /** A snapshot, a baseline or a saved report. */
  keptFileBytes: 128 * MiB,
  /** Steps in comparing one schema with its snapshot. More is a gap. */
  comparedSchemas: 100_000,
  /** One request to GitHub or Telegram. */
  apiMs: 30_000,
  /** Pinned tags that GitHub is asked about. The rest are a gap. */
  pins: 100,
  /** Open pull requests that are read. The rest are a gap. */
  pullRequests: 100,
  /** The wait before GitHub is asked again whether a pull request can be merged. */
  mergeStateMs: 2_000,
  /** A pull request that has had no check for this many minutes will get none. */
  uncheckedMinutes: 10,
  /** A run of promptfoo, besides the time that its grader takes. */
  promptfooMs: 300_000,
  /** One request to a grader. */
  graderMs: 120_000,
  /** Tokens that a grader may use for one answer. */
  verdictTokens: 2_000,
  /** One text that a grader reads. A longer one is unmeasured. */
  gradedChars: 40_000,
  /** Findings of one rule listed in a report. The rest are counted, and the verdict sees them all. */
  findingsPerRule: 100,
  /** Gaps, and things left out, listed for one probe. The rest are counted. */
  entriesPerProbe: 100,
  /** A name taken from a server, as shown in a report. */
  subjectChars: 200,
  /** A message, a piece of evidence or a gap, as shown in a report. */
  evidenceChars: 1_500,
  /** Briefs that `fix` prints in full. The other findings get a line each. */
  briefs: 10,
  /** Findings in one result of the MCP mode. The rest are counted. */
  servedFindings: 15,
  /** One piece of audited text in such a result. */
  servedChars: 300,
  /** Annotations of each level that the action makes; GitHub shows no more. */
  annotationsPerLevel: 10,
  /** Results in a SARIF file; GitHub keeps no more. */
  sarifResults: 5_000,
  /** A comment or an issue; GitHub refuses one over 65,536. */
  postChars: 60_000,
  /** Findings that a comment or an issue remembers, to say next time what changed. */
  rememberedFindings: 300,
  /** The pause between opening two issues, which GitHub asks for. */
  issuePauseMs: 1_000,
  /** Pushes of the badge, when others push at the same time. */
  pushes: 5,
  /** A Telegram message; Telegram refuses one over 4,096. */
  messageChars: 3_800,
  /** The action's job summary; GitHub refuses one over 1 MiB. */
  summaryBytes: 900 * KiB,
} as const;
