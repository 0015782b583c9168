// The reusable workflows and their sample callers. They are generated, so that the split between the job that runs
// audited code and the job that holds secrets is written once.

import { UNKNOWN_ACTION } from '../commands/init';
import { type Caller, CALLERS, callerText, fileOf, type Plan, READS_PULLS, spacedYaml } from '../commands/init/callers';
import { BADGE_BRANCH, CANARY_CALLER, FIX_CALLER } from '../model/watch';

const PINS = {
  checkout: '3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1',
  'setup-node': '820762786026740c76f36085b0efc47a31fe5020 # v7',
  'setup-python': '5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0',
  'upload-artifact': '043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7',
  'download-artifact': '3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1',
  'create-github-app-token': '1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1',
};

export const of = (expression: string): string => `\${{ ${expression} }}`;
export const text = (description: string, fallback = ''): object => ({
  description,
  type: 'string',
  default: fallback,
});
export const secret = (description: string): object => ({ description, required: false });
export const fromSecrets = (secrets: object): Record<string, string> =>
  Object.fromEntries(Object.keys(secrets).map((name) => [name, of(`secrets.${name}`)]));

export const ACTION_INPUTS = {
  'action-repository': text('OWNER/NAME of mcp-steward. Only GitHub Enterprise Server needs it.'),
  'action-ref': text('The ref of that repository. Likewise.'),
};
export const PLACE_INPUTS = {
  dir: text('The project, from the root of the repository.', '.'),
  name: text('Keeps the comment and issues of this audit apart from those of another. It may hold no slash.'),
};
export const BUILD_INPUTS = {
  'node-version': text('The Node.js to install, if any.'),
  'python-version': text('The Python to install, if any.'),
  setup: text('Bash that installs and builds, run at the root of the repository.'),
};
export const SERVER_ENV = { 'server-env': secret('Variables for the server, as NAME=VALUE lines.') };
const BOT = {
  TELEGRAM_BOT_TOKEN: secret("The bot's token."),
  TELEGRAM_ALLOW_FROM: secret('The ids of the users who may give commands.'),
};
export const TELEGRAM = {
  ...BOT,
  TELEGRAM_ANNOUNCE_TO: secret('The chat that hears. Default: the first of TELEGRAM_ALLOW_FROM.'),
};

export const REPORTS = `${of('runner.temp')}/mcp-steward`;
export const ARTIFACT = `mcp-steward-${of('inputs.name')}-${of('github.run_attempt')}`;

// The detour through JSON is for actionlint, which does not know these fields yet. The last resort is a name that
// cannot exist: with none, checkout would fetch the audited repository, and its code would run as the action.
export const GET_ACTION = {
  name: 'Get mcp-steward',
  uses: 'actions/checkout',
  with: {
    repository: of(
      "inputs.action-repository || fromJSON(toJSON(job)).workflow_repository || '-/set-the-input-action-repository'",
    ),
    ref: of('inputs.action-ref || fromJSON(toJSON(job)).workflow_sha'),
    path: 'mcp-steward',
    'persist-credentials': false,
  },
};

export const BUILD_STEPS = [
  {
    if: "inputs.node-version != ''",
    uses: 'actions/setup-node',
    with: { 'node-version': of('inputs.node-version'), 'package-manager-cache': false },
  },
  {
    if: "inputs.python-version != ''",
    uses: 'actions/setup-python',
    with: { 'python-version': of('inputs.python-version') },
  },
  {
    name: 'Install and build',
    if: "inputs.setup != ''",
    'working-directory': 'project',
    env: { SETUP: of('inputs.setup') },
    run: 'bash -e -o pipefail -c "$SETUP"',
  },
];

interface Design {
  summary: string;
  builds: boolean;
  inputs?: object;
  /** The action's inputs in each job. */
  audit: object;
  publish: Record<string, string>;
  reads?: object;
  writes: object;
  /** The ref to audit, where that is not the event's. */
  ref?: string;
}

/** A run for another ref or branch says nothing about the default branch, so it leaves the issues alone. */
const ON_DEFAULT_BRANCH =
  "(github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch)";
const tracking = (condition = ON_DEFAULT_BRANCH): string => of(`${condition} && 'issues, telegram' || 'telegram'`);

const DESIGNS: Record<Exclude<Caller, 'telegram' | 'fix'>, Design> = {
  'pull-request': {
    summary: 'Audits a pull request, and keeps one comment on it up to date.',
    builds: true,
    audit: {},
    publish: { to: 'comment' },
    writes: { 'pull-requests': 'write' },
  },
  canary: {
    summary: 'Audits with the online probes, keeps an issue for each probe, and announces what is new.',
    builds: true,
    inputs: { ref: text('A branch, tag or commit to audit. Its result is only announced.') },
    ref: of('inputs.ref'),
    audit: { online: true },
    publish: { to: tracking(`!inputs.ref && ${ON_DEFAULT_BRANCH}`), name: of('inputs.ref || inputs.name') },
    reads: READS_PULLS,
    writes: { issues: 'write' },
  },
  badge: {
    summary: 'Audits, and commits the badge if it has changed. A bad verdict shows on the badge.',
    builds: true,
    inputs: {
      online: { description: 'Count the online probes too, on every event alike.', type: 'boolean', default: false },
      'badge-branch': text(`The branch to commit to. Default: ${BADGE_BRANCH}, or with badge-path the default branch.`),
      'badge-path': text('The path in that branch. Default: badge.json.'),
    },
    audit: { online: of('inputs.online') },
    publish: { to: 'badge', 'badge-branch': of('inputs.badge-branch'), 'badge-path': of('inputs.badge-path') },
    writes: { contents: 'write' },
  },
  'live-tests': {
    summary: 'Runs the tests that reach the real data source, and keeps an issue while they fail.',
    builds: true,
    inputs: { 'live-command': { description: 'The command, such as: pytest -m live', type: 'string', required: true } },
    audit: { only: 'own-checks', 'own-check': of('inputs.live-command') },
    publish: { to: tracking(), name: `${of('inputs.name')} live tests` },
    writes: { issues: 'write' },
  },
  'pin-drift': {
    summary: 'Checks the pinned tags, and keeps an issue while one is gone.',
    builds: false,
    audit: { only: 'pin-drift', online: true },
    publish: { to: tracking() },
    writes: { issues: 'write' },
  },
};

export const job = (permissions: object, minutes: number, rest: object): object => ({
  'runs-on': 'ubuntu-latest',
  'timeout-minutes': minutes,
  permissions: { contents: 'read', ...permissions },
  ...rest,
});

function auditJob(caller: Caller, { builds, audit, reads = {}, ref }: Design): object {
  const inputs = {
    dir: `project/${of('inputs.dir')}`,
    env: builds ? of('secrets.server-env') : undefined,
    ...audit,
    format: 'html',
    output: `${REPORTS}/report.html`,
    'report-file': `${REPORTS}/report.json`,
    'sarif-file': `${REPORTS}/report.sarif`,
  };
  const artifact = ARTIFACT.replace('steward-', `steward-${caller}-`);
  return job(reads, 45, {
    outputs: { artifact, verdict: of('steps.audit.outputs.verdict'), score: of('steps.audit.outputs.score') },
    steps: [
      { uses: 'actions/checkout', with: { ref, path: 'project', 'fetch-depth': 0, 'persist-credentials': false } },
      GET_ACTION,
      ...(builds ? BUILD_STEPS : []),
      { name: 'Audit', id: 'audit', uses: './mcp-steward', with: inputs },
      {
        if: of('always()'),
        uses: 'actions/upload-artifact',
        with: { name: artifact, path: REPORTS, 'if-no-files-found': 'ignore' },
      },
    ],
  });
}

function publishJob({ publish, writes }: Design, announces: boolean): object {
  return {
    needs: 'audit',
    // A scheduled audit that ran out of time counts as cancelled, and must be reported too.
    if: of(
      [announces ? 'always()' : '!cancelled()', ...(publish.to === 'badge' ? [ON_DEFAULT_BRANCH] : [])].join(' && '),
    ),
    ...job(writes, 15, {
      steps: [
        GET_ACTION,
        {
          if: "needs.audit.outputs.artifact != ''",
          'continue-on-error': true,
          uses: 'actions/download-artifact',
          with: { name: of('needs.audit.outputs.artifact'), path: REPORTS },
        },
        {
          name: 'Publish',
          uses: './mcp-steward',
          with: { command: 'publish', 'report-file': `${REPORTS}/report.json`, name: of('inputs.name'), ...publish },
          env: announces ? fromSecrets(TELEGRAM) : undefined,
        },
      ],
    }),
  };
}

export function workflowText(caller: string, summary: string, call: object, jobs: object): string {
  const yaml = spacedYaml({ name: `mcp-steward ${caller}`, on: { workflow_call: call }, permissions: {}, jobs });
  const pinned = yaml.replace(/(?<=uses: actions\/)[\w-]+/g, (name) => `${name}@${PINS[name as keyof typeof PINS]}`);
  return `# ${summary}\n# Generated by \`npm run generate\` from src/tooling/.\n${pinned}`;
}

function reusable(caller: Exclude<Caller, 'fix'>): string {
  if (caller === 'telegram') {
    const inputs = {
      canary: text('The workflow that /audit starts.', CANARY_CALLER),
      fix: text('The workflow that /fix starts.', FIX_CALLER),
      ...ACTION_INPUTS,
    };
    const step = {
      name: 'Answer',
      uses: './mcp-steward',
      with: { command: 'intake', canary: of('inputs.canary'), 'fix-workflow': of('inputs.fix') },
      env: fromSecrets(BOT),
    };
    const intake = job({ issues: 'read', actions: 'write' }, 10, { steps: [GET_ACTION, step] });
    return workflowText(
      caller,
      'Answers the Telegram commands that are waiting. It runs no audited code.',
      { inputs, secrets: BOT },
      { intake },
    );
  }
  const design = DESIGNS[caller];
  const announces = 'issues' in design.writes;
  const outputs = Object.fromEntries(
    ['verdict', 'score'].map((name) => [
      name,
      { description: `The audit's ${name}.`, value: of(`jobs.audit.outputs.${name}`) },
    ]),
  );
  const call = {
    inputs: { ...design.inputs, ...(design.builds && BUILD_INPUTS), ...PLACE_INPUTS, ...ACTION_INPUTS },
    secrets: { ...(design.builds && SERVER_ENV), ...(announces && TELEGRAM) },
    outputs,
  };
  return workflowText(caller, design.summary, call, {
    audit: auditJob(caller, design),
    publish: publishJob(design, announces),
  });
}

const SAMPLE: Plan = {
  action: UNKNOWN_ACTION,
  defaultBranch: 'main',
  minute: 17,
  name: '',
  dir: '',
  build: { 'node-version': '24', setup: 'npm ci\nnpm run build' },
  live: { command: 'npm run test:live' },
};

/** By path. */
export const WORKFLOWS: Record<string, () => string | Promise<string>> = Object.fromEntries(
  CALLERS.flatMap<[string, () => string | Promise<string>]>((caller) => [
    [
      `.github/workflows/${caller}.yml`,
      async () => (caller === 'fix' ? (await import('./fix-workflow')).fixWorkflow() : reusable(caller)),
    ],
    [`workflows/${fileOf(caller, SAMPLE)}`, () => callerText(caller, SAMPLE)],
  ]),
);
