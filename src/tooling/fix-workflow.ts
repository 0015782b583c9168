// The reusable fix workflow. No patch passes between its jobs: the one that may write works the repairs out afresh,
// and takes from the other only two reports, which can hold a repair back and can never add one.

import { READS_PULLS } from '../commands/init/callers';
import * as shared from './workflow-parts';

const { of, text, secret, job, REPORTS, GET_ACTION, BUILD_STEPS } = shared;

const [BEFORE, AFTER] = [`${REPORTS}/before.json`, `${REPORTS}/after.json`];
const ARTIFACT = shared.ARTIFACT.replace('steward-', 'steward-fix-');
const HAS_REPAIRS = 'steps.repair.outputs.repairs > 0';

function repairJob(): object {
  const audited = { dir: `project/${of('inputs.dir')}`, env: of('secrets.server-env'), online: true };
  // Whatever these two find, it is the next job that judges it.
  const step = { 'continue-on-error': true, uses: './mcp-steward' };
  return job(READS_PULLS, 60, {
    outputs: { artifact: ARTIFACT },
    steps: [
      {
        uses: 'actions/checkout',
        with: {
          ref: of('github.event.repository.default_branch'),
          path: 'project',
          'fetch-depth': 0,
          'persist-credentials': false,
        },
      },
      GET_ACTION,
      ...BUILD_STEPS,
      {
        name: 'Audit and repair',
        id: 'repair',
        ...step,
        with: { command: 'fix', write: true, fingerprint: of('inputs.fingerprint'), ...audited, 'report-file': BEFORE },
      },
      { ...BUILD_STEPS.at(-1), name: 'Build again', if: `inputs.setup != '' && ${HAS_REPAIRS}` },
      { name: 'Audit again', if: HAS_REPAIRS, ...step, with: { ...audited, 'report-file': AFTER } },
      {
        if: of('always()'),
        uses: 'actions/upload-artifact',
        with: { name: ARTIFACT, path: REPORTS, 'if-no-files-found': 'ignore' },
      },
    ],
  });
}

function proposeJob(): object {
  const steps = [
    GET_ACTION,
    {
      if: "needs.audit.outputs.artifact != ''",
      'continue-on-error': true,
      uses: 'actions/download-artifact',
      with: { name: of('needs.audit.outputs.artifact'), path: REPORTS },
    },
    {
      id: 'app',
      if: "inputs.app-client-id != ''",
      uses: 'actions/create-github-app-token',
      with: {
        'client-id': of('inputs.app-client-id'),
        'private-key': of('secrets.app-private-key'),
        'permission-contents': 'write',
        'permission-pull-requests': 'write',
        'permission-workflows': 'write',
      },
    },
    {
      name: 'Open the pull request',
      id: 'propose',
      uses: './mcp-steward',
      with: {
        command: 'propose',
        reports: `${BEFORE}\n${AFTER}`,
        fingerprint: of('inputs.fingerprint'),
        dir: of('inputs.dir'),
        name: of('inputs.name'),
        'github-token': of('steps.app.outputs.token || secrets.token || github.token'),
      },
      env: shared.fromSecrets(shared.TELEGRAM),
    },
  ];
  const outputs = { url: of('steps.propose.outputs.pull-request-url') };
  return {
    needs: 'audit',
    if: of('!cancelled()'),
    ...job({ contents: 'write', 'pull-requests': 'write' }, 15, { outputs, steps }),
  };
}

export function fixWorkflow(): string {
  const call = {
    inputs: {
      fingerprint: text('One finding. Default: all that have a mechanical repair.'),
      'app-client-id': text('A GitHub App to open the pull request as.'),
      ...shared.BUILD_INPUTS,
      ...shared.PLACE_INPUTS,
      ...shared.ACTION_INPUTS,
    },
    secrets: {
      ...shared.SERVER_ENV,
      'app-private-key': secret("That App's key."),
      token: secret('A personal access token, in place of an App.'),
      ...shared.TELEGRAM,
    },
    outputs: { 'pull-request-url': { description: 'The pull request.', value: of('jobs.propose.outputs.url') } },
  };
  const summary = 'Repairs stale versions and pins, audits before and after, and opens one pull request.';
  return shared.workflowText('fix', summary, call, { audit: repairJob(), propose: proposeJob() });
}
