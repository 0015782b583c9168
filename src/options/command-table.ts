import type { OptionSpec } from './table';

/** The options of the commands that audit nothing. */
export const COMMAND_OPTIONS: readonly OptionSpec[] = [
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
    commands: ['publish'],
    summary: "Keeps this audit's comment and issues apart from those of another in the same repository.",
  },
  {
    name: 'repository',
    type: 'text',
    placeholder: 'OWNER/NAME',
    commands: ['publish', 'intake', 'init'],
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
      'The callers to write: pull-request, canary, badge, live-tests, pin-drift, telegram. Default: the first three, and live-tests if they run nowhere yet.',
  },
];
