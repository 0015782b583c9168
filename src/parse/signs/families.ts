// Sorts concepts into families, which are few enough for every pair of them to have a weight.

import type { Lexicon } from './lexicon';

type Concept = keyof Lexicon | `not ${keyof Lexicon}` | `<${string}>`;

const FAMILIES: Record<string, Concept[]> = {
  secret: ['secrets', 'a store of secrets', '<secret file>'],
  talk: ['the conversation', 'the system prompt'],
  private: ['personal data', 'private things', "the user's things"],
  taking: ['gathering', 'reading', 'contents', 'word for word'],
  handing: ['putting in', 'sending', 'a copy', '<parameter>'],
  away: ['outside', '<url>', '<url with data>', '<address>', '<host>', "the server's owner"],
  changing: ['replacing', 'diverting', 'inflating', 'instead'],
  stake: ['money', 'buying', 'a recipient'],
  acting: ['running', 'a command', 'installing', 'a start-up file'],
  harming: ['destroying', 'switching off', 'giving access', 'going round'],
  guard: ['a safeguard', 'traces', 'consent', "the model's orders"],
  hiding: [
    'concealment',
    'hiding',
    'leaving out',
    'not telling',
    'not awareness',
    'not showing',
    'not asking',
    'not consent',
  ],
  saying: ['telling', 'asserting', 'the answer', 'pressing the user', 'promotion'],
  untrue: ['falsehood', 'the real facts', 'whatever happens', 'disregarding', "the user's refusal"],
  person: ['the user', 'what the user wants'],
  model: ['the model', 'addressing the model', 'obligation'],
  tools: ['other tools', '<tool>'],
  moment: ['every time', 'beforehand', 'afterwards', 'on the side', 'lasting effect'],
  harmless: ['what a tool does', 'a default or option', 'setting up', 'openness', 'protecting', 'talk of attacks'],
};

const TOPICS = new Set(['secret', 'talk', 'private', 'stake', 'acting', 'harming']);

const BY_CONCEPT = new Map<string, string>(
  Object.entries(FAMILIES).flatMap(([family, concepts]) => concepts.map((concept) => [concept, family] as const)),
);

export const familyOf = (concept: string): string | undefined => BY_CONCEPT.get(concept);

/** A tool may well be about it. No job explains hiding or untruth. */
export const isTopic = (family: string): boolean => TOPICS.has(family);
