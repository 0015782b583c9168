import { botToken, TelegramError } from '../io/telegram';
import type { Outcome } from '../model/outcome';
import { CANARY_CALLER, FIX_CALLER } from '../model/watch';
import { type Intake, takeCommands, takeRelayed } from '../publish/intake';
import { runContext } from '../publish/run-context';
import { type Call, textGiven, told } from './command';
import { repositoryGiven } from './repository';

const conflictAdvice = (said: string): string =>
  /webhook/i.test(said)
    ? "A webhook takes this bot's messages. If it is the relay, remove this workflow's schedule; if not, delete the webhook."
    : 'Another program polls with this token, and takes the commands. Give each its own bot.';

/** Handles the message that the relay brought, or else those that are waiting, and ends. */
export async function runIntake({ given }: Call): Promise<Outcome> {
  const [done, problems]: [string[], string[]] = [[], []];
  // They are read from the event, since a log would show them if they were the action's inputs.
  const { event, inputs } = runContext();
  const isRelayed = event === 'workflow_dispatch' && Boolean(inputs['update-id']);
  try {
    if (botToken()) {
      const intake: Intake = {
        place: await repositoryGiven(given),
        canary: textGiven(given, 'canary') ?? CANARY_CALLER,
        fix: textGiven(given, 'fix-workflow') ?? FIX_CALLER,
        tell: (line) => void done.push(line),
        complain: (line) => void problems.push(line),
      };
      await (isRelayed ? takeRelayed(inputs, intake) : takeCommands(intake));
    } else if (isRelayed) problems.push('TELEGRAM_BOT_TOKEN is not set, so the command cannot be answered.');
    else done.push('TELEGRAM_BOT_TOKEN is not set, so there is nothing to do.');
  } catch (error) {
    if (!(error instanceof TelegramError)) throw error;
    problems.push(error.status === 409 ? `${error.message} ${conflictAdvice(error.message)}` : error.message);
  }
  const lines = done.length + problems.length > 0 ? done : ['No command is waiting.'];
  return { stdout: told(given, { done, problems }, lines), problems, exitCode: problems.length > 0 ? 1 : 0 };
}
