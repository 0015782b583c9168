// Takes messages from Telegram, by polling or from the relay, and answers each at most once.

import { describeRefusal, github } from '../io/github';
import { allowedUsers, sendMessage, telegram } from '../io/telegram';
import { messageOf as causeOf, UsageError } from '../model/errors';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import { RELAYED_RUN } from '../model/watch';
import { jsonIn } from '../parse/stored';
import { asCode, messageOf } from '../report/announcement';
import { markup } from '../report/markup';
import { commandNamed, type Workflows } from './chat-commands';

export interface Intake extends Workflows {
  tell: (line: string) => void;
  complain: (line: string) => void;
}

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

/** The relay may start a second run for one update, and a person may repeat a run. Only the first of them answers. */
export async function takeRelayed({ 'update-id': id, message }: JsonObject, intake: Intake): Promise<void> {
  if (!/^\d{1,16}$/.test(textOf(id))) throw new UsageError('The input update-id must be a number. The relay sets it.');
  const sent = objectOf(jsonIn(Buffer.from(textOf(message)), 'The input message'));
  const { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt = '1' } = process.env;
  try {
    const { data } = await github().rest.actions.listWorkflowRunsForRepo({
      ...intake.place,
      event: 'workflow_dispatch',
      per_page: 100,
    });
    const title = `${RELAYED_RUN} ${textOf(id)}`;
    if (attempt !== '1' || data.workflow_runs.some((each) => each.display_title === title && each.id < Number(run)))
      return intake.tell(`An earlier run has taken update ${textOf(id)}.`);
  } catch (error) {
    return intake.complain(`The earlier runs could not be listed. ${describeRefusal(error, 'actions: read')}`);
  }
  await handle(sent, intake);
}

async function handle(message: JsonObject, intake: Intake): Promise<void> {
  const { from, chat, text, forward_origin: forwarded } = message;
  const [, command, addressee, argument = ''] = /^\/(\w+)(?:@(\w+))?(?:\s+([^]*))?$/.exec(textOf(text).trim()) ?? [];
  if (!command || forwarded) return;
  if (!allowedUsers().includes(String(Number(objectOf(from).id))))
    return intake.tell('Ignored a command from a user who is not on the allow-list.');
  if (addressee && addressee.toLowerCase() !== textOf(objectOf(await telegram('getMe', {})).username).toLowerCase())
    return;
  const { name, needs, answer } = commandNamed(command);
  const lines = await answer(argument, intake).catch((error: unknown) => {
    const refusal = describeRefusal(error, needs);
    intake.complain(`/${name} failed. ${refusal}`);
    return [markup`That failed. ${asCode(refusal, 400)}`];
  });
  // A chain of replies has a thread id too, but only that of a topic may be sent to.
  const topic = message.is_topic_message ? Number(message.message_thread_id) : undefined;
  await sendMessage(Number(objectOf(chat).id), messageOf(lines), topic);
  intake.tell(`Answered /${name}.`);
}
