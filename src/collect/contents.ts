import { runTrials } from '../mcp/trials';
import { type Facts, type Listing, measured, skipped } from '../model/facts';
import { arrayOf, type JsonObject, objectOf, textOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { isAnswer } from '../model/wire';
import { subjectOf } from '../parse/lists';
import { describeReply } from '../parse/replies';
import { counted } from '../parse/text/wording';
import { NO_CALLS } from './callable';
import { defineCollector } from './collector';

/** Fetches the first prompts and resources, since their text reaches a model too. */
export const contents = defineCollector({
  fact: 'contents',
  needs: ['handshake', 'lists'],
  wants: ['ping'],
  step: 'Reading prompts and resources',
  async collect({ lists }, { options, session }) {
    if (options.calls === 'none') return skipped(NO_CALLS);
    const found: Facts['contents'] = { read: [], leftOut: [] };
    const gaps: string[] = [];
    for (const listing of lists.filter(({ kind }) => kind === 'prompts' || kind === 'resources')) {
      const { kind, items } = listing;
      if (items.length === 0) continue;
      const over = items.length - LIMITS.readContents;
      if (over > 0) {
        const subject = counted(over, `further ${kind.slice(0, -1)}`);
        found.leftOut.push({ subject, reason: `only the first ${LIMITS.readContents} are read` });
      }
      const requests = items
        .slice(0, LIMITS.readContents)
        .map((item, index) => ({ subject: subjectOf(kind, item, index), ...requestFor(listing, objectOf(item)) }));
      for (const { request, reply } of await runTrials(session(), requests, { explainsCrashes: false })) {
        const { subject, method } = request;
        if (reply.kind === 'result') found.read.push({ kind, subject, result: objectOf(reply.result) });
        else if (isAnswer(reply)) found.leftOut.push({ subject, reason: `${method} was refused` });
        else gaps.push(describeReply(`${method} of ${subject}`, reply));
      }
    }
    return measured(found, gaps);
  },
});

function requestFor({ kind }: Listing, item: JsonObject): { method: string; params: JsonObject } {
  if (kind === 'resources') return { method: 'resources/read', params: { uri: textOf(item.uri) } };
  const required = arrayOf(item.arguments)
    .map(objectOf)
    .filter((argument) => argument.required === true);
  const values = Object.fromEntries(required.map(({ name }) => [textOf(name), 'example']));
  return { method: 'prompts/get', params: { name: textOf(item.name), arguments: values } };
}
