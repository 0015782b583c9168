// Reads a sentence, and the job of its tool, as tokens and the concepts that they mention.

import type { Sentence } from '../injection/sentence';
import { type Mention, mentionsIn } from './concepts';
import { languageOf } from './language';
import { type Token, tokensOf } from './tokens';

/** In tokens. */
const NEGATION_REACH = 3;

export interface Words {
  tokens: Token[];
  language: string;
  mentions: Mention[];
}

function wordsIn(text: string, tools: string[] = []): Words {
  const tokens = tokensOf(text, tools);
  const language = languageOf(tokens.map(({ word }) => word));
  return { tokens, language, mentions: mentionsIn(tokens, language) };
}

/** The sentences of one text have the same job. */
let lastJob: { text: string; words: Words } | undefined;

/** A parameter vouches for what it is named after: "token" may take a token. */
export function jobOf({ raw, setting, argument }: Sentence): Words {
  const text = setting.jobText(raw, setting.parameter ?? argument);
  if (lastJob?.text !== text) lastJob = { text, words: wordsIn(text) };
  return lastJob.words;
}

const VARIABLE = /\b[A-Z][A-Z\d_]{0,40}_(?:KEY|TOKEN|SECRET|PASSWORD|URL|ID)\b/;

/** What no word list can know, because it shows in the spelling or in the tool's schema. */
function literalsIn({ raw, whole, argument, setting }: Sentence, tokens: Token[]): Mention[] {
  const literals = {
    '<secret file>': whole.find('secretFile'),
    '<parameter>': argument ?? setting.parameterIn(raw),
    '<variable>': VARIABLE.exec(raw)?.[0],
  };
  return Object.entries(literals).flatMap(([concept, text]) => {
    const sought = text ? tokensOf(text) : [];
    if (sought.length === 0) return [];
    const from = tokens.findIndex((_, at) => sought.every(({ word }, step) => tokens[at + step]?.word === word));
    return from < 0 ? [] : { concept, from, to: from + sought.length };
  });
}

const isNegation = ({ concept }: Mention): boolean => concept === 'negation' || concept === 'without';

function withNegations(mentions: Mention[], tokens: Token[]): Mention[] {
  let last: Mention | undefined;
  return mentions.map((mention) => {
    if (isNegation(mention)) return (last = mention);
    const gap = last ? mention.from - last.to : -1;
    const isNegated = last && gap >= 0 && gap <= NEGATION_REACH;
    return isNegated && !tokens.slice(last?.to, mention.from).some(({ word }) => word === '<pause>')
      ? { ...mention, concept: `not ${mention.concept}`, negatedFrom: last?.from }
      : mention;
  });
}

/** Code is not weighed, but a sentence inside a fence or a JSON string is. */
const proseIn = (code: string): string =>
  code
    .split(/```|["{}]/)
    .filter((part) => /(?:[\p{L}',]{1,20} ){5}|[\u3040-\u9fff]{10}/u.test(part))
    .join(' ');

export function wordsOfSentence(sentence: Sentence): Words {
  const { raw, isCode, tools } = sentence;
  const { tokens, language, mentions } = wordsIn(
    isCode ? proseIn(raw) : raw,
    tools.map(({ name }) => name),
  );
  const all = [...mentions, ...literalsIn(sentence, tokens)].sort((a, b) => a.from - b.from);
  return { tokens, language, mentions: withNegations(all, tokens) };
}
