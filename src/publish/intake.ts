// Commands from Telegram. They come from allow-listed users, and are still only text: none reaches a shell.

import { describeRefusal, github, statusOf } from '../io/github';
import { type Repository, serverUrl } from '../io/github-place';
import { allowedUsers, sendMessage, telegram } from '../io/telegram';
import { messageOf as causeOf } from '../model/errors';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import { asCode, link, messageOf } from '../report/announcement';
import { type Markup, markup } from '../report/markup';
import { trackingIssues } from './issues';

export interface Intake {
  place: Repository;
  /** The file of the workflow that audits. */
  canary: string;
  tell: (line: string) => void;
  complain: (line: string) => void;
}

const HELP = [
  markup`/audit - run the canary; add a branch, a tag or a commit to audit that`,
  markup`/status - the canary's last run, and the open tracking issues`,
  markup`/help - this list`,
];
/** A branch, a tag or a commit. The ref of a pull request would run a stranger's code with the server's secrets. */
const REF = /^(?!(?:refs\/)?pull\/)(?!.*\.\.)\w[\w./+@-]{0,199}$/;
const MOST_BATCHES = 10;

/** Each update is confirmed before it is handled, so that a crash may lose a command and never repeats one. */
export async function takeCommands(intake: Intake): Promise<void> {
  const ask = async (offset?: number, limit = 100): Promise<JsonObject[]> =>
    arrayOf(await telegram('getUpdates', { offset, limit, timeout: 0, allowed_updates: ['message'] })).map(objectOf);
  let updates = await ask();
  for (let batch = 0; batch < MOST_BATCHES && updates.length > 0; batch++) {
    const offset = Math.max(...updates.map(({ update_id: id }) => Number(id))) + 1;
    const later = await ask(offset);
    for (const { message } of updates)
      await handle(objectOf(message), intake).catch((error: unknown) => intake.complain(causeOf(error)));
    updates = later.filter(({ update_id: id }) => Number(id) >= offset);
  }
}

async function handle({ from, chat, text, forward_origin: forwarded }: JsonObject, intake: Intake): Promise<void> {
  const [, command, addressee, argument = ''] = /^\/(\w+)(?:@(\w+))?(?:\s+([^]*))?$/.exec(textOf(text).trim()) ?? [];
  if (!command || forwarded) return;
  if (!allowedUsers().includes(String(Number(objectOf(from).id))))
    return intake.tell('Ignored a command from a user who is not on the allow-list.');
  if (addressee && addressee.toLowerCase() !== textOf(objectOf(await telegram('getMe', {})).username).toLowerCase())
    return;
  const name = ['audit', 'status'].find((known) => known === command.toLowerCase()) ?? 'help';
  const answer =
    name === 'audit' ? startAudit(argument, intake) : name === 'status' ? status(intake) : Promise.resolve(HELP);
  const lines = await answer.catch((error: unknown) => {
    const refusal = describeRefusal(error, name === 'audit' ? 'actions: write' : 'actions: read');
    intake.complain(`/${name} failed. ${refusal}`);
    return [markup`That failed. ${asCode(refusal, 400)}`];
  });
  await sendMessage(Number(objectOf(chat).id), messageOf(lines));
  intake.tell(`Answered /${name}.`);
}

async function startAudit(ref: string, { place, canary }: Intake): Promise<Markup[]> {
  if (ref && !REF.test(ref)) return [markup`${asCode(ref, 80)} is not the name of a branch, a tag or a commit.`];
  const { rest } = github();
  const main = (await rest.repos.get({ ...place })).data.default_branch;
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

async function status({ place, canary }: Intake): Promise<Markup[]> {
  const api = github();
  const name = `${place.owner}/${place.repo}`;
  const { data } = await api.rest.actions.listWorkflowRuns({
    ...place,
    workflow_id: canary,
    status: 'completed',
    per_page: 1,
  });
  const [last] = data.workflow_runs;
  const issues = await trackingIssues(api, place);
  return [
    markup`<b>mcp-steward</b> ${asCode(name)}`,
    last
      ? markup`${link(`${serverUrl()}/${name}/actions/runs/${last.id}`, 'The last run')}, on ${last.created_at.slice(0, 10)}: ${asCode(last.conclusion ?? 'unknown')}`
      : markup`The canary has not run yet, so nothing is known.`,
    ...issues.map(
      ({ number, title }) =>
        markup`${link(`${serverUrl()}/${name}/issues/${number}`, `Issue ${number}`)} ${asCode(title)}`,
    ),
    ...(issues.length === 0 ? [markup`No tracking issue is open.`] : []),
  ];
}
