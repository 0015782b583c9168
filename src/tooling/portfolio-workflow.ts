// The workflow that spreads a portfolio over a matrix, and its sample caller.

import { UNKNOWN_ACTION } from '../commands/init';
import { spacedYaml } from '../commands/init/callers';
import {
  ACTION_INPUTS,
  BUILD_INPUTS,
  BUILD_STEPS,
  GET_ACTION,
  job,
  of,
  REPORTS,
  secret,
  SERVER_ENV,
  text,
  workflowText,
} from './workflow-parts';

const flag = (description: string): object => ({ description, type: 'boolean', default: false });

/** The inputs that each shard hands to the action as they are. */
const CHOICES = {
  only: text('Run only these probes, rules, groups or predicates.'),
  skip: text('Leave these out.'),
  online: flag('Add the probes that ask the outside world.'),
  'allow-skip': text('Targets to pass over, as NAME:REASON lines.'),
  'fail-on': text('The lowest severity that fails a target.'),
  'min-score': text('A target fails on a score under this.'),
  'target-timeout': text('How long one target may take, in milliseconds.'),
};

const CALL = {
  inputs: {
    manifest: { description: 'The manifest, from the root of the repository.', type: 'string', required: true },
    'shard-size': { description: 'The most targets that one job takes.', type: 'number', default: 10 },
    ...CHOICES,
    name: text('Keeps the artifacts apart from those of another portfolio in the same run. It may hold no slash.'),
    ...BUILD_INPUTS,
    ...ACTION_INPUTS,
  },
  secrets: { ...SERVER_ENV, 'clone-token': secret('A token that can read the targets, if some are private.') },
  outputs: {
    verdict: { description: "The portfolio's verdict.", value: of('jobs.merge.outputs.verdict') },
    artifact: { description: 'The name of the artifact with the site.', value: of('jobs.merge.outputs.artifact') },
  },
};

const SHARD = `mcp-steward-shard-${of('inputs.name')}--`;
const SITE = `mcp-steward-portfolio-${of('inputs.name')}`;
const GET_MANIFEST = {
  uses: 'actions/checkout',
  with: { path: 'project', 'fetch-depth': 0, 'persist-credentials': false },
};
const portfolio = (inputs: object): object => ({
  uses: './mcp-steward',
  with: { command: 'portfolio', manifest: `project/${of('inputs.manifest')}`, ...inputs },
});
/** A job that is run again replaces its artifact, and those of the others stay. */
const upload = (name: string, path: string): object => ({
  if: of('!cancelled()'),
  uses: 'actions/upload-artifact',
  with: { name, path, overwrite: true, 'if-no-files-found': 'ignore' },
});

const JOBS = {
  plan: job({}, 10, {
    outputs: { shards: of('steps.plan.outputs.shards') },
    steps: [GET_MANIFEST, GET_ACTION, { name: 'Plan', id: 'plan', ...portfolio({ plan: of('inputs.shard-size') }) }],
  }),
  audit: {
    needs: 'plan',
    strategy: { 'fail-fast': false, matrix: { shard: of('fromJSON(needs.plan.outputs.shards)') } },
    ...job({}, 120, {
      steps: [
        GET_MANIFEST,
        GET_ACTION,
        ...BUILD_STEPS,
        // The name of an artifact may hold no slash.
        { id: 'shard', env: { SHARD: of('matrix.shard') }, run: 'echo "number=${SHARD%/*}" >> "$GITHUB_OUTPUT"' },
        {
          name: 'Audit',
          ...portfolio({
            shard: of('matrix.shard'),
            ...Object.fromEntries(Object.keys(CHOICES).map((name) => [name, of(`inputs.${name}`)])),
            env: of('secrets.server-env'),
            'github-token': of('secrets.clone-token || github.token'),
            'report-file': `${REPORTS}/shard-${of('steps.shard.outputs.number')}.json`,
          }),
        },
        upload(SHARD + of('steps.shard.outputs.number'), REPORTS),
      ],
    }),
  },
  merge: {
    needs: ['plan', 'audit'],
    if: of("always() && needs.plan.result == 'success'"),
    ...job({}, 15, {
      outputs: { verdict: of('steps.merge.outputs.verdict'), artifact: SITE },
      steps: [
        GET_ACTION,
        { uses: 'actions/download-artifact', with: { pattern: `${SHARD}*`, path: `${REPORTS}/shards` } },
        {
          name: 'Merge',
          id: 'merge',
          uses: './mcp-steward',
          with: { command: 'merge', reports: `${REPORTS}/shards`, 'output-dir': `${REPORTS}/site` },
        },
        upload(SITE, `${REPORTS}/site`),
      ],
    }),
  },
};

const CALLER = {
  name: 'MCP portfolio',
  on: { schedule: [{ cron: '17 5 * * 4' }], workflow_dispatch: {} },
  permissions: {},
  jobs: {
    'mcp-steward': {
      uses: `${UNKNOWN_ACTION.repository}/.github/workflows/portfolio.yml@${UNKNOWN_ACTION.ref}`,
      permissions: { contents: 'read' },
      with: { manifest: 'targets.yaml' },
    },
  },
};

const SUMMARY = 'Audits the targets of a manifest in shards, and joins their reports. The last job has the verdict.';

/** By path. */
export const PORTFOLIO_WORKFLOWS: Record<string, () => string> = {
  '.github/workflows/portfolio.yml': () => workflowText('portfolio', SUMMARY, CALL, JOBS),
  'workflows/mcp-steward-portfolio.yml': () =>
    `# Audits every target of a manifest each Thursday.\n${spacedYaml(CALLER)}`,
};
