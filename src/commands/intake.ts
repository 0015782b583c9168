import { botToken, TelegramError } from '../io/telegram';
import type { Outcome } from '../model/outcome';
import { CANARY_CALLER } from '../model/watch';
import { takeCommands } from '../publish/intake';
import { type Call, textGiven, told } from './command';
import { repositoryGiven } from './repository';

/** Handles the Telegram commands that are waiting, and ends. */
export async function runIntake({ given }: Call): Promise<Outcome> {
  const [done, problems]: [string[], string[]] = [[], []];
  try {
    if (!botToken()) done.push('TELEGRAM_BOT_TOKEN is not set, so there is nothing to do.');
    else
      await takeCommands({
        place: await repositoryGiven(given),
        canary: textGiven(given, 'canary') ?? CANARY_CALLER,
        tell: (line) => void done.push(line),
        complain: (line) => void problems.push(line),
      });
  } catch (error) {
    if (!(error instanceof TelegramError)) throw error;
    if (error.status === 409) done.push(`${error.message} A webhook or another poller takes this bot's messages.`);
    else problems.push(error.message);
  }
  const lines = done.length + problems.length > 0 ? done : ['No command is waiting.'];
  return { stdout: told(given, { done, problems }, lines), problems, exitCode: problems.length > 0 ? 1 : 0 };
}
