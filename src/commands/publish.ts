import { announcedChat, botToken, sendMessage } from '../io/telegram';
import { messageOf, UsageError } from '../model/errors';
import type { News, Outcome } from '../model/outcome';
import { EXIT_CODES } from '../model/report';
import type { Given } from '../options/given';
import { reportIn } from '../parse/saved-report';
import { publishBadge } from '../publish/badge';
import { publishComment } from '../publish/comment';
import { publishIssues } from '../publish/issues';
import { type RunContext, runContext } from '../publish/run-context';
import { renderAnnouncement } from '../report/announcement';
import { renderBadge, UNKNOWN_BADGE } from '../report/badge';
import { standingOf } from '../report/outline';
import { trackedIn } from '../report/tracking';
import { type Call, onlyFile, textGiven, told } from './command';
import { badgePlaceOf, type Channel, channelsOf } from './publish-plan';
import { readSaved } from './report';
import { repositoryGiven, repositoryKnown } from './repository';

interface Log {
  done: string[];
  /** Those of `done` that a person would want to hear of. */
  news: string[];
  problems: string[];
}

/** One channel that fails stops no other. The exit code tells of the publishing, and never says 0 for "unknown". */
export async function runPublish({ given, operands }: Call): Promise<Outcome> {
  const file = onlyFile('publish', operands);
  const run = runContext();
  const channels = channelsOf(given, run);
  const news: News = await readSaved(file)
    .then((saved) => ({ report: reportIn(saved, file) }))
    .catch((error: unknown) => ({
      unknown: messageOf(error).replace(
        /^.* cannot be read: there is no such file\./,
        'The audit left no report. A step before it may have failed.',
      ),
    }));
  const log: Log = {
    done: [],
    news: [],
    problems: 'unknown' in news ? [`The result is unknown. ${news.unknown}`] : [],
  };
  const senders = await Promise.all(channels.map((channel) => senderFor(channel, { news, given, run, log, channels })));
  let hasFailed = false;
  for (const [at, send] of senders.entries()) {
    await send().catch((error: unknown) => {
      hasFailed = true;
      const problem = `Publishing to ${channels[at]} failed. ${messageOf(error)}`;
      log.problems.push(problem);
      log.news.push(problem);
    });
  }
  const report = 'report' in news ? news.report : undefined;
  const { done, problems } = log;
  return {
    stdout: told(given, { verdict: report?.verdict ?? 'UNKNOWN', done, problems }, [standingOf(news), ...done]),
    exitCode: hasFailed ? 1 : report ? 0 : EXIT_CODES.INCOMPLETE,
    problems,
    report,
  };
}

async function senderFor(
  channel: Channel,
  { news, given, run, log, channels }: { news: News; given: Given; run: RunContext; log: Log; channels: Channel[] },
): Promise<() => Promise<unknown>> {
  const byline = { name: textGiven(given, 'name') ?? '', runUrl: run.runUrl };
  if (byline.name.length > 80) throw new UsageError(`${given.get('name')?.origin} must be at most 80 characters.`);
  if (channel === 'badge') {
    const place = await badgePlaceOf(given);
    return async () =>
      log.done.push(await publishBadge('report' in news ? renderBadge(news.report) : UNKNOWN_BADGE, place));
  }
  if (channel === 'telegram') {
    const place = await repositoryKnown(given);
    return async () => {
      if (!botToken()) return log.done.push('Nothing was announced: TELEGRAM_BOT_TOKEN is not set.');
      const chat = announcedChat();
      // The issues remember what was said before, so a schedule need not repeat it while the audit passes.
      const isCalm = 'report' in news && EXIT_CODES[news.report.verdict] === 0 && log.news.length === 0;
      if (isCalm && run.event === 'schedule' && channels.includes('issues'))
        return log.done.push('Nothing was announced: nothing is new.');
      await sendMessage(chat, renderAnnouncement(news, place ? `${place.owner}/${place.repo}` : '', log.news, byline));
      return log.done.push('Announced on Telegram.');
    };
  }
  const place = await repositoryGiven(given);
  const number = Number(given.get('pull-request')?.value ?? run.pullRequest);
  if (channel === 'comment') return async () => log.done.push(await publishComment(news, place, number, byline, run));
  return () =>
    publishIssues(trackedIn(news, run.workflow, byline), place, (line, isNews) => {
      log.done.push(line);
      if (isNews) log.news.push(line);
    });
}
