// The short workflows that a user keeps. `init` fills them in, and workflows/ has them as samples.

import { stringify } from 'yaml';
import { BADGE_BRANCH, CANARY_CALLER, RELAYED_RUN } from '../../model/watch';

export const CALLERS = ['pull-request', 'canary', 'badge', 'live-tests', 'pin-drift', 'telegram', 'fix'] as const;
export type Caller = (typeof CALLERS)[number];

export interface Plan {
  /** OWNER/NAME of the action, and the ref to use. */
  action: { repository: string; ref: string };
  defaultBranch: string;
  /** Repositories take different minutes, since GitHub delays and drops runs on the hour. */
  minute: number;
  /** Of one package of a workspace; empty at the root. */
  name: string;
  dir: string;
  /** node-version, python-version and setup. */
  build: Record<string, string>;
  live: { command: string; setup?: string };
}

export const READS_PULLS = { 'pull-requests': 'read', checks: 'read', statuses: 'read', actions: 'read' };
const passed = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`]));
const SERVER_ENV = { 'server-env': '${{ secrets.MCP_SERVER_ENV }}' };
const TELEGRAM = passed('TELEGRAM_BOT_TOKEN', 'TELEGRAM_ANNOUNCE_TO', 'TELEGRAM_ALLOW_FROM');

export const fileOf = (caller: Caller, { name }: Pick<Plan, 'name'>): string =>
  CANARY_CALLER.replace('canary', [name, caller].filter(Boolean).join('-'));

interface Parts {
  remark: string;
  on: object;
  permissions: object;
  inputs: object;
  secrets: object;
  runName?: string;
}

const asked = (description: string): object => ({ description, type: 'string', required: false });

function partsOf(caller: Caller, plan: Plan): Parts {
  const { name, dir, build, live, minute, defaultBranch } = plan;
  const where = name ? { name, dir } : {};
  const weekly = (day: number, inputs?: object): object => ({
    schedule: [{ cron: `${minute} 5 * * ${day}` }],
    workflow_dispatch: inputs ? { inputs } : {},
  });
  const tracks = { contents: 'read', issues: 'write' };
  switch (caller) {
    case 'pull-request':
      return {
        remark: 'Audits each pull request, and keeps one comment on it up to date.',
        on: { pull_request: {} },
        permissions: { contents: 'read', 'pull-requests': 'write' },
        inputs: { ...where, ...build },
        secrets: SERVER_ENV,
      };
    case 'canary':
      return {
        remark: `Audits each Monday, online too, and keeps an issue for each probe. For every day: "${minute} 5 * * *".`,
        on: weekly(1, {
          ref: {
            description: 'A branch, tag or commit. Its result is only announced.',
            type: 'string',
            required: false,
          },
        }),
        // By this, /status tells a run of the default branch from that of another ref.
        runName: '${{ github.workflow }}: ${{ inputs.ref || github.ref_name }}',
        permissions: { ...tracks, ...READS_PULLS },
        inputs: { ...where, ...build, ref: '${{ inputs.ref }}' },
        secrets: { ...SERVER_ENV, ...TELEGRAM },
      };
    case 'badge':
      return {
        remark: 'Audits the default branch, and commits the badge. No other workflow writes it.',
        on: { push: { branches: [defaultBranch] }, workflow_dispatch: {} },
        permissions: { contents: 'write' },
        inputs: {
          ...where,
          ...build,
          'badge-path': name ? `${name}.json` : undefined,
          'badge-branch': name ? BADGE_BRANCH : undefined,
        },
        secrets: SERVER_ENV,
      };
    case 'live-tests':
      return {
        remark: 'Runs the tests that reach the real data source each Tuesday, and keeps an issue while they fail.',
        on: weekly(2),
        permissions: tracks,
        inputs: { ...where, ...build, setup: live.setup ?? build.setup, 'live-command': live.command },
        secrets: { ...SERVER_ENV, ...TELEGRAM },
      };
    case 'pin-drift':
      return {
        remark: 'Checks the pinned tags each Wednesday, and builds nothing. The canary does this too.',
        on: weekly(3),
        permissions: tracks,
        inputs: where,
        secrets: TELEGRAM,
      };
    case 'telegram':
      return {
        remark: 'Answers Telegram. Each poll costs a private repository a minute; with the relay, remove the schedule.',
        on: {
          schedule: [{ cron: `${minute % 15}-59/15 * * * *` }],
          workflow_dispatch: { inputs: { 'update-id': asked('Set by the relay.'), message: asked('Likewise.') } },
        },
        runName: `\${{ inputs.update-id && format('${RELAYED_RUN} {0}', inputs.update-id) || github.workflow }}`,
        permissions: { contents: 'read', issues: 'read', actions: 'write' },
        inputs: { canary: fileOf('canary', plan), fix: fileOf('fix', plan) },
        secrets: passed('TELEGRAM_BOT_TOKEN', 'TELEGRAM_ALLOW_FROM'),
      };
    case 'fix':
      return {
        remark: 'Repairs stale versions and pins when a person asks, and opens one pull request.',
        on: { workflow_dispatch: { inputs: { fingerprint: asked('One finding. Default: all that have a repair.') } } },
        permissions: { contents: 'write', ...READS_PULLS, 'pull-requests': 'write' },
        inputs: {
          ...where,
          ...build,
          fingerprint: '${{ inputs.fingerprint }}',
          'app-client-id': '${{ vars.MCP_FIX_APP_CLIENT_ID }}',
        },
        secrets: {
          ...SERVER_ENV,
          'app-private-key': '${{ secrets.MCP_FIX_APP_KEY }}',
          token: '${{ secrets.MCP_FIX_TOKEN }}',
          ...TELEGRAM,
        },
      };
  }
}

/** GitHub keeps one waiting run for each group, and drops the others. */
const GROUPED_BY: Partial<Record<Caller, string>> = {
  'pull-request': '-${{ github.ref }}',
  canary: '-${{ inputs.ref }}',
  telegram: '-${{ inputs.update-id }}',
  fix: '-${{ inputs.fingerprint }}',
};

export function callerText(caller: Caller, plan: Plan): string {
  const { remark, on, permissions, inputs, secrets, runName } = partsOf(caller, plan);
  const uses = `${plan.action.repository}/.github/workflows/${caller}.yml@${plan.action.ref}`;
  const sections = {
    name: ['MCP', plan.name, caller.replace('-', ' ')].filter(Boolean).join(' '),
    ...(runName && { 'run-name': runName }),
    on,
    permissions: {},
    concurrency: {
      group: `\${{ github.workflow }}${GROUPED_BY[caller] ?? ''}`,
      'cancel-in-progress': caller === 'pull-request',
    },
    jobs: { 'mcp-steward': { uses, permissions, with: Object.keys(inputs).length > 0 ? inputs : undefined, secrets } },
  };
  return `# ${remark}\n${spacedYaml(sections)}`;
}

/** A workflow as people write one, with a blank line between its sections. */
export const spacedYaml = (sections: object): string =>
  Object.entries(sections)
    .map(([key, value]: [string, unknown]) =>
      stringify({ [key]: value }, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false }),
    )
    .join('\n');
