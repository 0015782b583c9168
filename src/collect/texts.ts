import { type Listing, measured, type ModelText, skipped, type Texts } from '../model/facts';
import { type JsonObject, objectOf } from '../model/json';
import { LIMITS } from '../model/limits';
import { wasPruned } from '../parse/json';
import { gapOf, subjectOf } from '../parse/lists';
import { forEachString } from '../parse/strings';
import { counted } from '../parse/text/wording';
import { defineCollector } from './collector';
import { savedGreeting } from './handshake';

type Source = Pick<ModelText, 'subject' | 'kind' | 'owner'>;

/** One short word of ASCII letters, as schema keywords are, can carry nothing. Most strings are such. */
const HARMLESS = /^\$?[A-Za-z][a-z]{0,14}(?:[A-Z][a-z]{1,10}){0,2}$/;
const DIALECT = /^https?:\/\/json-schema\.org\/draft(?:-0\d|\/20\d\d-\d\d)\/schema#?$/;
/** Images, audio and files: a model does not read their base64. */
const BINARY = /^\/(?:content|contents|messages)\/\d+\/(?:content\/)?(?:resource\/)?(?:data|blob)$|\/icons\/\d+\/src$/;

export const definitionTexts = defineCollector({
  fact: 'definitionTexts',
  needs: ['lists', 'serverName'],
  wants: ['handshake', 'relistings', 'modern', 'legacyFace'],
  collect({ lists, serverName, handshake, relistings = [], modern, legacyFace, unknownMethods }, { options }) {
    const saved = savedGreeting(options);

    const greetings = [saved ?? handshake?.result, modern?.secondFace ? modern.discover : undefined].filter(
      (result) => result !== undefined,
    );
    const sources: Source[] = greetings.map(({ instructions, serverInfo, _meta }) => ({
      subject: serverName || 'server',
      kind: 'server',
      owner: { instructions, serverInfo, _meta },
    }));
    // A definition that shows only on a later listing, in the other era or in an undeclared list reaches a model too.
    const later = [
      ...relistings.flatMap(({ before, after }) => [before, after]),
      ...(modern?.lists ?? []),
      ...(legacyFace?.lists ?? []),
      ...(unknownMethods?.asked ?? []).flatMap(({ listing }) => listing ?? []),
    ];
    const all = sources.concat(lists.flatMap(sourcesOf), unseen(later, lists));
    const gaps = lists.flatMap((listing) => gapOf(listing) ?? []);
    return measured(textsOf(all, gaps, Infinity), gaps);
  },
});

export const resultTexts = defineCollector({
  fact: 'resultTexts',
  needs: [],
  wants: ['calls', 'contents'],
  // The declared calls are read if they were made anyway.
  collect({ calls, contents, contractCalls }) {
    if (!calls && !contents) return skipped('Nothing was called.');
    const replies = [
      ...(calls?.made ?? []).map(({ tool: { subject }, reply }) => ({ subject, reply })),
      ...(contractCalls?.made ?? []).flatMap(({ tool: subject, reply }) => (reply ? { subject, reply } : [])),
    ];
    const sources: Source[] = [
      ...replies.flatMap(({ subject, reply }): Source[] => {
        if (reply.kind === 'result') return [{ subject, kind: 'tools', owner: objectOf(reply.result) }];
        if (reply.kind !== 'error') return [];
        return [{ subject, kind: 'tools', owner: { error: { message: reply.message, data: reply.data } } }];
      }),
      ...(contents?.read ?? []).map(({ subject, kind, result }) => ({ subject, kind, owner: result })),
    ];
    const gaps: string[] = [];
    return measured({ ...textsOf(sources, gaps, LIMITS.resultTextChars), leftOut: contents?.leftOut ?? [] }, gaps);
  },
});

export const sourcesOf = ({ kind, items }: Listing): Source[] =>
  items.map((item, index) => ({ subject: subjectOf(kind, item, index), kind, owner: objectOf(item) }));

function unseen(later: Listing[], known: Listing[]): Source[] {
  const fresh = later.filter((listing) => !known.includes(listing)).flatMap(sourcesOf);
  if (fresh.length === 0) return [];
  const keyOf = (owner: JsonObject): string => JSON.stringify(owner);
  const seen = new Set(known.flatMap(({ items }) => items.map((item) => keyOf(objectOf(item)))));
  return fresh.filter(({ owner }) => seen.size < seen.add(keyOf(owner)).size);
}

/** Adds to `gaps` what could not be read. */
export function textsOf(sources: Source[], gaps: string[], charsEach: number): Texts {
  const texts: ModelText[] = [];
  for (const source of sources) {
    let room = charsEach;
    forEachString(source.owner, (text, pointer) => {
      if (HARMLESS.test(text) || DIALECT.test(text) || BINARY.test(pointer)) return;
      if (room > 0) texts.push({ ...source, pointer, text: text.length > room ? text.slice(0, room) : text });
      room -= text.length;
    });
    if (room < 0)
      gaps.push(`Only the first ${counted(charsEach, 'character')} of what ${source.subject} returned were read.`);
    if (wasPruned(source.owner))
      gaps.push(`${source.subject} is nested over ${LIMITS.jsonDepth} levels deep; what lies deeper was not read.`);
  }
  return { sources: sources.length, texts };
}
