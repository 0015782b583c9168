import { CLIENT_STATUSES, EFFECTS } from '../model/clients';
import type { JsonObject } from '../model/json';
import { CELL_STATUSES, PREDICATES, TARGET_STATUSES } from '../model/portfolio';
import { SCHEMA_VERSION, SEVERITIES, VERDICTS } from '../model/report';

const TEXT = { type: 'string' };
const COUNT = { type: 'integer', minimum: 0 };
/** These are written into posts and pages as they are, so they must be no more than names. */
const PROBE_ID = { ...TEXT, pattern: '^[a-z][a-z0-9-]{0,39}$' };
const RULE_ID = { ...TEXT, pattern: '^[a-z][a-z0-9-]{0,39}/[a-z0-9-]{1,60}$' };
const FINGERPRINT = { ...TEXT, pattern: '^[0-9a-f]{1,64}$' };
const orNull = (schema: JsonObject): JsonObject => ({ ...schema, type: [schema.type ?? 'string', 'null'] });
const listOf = (items: JsonObject): JsonObject => ({ type: 'array', items });
const oneOf = (values: readonly (string | null)[]): JsonObject => ({ enum: [...values] });
const described = (description: string, schema: JsonObject): JsonObject => ({ description, ...schema });

/** Objects stay open: a later release may add fields without a new `schemaVersion`. */
const record = (required: JsonObject, optional: JsonObject = {}): JsonObject => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

const EFFECT = oneOf(Object.keys(EFFECTS));
const FINDING = {
  rule: RULE_ID,
  probe: PROBE_ID,
  severity: oneOf(SEVERITIES),
  subject: described('The tool, method or other thing that it is about.', TEXT),
  message: TEXT,
  evidence: described('What was seen. It may quote audited text, which is untrusted.', TEXT),
  why: TEXT,
  fix: TEXT,
  fingerprint: described('The same in every run, for the same fault in the same place.', FINGERPRINT),
};
const FINDING_EXTRAS = {
  location: record(
    {},
    { file: TEXT, line: COUNT, pointer: described("A JSON Pointer into the subject's definition.", TEXT) },
  ),
  clients: listOf(record({ client: TEXT, effect: EFFECT }, { when: TEXT })),
};

const SERVER = record(
  {
    name: orNull(TEXT),
    version: orNull(TEXT),
    transport: oneOf(['stdio', 'http', 'sse', 'file']),
    target: described('The command, URL or file.', TEXT),
    protocolVersions: described('The revisions that it was seen to speak.', listOf(TEXT)),
    startupMs: orNull(COUNT),
    counts: described(
      'null for a list that could not be read.',
      record({ tools: orNull(COUNT), prompts: orNull(COUNT), resources: orNull(COUNT) }),
    ),
  },
  {
    foundAs: described('Why this command was launched, where none was named.', TEXT),
    tokens: record({ total: COUNT, dearest: listOf(record({ tool: TEXT, tokens: COUNT })) }),
  },
);

const PROBE = record(
  {
    id: PROBE_ID,
    status: oneOf(['clean', 'findings', 'unmeasured', 'skipped']),
    examined: COUNT,
    gaps: described('What applies and could not be measured.', listOf(record({ rule: RULE_ID, reason: TEXT }))),
  },
  {
    reason: described('Why it was skipped.', TEXT),
    leftOut: described('What was passed over on purpose.', listOf(record({ subject: TEXT, reason: TEXT }))),
    copies: described(
      'Of the copies that a manifest declares, how many were read.',
      record({ read: COUNT, declared: COUNT }),
    ),
    unselected: described('Where only some of its rules were chosen, the others.', listOf(RULE_ID)),
  },
);

const CLIENT = record(
  {
    id: TEXT,
    name: TEXT,
    status: oneOf(CLIENT_STATUSES),
    hits: listOf(record({ rule: TEXT, effect: EFFECT, subjects: COUNT }, { when: TEXT })),
  },
  { reason: TEXT },
);

export const REPORT_SCHEMA: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'An mcp-steward report',
  ...record(
    {
      schemaVersion: { const: SCHEMA_VERSION },
      tool: record({ name: TEXT, version: TEXT, patterns: record({ version: TEXT, updated: TEXT }) }),
      verdict: oneOf(VERDICTS),
      reason: TEXT,
      score: orNull({ ...COUNT, maximum: 100 }),
      grade: oneOf(['A', 'B', 'C', 'D', 'F', null]),
      totals: described(
        'All findings, those under "omitted" included.',
        record(Object.fromEntries(SEVERITIES.map((severity) => [severity, COUNT]))),
      ),
      provenance: record(
        { status: oneOf(['PINNED', 'PINNED_DIRTY', 'UNPINNED', 'MOVED_DURING_RUN']), commit: orNull(TEXT) },
        { detail: TEXT },
      ),
      settingsFile: orNull(TEXT),
      server: orNull(SERVER),
      probes: listOf(PROBE),
      findings: listOf(record(FINDING, FINDING_EXTRAS)),
      omitted: described('By rule, how many findings are counted and not listed.', {
        type: 'object',
        additionalProperties: COUNT,
      }),
      suppressed: listOf(record({ ...FINDING, reason: TEXT }, { ...FINDING_EXTRAS, expires: TEXT })),
      idleSuppressions: listOf(
        record({ rule: TEXT, reason: TEXT, state: oneOf(['expired', 'unused']) }, { subject: TEXT, expires: TEXT }),
      ),
    },
    {
      clients: described('Absent where the compat probe did not measure.', listOf(CLIENT)),
      baseline: described(
        'How many findings the baseline accepts, and which of its entries are fixed.',
        record({ accepted: COUNT, gone: listOf(TEXT) }),
      ),
    },
  ),
};

const NAMED_REASONS = listOf(record({ name: TEXT, reason: TEXT }));
const CELL = record({ id: oneOf(PREDICATES), status: oneOf(CELL_STATUSES), value: TEXT }, { detail: TEXT });
const TARGET = record(
  {
    name: TEXT,
    status: described('An absent target was never tried; an unmeasured one was.', oneOf(TARGET_STATUSES)),
    verdict: described('Of its report and its predicates together.', oneOf([...VERDICTS, null])),
    report: described('As in report.schema.json.', { type: ['object', 'null'] }),
  },
  { reason: TEXT, predicates: listOf(CELL), ignoredSettings: listOf(TEXT) },
);
const FROM_ONE = { type: 'integer', minimum: 1 };

export const PORTFOLIO_SCHEMA: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'An mcp-steward portfolio report',
  ...record(
    {
      schemaVersion: { const: SCHEMA_VERSION },
      tool: record({ name: TEXT, version: TEXT }),
      verdict: oneOf(VERDICTS),
      reason: TEXT,
      manifest: TEXT,
      partial: described('Absent targets were accepted.', { type: 'boolean' }),
      coverage: record({ declared: COUNT, measured: COUNT, skipped: NAMED_REASONS, missing: NAMED_REASONS }),
      targets: listOf(TARGET),
    },
    {
      shard: record({
        index: FROM_ONE,
        count: FROM_ONE,
        digest: TEXT,
        roster: described("Every shard's targets.", listOf(TEXT)),
      }),
    },
  ),
};
