import { LIMITS } from '../model/limits';
import type { OptionSpec } from './table';

/** `audit` takes these with an MCP client's config. */
const OF_MANY = ['portfolio', 'audit'];

/** The options that are not about one audit. */
export const COMMAND_OPTIONS: readonly OptionSpec[] = [
  {
    name: 'server',
    type: 'lines',
    placeholder: 'NAME',
    commands: OF_MANY,
    summary: "Only this target of a manifest, or this server of a client's config.",
  },
  {
    name: 'allow-skip',
    type: 'lines',
    placeholder: 'NAME:REASON',
    commands: OF_MANY,
    summary: 'Pass a target over, and say why.',
  },
  {
    name: 'partial',
    type: 'switch',
    commands: [...OF_MANY, 'merge'],
    summary: 'Accept targets that are not there or not chosen. The report says so.',
  },
  {
    name: 'jobs',
    type: 'integer',
    placeholder: 'N',
    range: [1, 256],
    commands: OF_MANY,
    summary: `How many targets are audited at once. Default: ${LIMITS.jobs}.`,
  },
  {
    name: 'target-timeout',
    type: 'integer',
    placeholder: 'MS',
    range: [1, 86_400_000],
    commands: OF_MANY,
    summary: `How long one target may take. Default: ${LIMITS.targetMs}.`,
  },
  {
    name: 'output-dir',
    type: 'text',
    placeholder: 'DIR',
    commands: [...OF_MANY, 'merge', 'report'],
    summary: 'Write a static site: the matrix, and a page, a report and a badge for each target.',
  },
  {
    name: 'shard',
    type: 'text',
    placeholder: 'I/N',
    commands: ['portfolio'],
    summary: 'Audit every Nth target, from the Ith on.',
  },
  {
    name: 'plan',
    type: 'integer',
    placeholder: 'N',
    range: [1, 1e9],
    commands: ['portfolio'],
    summary: 'Audit nothing, and list the shards that have at most N targets each.',
  },
  {
    name: 'to',
    type: 'names',
    placeholder: 'LIST',
    commands: ['publish'],
    summary: 'Where the report goes: comment, issues, badge, telegram. Default: what fits the event.',
  },
  {
    name: 'name',
    type: 'text',
    placeholder: 'NAME',
    commands: ['publish', 'propose'],
    summary: "Keeps this audit's comment, issues and pull request apart from those of another in the same repository.",
  },
  {
    name: 'repository',
    type: 'text',
    placeholder: 'OWNER/NAME',
    commands: ['publish', 'propose', 'intake', 'init'],
    summary: "The repository. Default: the workflow's own, else the checkout's remote.",
  },
  {
    name: 'pull-request',
    type: 'integer',
    placeholder: 'N',
    range: [1, 1e9],
    commands: ['publish'],
    summary: "The pull request to comment on. Default: the event's.",
  },
  {
    name: 'badge-branch',
    type: 'text',
    placeholder: 'BRANCH',
    commands: ['publish'],
    summary:
      'The branch that the badge is committed to. Default: mcp-steward-badge, or with badge-path the default branch.',
  },
  {
    name: 'badge-path',
    type: 'text',
    placeholder: 'FILE',
    commands: ['publish'],
    summary: "The badge's path in that branch. Default: badge.json.",
  },
  {
    name: 'canary',
    type: 'text',
    placeholder: 'FILE',
    commands: ['intake'],
    summary: 'The workflow that /audit starts. Default: mcp-steward-canary.yml.',
  },
  {
    name: 'fix-workflow',
    type: 'text',
    placeholder: 'FILE',
    commands: ['intake'],
    summary: 'The workflow that /fix starts. Default: mcp-steward-fix.yml.',
  },
  {
    name: 'fingerprint',
    type: 'text',
    placeholder: 'HEX',
    commands: ['fix', 'propose'],
    summary: 'Only this finding. The first six digits are enough.',
  },
  { name: 'write', type: 'switch', commands: ['fix'], summary: 'Apply the repairs.' },
  {
    name: 'check',
    type: 'switch',
    commands: ['fix'],
    summary: 'With fingerprint and only: exit 1 while that finding is there, and 3 if that cannot be told.',
  },
  {
    name: 'action',
    type: 'text',
    placeholder: 'OWNER/NAME@REF',
    commands: ['init'],
    except: ['input'],
    summary: 'Where the action and its workflows live.',
  },
  {
    name: 'workflows',
    type: 'names',
    placeholder: 'LIST',
    commands: ['init'],
    except: ['input'],
    summary:
      'The callers to write: pull-request, canary, badge, live-tests, pin-drift, telegram, fix. Default: the first three, and live-tests if they run nowhere yet.',
  },
];
