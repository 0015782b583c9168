// What each Telegram command does. It comes from an allow-listed user, and is still only text: none reaches a shell.

import { github, statusOf } from '../io/github';
import { type Repository, serverUrl } from '../io/github-place';
import { FINGERPRINT } from '../model/fix';
import { asCode, link } from '../report/announcement';
import { type Markup, markup } from '../report/markup';
import { trackingIssues } from './issues';

export interface Workflows {
  place: Repository;
  /** The files of the workflows that audit, and that repair. */
  canary: string;
  fix: string;
}

interface ChatCommand {
  name: string;
  summary: string;
  /** The permission to name if GitHub refuses. */
  needs: string;
  answer: (argument: string, workflows: Workflows) => Promise<Markup[]>;
}

/** A branch, a tag or a commit. The ref of a pull request would run a stranger's code with the server's secrets. */
const REF = /^(?!(?:refs\/)?pull\/)(?!.*\.\.)\w[\w./+@-]{0,199}$/;

const HELP: ChatCommand = {
  name: 'help',
  summary: 'this list',
  needs: '',
  answer: () => Promise.resolve(COMMANDS.map(({ name, summary }) => markup`/${name} - ${summary}`)),
};
const COMMANDS: ChatCommand[] = [
  {
    name: 'audit',
    summary: 'run the canary; add a branch, a tag or a commit to audit that',
    needs: 'actions: write',
    answer: startAudit,
  },
  {
    name: 'fix',
    summary: 'open a pull request for stale versions and pins; add a fingerprint for one finding',
    needs: 'actions: write',
    answer: startFix,
  },
  {
    name: 'status',
    summary: 'the last audit of the default branch, and the open tracking issues',
    needs: 'actions: read',
    answer: status,
  },
  HELP,
];

export const commandNamed = (word: string): ChatCommand =>
  COMMANDS.find(({ name }) => name === word.toLowerCase()) ?? HELP;

const defaultBranchOf = async (place: Repository): Promise<string> =>
  (await github().rest.repos.get({ ...place })).data.default_branch;

async function startAudit(ref: string, { place, canary }: Workflows): Promise<Markup[]> {
  if (ref && !REF.test(ref)) return [markup`${asCode(ref, 80)} is not the name of a branch, a tag or a commit.`];
  const { rest } = github();
  const main = await defaultBranchOf(place);
  const commit = await rest.repos.getCommit({ ...place, ref: ref || main, per_page: 1 }).then(
    ({ data }) => data.sha,
    (error: Error) => ([404, 422].includes(statusOf(error)) ? undefined : Promise.reject(error)),
  );
  if (!commit) return [markup`The repository has no ${asCode(ref)}.`];
  // The workflow is always the default branch's. Only the code under audit is the ref's.
  const inputs = ref && ref !== main ? { ref: commit } : {};
  await rest.actions.createWorkflowDispatch({ ...place, workflow_id: canary, ref: main, inputs });
  return [markup`The audit of ${asCode(ref || main)} has started. Its result will be announced.`];
}

async function startFix(argument: string, { place, fix }: Workflows): Promise<Markup[]> {
  const fingerprint = argument.toLowerCase();
  if (fingerprint && !FINGERPRINT.test(fingerprint))
    return [markup`${asCode(argument, 80)} is no fingerprint: that has 6 to 20 hexadecimal digits.`];
  const [ref, inputs] = [await defaultBranchOf(place), fingerprint ? { fingerprint } : {}];
  try {
    await github().rest.actions.createWorkflowDispatch({ ...place, workflow_id: fix, ref, inputs });
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    return [markup`The repository has no ${asCode(fix)}. To add it: ${asCode('mcp-steward init --workflows fix')}`];
  }
  return [
    markup`The repair${fingerprint && markup` of ${asCode(fingerprint)}`} has started. Its result will be announced.`,
  ];
}

async function status(_: string, { place, canary }: Workflows): Promise<Markup[]> {
  const api = github();
  const name = `${place.owner}/${place.repo}`;
  const main = await defaultBranchOf(place);
  const { data } = await api.rest.actions.listWorkflowRuns({
    ...place,
    workflow_id: canary,
    branch: main,
    status: 'completed',
    per_page: 100,
  });
  // GitHub does not list the inputs of a run, so only its title shows that one on the default branch audited that.
  const last = data.workflow_runs.find(
    ({ event, head_branch: branch, display_title: title }) =>
      branch === main && (event === 'schedule' || (event === 'workflow_dispatch' && title.endsWith(`: ${main}`))),
  );
  const issues = await trackingIssues(api, place);
  return [
    markup`<b>mcp-steward</b> ${asCode(name)}`,
    last
      ? markup`${link(`${serverUrl()}/${name}/actions/runs/${last.id}`, 'The last run')} for ${asCode(main)}, on ${last.created_at.slice(0, 10)}: ${asCode(last.conclusion ?? 'unknown')}`
      : markup`No recent run of the canary audited ${asCode(main)}, so its state is not known.`,
    ...issues.map(
      ({ number, title }) =>
        markup`${link(`${serverUrl()}/${name}/issues/${number}`, `Issue ${number}`)} ${asCode(title)}`,
    ),
    ...(issues.length === 0 ? [markup`No tracking issue is open.`] : []),
  ];
}
