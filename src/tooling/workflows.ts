// The reusable workflows and their sample callers. They are generated, so that the split between the job that runs
// audited code and the job that holds secrets is written once.

import { UNKNOWN_ACTION } from '../commands/init';
import { type Caller, CALLERS, callerText, fileOf, type Plan, READS_PULLS } from '../commands/init/callers';
import { BADGE_BRANCH, CANARY_CALLER, FIX_CALLER } from '../model/watch';
import { fixWorkflow } from './fix-workflow';
import {
  ACTION_INPUTS,
  ARTIFACT,
  BOT,
  BUILD_INPUTS,
  BUILD_STEPS,
  fromSecrets,
  GET_ACTION,
  job,
  of,
  PLACE_INPUTS,
  REPORTS,
  SERVER_ENV,
  TELEGRAM,
  text,
  workflowText,
} from './workflow-parts';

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
export const WORKFLOWS: Record<string, () => string> = Object.fromEntries(
  CALLERS.flatMap<[string, () => string]>((caller) => [
    [`.github/workflows/${caller}.yml`, () => (caller === 'fix' ? fixWorkflow() : reusable(caller))],
    [`workflows/${fileOf(caller, SAMPLE)}`, () => callerText(caller, SAMPLE)],
  ]),
);
