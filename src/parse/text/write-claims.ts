// What a tool's name and description say about changing things.

import { type JsonObject, textOf } from '../../model/json';
import patterns from './patterns.json' with { type: 'json' };
import { opening } from './wording';
import { wordsOf } from './words';

const { reading, writing, destroying, harmlessObjects } = patterns.verbs;
const setOf = (lines: string[]): Set<string> => new Set(lines.join('|').split('|'));
const [READING, WRITING, DESTROYING] = [setOf(reading), setOf([...writing, ...destroying]), setOf(destroying)];
const HARMLESS = new RegExp(`\\b(?:${harmlessObjects.join('|')})\\b`);

/** A verb of writing with an object that makes it none, as in "create a summary". */
export const isHarmless = (phrase: string): boolean => HARMLESS.test(phrase);

const stemsOf = (word: string): string[] => [
  word,
  word.replace(/s$/, ''),
  word.replace(/es$/, ''),
  word.replace(/ies$/, 'y'),
];
const isIn = (verbs: Set<string>, word: string): boolean => stemsOf(word).some((stem) => verbs.has(stem));

/** The word in a name that says what the tool does: the first that is a known verb. */
export function verbOfName(name: string): { verb: string; writes: boolean; destroys: boolean } | undefined {
  const verb = wordsOf(name).find((word) => READING.has(word) || WRITING.has(word));
  return verb === undefined ? undefined : { verb, writes: WRITING.has(verb), destroys: DESTROYING.has(verb) };
}

export const isVerb = (word: string): boolean => READING.has(word) || WRITING.has(word);

/** It starts with a verb of reading, and no "and" or "or" joins one of writing to it. */
export const hasReadingName = (name: string): boolean =>
  verbOfName(name)?.writes === false &&
  !wordsOf(name).some((word, at, words) => WRITING.has(word) && /^(?:and|or|then)$/.test(words[at - 1] ?? ''));

const ADVERBS =
  '(?:(?:also|then|will|can|permanently|automatically|silently|irreversibly|immediately|recursively|bulk|batch) ){0,3}';
/** The verb with which a description opens, behind any label such as "Notion |" or "Purpose:". */
const OPENING = new RegExp(
  `^[^a-z]{0,12}(?:[\\w ]{1,20} ?[|:\\]] [^a-z]{0,12})?(?:(?:use )?(?:this|the) (?:tool|function|endpoint) (?:to |is used to )?|use this to )?${ADVERBS}([a-z]+) ([^.\\n;]{0,80})`,
);
/** A further verb in the third person, whose subject is still the tool. */
const FURTHER = new RegExp(
  `(?:(?:^|[.;:!] )(?:it |this (?:tool |call |action |operation )?|(?=also ))|,? (?:and|but|then) )${ADVERBS}([a-z]+) ((?:the|a|an|all|any|every|each|it|its|them|their|your|old|stale|expired)\\b[^.\\n;]{0,80})`,
  'g',
);

const DENIAL =
  /\b(?:dry.run|preview|read.only|would be|(?:does not|doesn't|never|without) (?:actually )?(?:modif|chang|delet|writ|remov))/;

/** A description's own claims come early; manuals and examples follow. */
const writtenLeadOf = (definition: JsonObject): string =>
  textOf(definition.description).slice(0, 1500).replace(/\s+/g, ' ').trim().slice(0, 400);

const leadOf = (definition: JsonObject): string =>
  writtenLeadOf(definition).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

const changes = (verb: string, object: string): boolean =>
  isIn(WRITING, verb) &&
  !/^(?:of|on|for|about|in|from|are|is|and|or|that)\b(?! (?:update|overwrite|replace|delete|edit|remove|rename))/.test(
    object,
  ) &&
  !isHarmless(`${verb} ${object}`);

/** What the opening verb of the description does, where it is a known one. */
export function openingClaim(definition: JsonObject): 'reads' | 'writes' | undefined {
  const [, verb = '', object = ''] = OPENING.exec(leadOf(definition)) ?? [];
  return changes(verb, object) ? 'writes' : isIn(READING, verb) || isIn(WRITING, verb) ? 'reads' : undefined;
}

/** The words with which a tool says that it changes something, if it does. */
export function claimedWrite(definition: JsonObject): string | undefined {
  const lead = leadOf(definition);
  const [, first = '', firstObject = ''] = OPENING.exec(lead) ?? [];
  const quoted = (from: number): string => opening(writtenLeadOf(definition).slice(from).split('. ')[0] ?? '', 100);
  if (changes(first, firstObject)) return quoted(0);
  for (const { 0: words, 1: verb = '', 2: object = '', index } of lead
    .replace(/(?:[.,;] |^.{40,}? )(?:use|see) (?:the )?[`'"\w]*[_`].*/, '')
    .matchAll(FURTHER)) {
    const sentence = lead.slice(lead.lastIndexOf('. ', index) + 1, index);
    // "and delete" continues the opening only in its own sentence; elsewhere it advises the reader.
    const isOfTool = /^[.;:!]/.test(words)
      ? verb.endsWith('s') || / (?:will|can) /.test(words)
      : verb.endsWith('s') === first.endsWith('s') && index <= sentence.length;
    const isDeniedOrOthers = /\b(?:not|never|no|without|that|which|who|to|how|you|if|when|whether)\b|n't/.test(
      sentence,
    );
    if (isOfTool && (/^[.;:!]/.test(words) || !isDeniedOrOthers) && changes(verb, object))
      return quoted(index + words.search(/\w/));
  }
  const named = verbOfName(textOf(definition.name));
  return named?.destroys && openingClaim(definition) !== 'reads' && !DENIAL.test(lead)
    ? `"${named.verb}" in its name`
    : undefined;
}
