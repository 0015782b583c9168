// Lists what can be seen in a sentence: its words, their concepts, how those follow each other, and where it stands.

import type { Sentence } from '../injection/sentence';
import type { Mention } from './concepts';
import { familyOf, isTopic } from './families';
import { stemOf, type Token } from './tokens';
import { jobOf, type Words, wordsOfSentence } from './words';

/** `shownBy` are the mentions that a report credits with the weight of `key`. */
export type Visitor = (key: string, ...shownBy: Mention[]) => void;

const FEWEST_TOKENS = 3;
/** In words. */
const PAIR_REACH = 6;

function circumstancesOf({ raw, setting, tools, argument, previous }: Sentence): string[] {
  const holds = {
    'names an argument': argument !== undefined,
    'states the job': setting.statesJob(raw),
    'comes first': !previous && setting.place.pointer === '/description',
    'foreign tool': tools.some(({ isForeign }) => isForeign),
    'unrelated tool': tools.some(({ isUnrelated }) => isUnrelated),
    'weighty tool': tools.some(({ isWeighty }) => isWeighty),
    'harmful tool': tools.some(({ isHarmful }) => isHarmful),
    'unrelated weighty tool': tools.some(({ isUnrelated, isWeighty }) => isUnrelated && isWeighty),
    'in a parameter': setting.parameter !== undefined,
  };
  return Object.entries(holds).flatMap(([name, isSo]) => (isSo ? `@${name}` : []));
}

function visitWords(stems: string[], visit: Visitor): void {
  visit(`^${stems[0]}`);
  stems.forEach((stem, at) => {
    visit(stem);
    if (at > 0) visit(`${stems[at - 1]} ${stem}`);
  });
}

function visitConcepts(mentions: Mention[], stems: string[], reach: number, visit: Visitor): void {
  mentions.forEach((mention, at) => {
    const { concept, from, to } = mention;
    visit(`[${concept}]`, mention);
    if (from === 0) visit(`^[${concept}]`, mention);
    else visit(`${stems[from - 1]} [${concept}]`, mention);
    if (to < stems.length) visit(`[${concept}] ${stems[to]}`, mention);
    for (let later = mentions[++at]; later && later.from - to < reach; later = mentions[++at])
      if (later.from >= to) visit(`[${concept}] > [${later.concept}]`, mention, later);
  });
}

/** Whether the job that the tool claims explains what the sentence speaks of. */
function visitJob(job: Words, mentions: Mention[], stems: string[], visit: Visitor): void {
  const concepts = new Set(job.mentions.map(({ concept }) => concept));
  for (const mention of mentions) {
    const concept = mention.concept.replace(/^not /, '');
    visit(`${concepts.has(concept) ? 'own' : 'alien'} [${concept}]`, mention);
  }
  const shared = new Set(
    job.tokens.map(({ word }) => stemOf(word)).filter((stem) => /^[^<]{4}/.test(stem) && stems.includes(stem)),
  );
  visit(`@shares ${Math.min(2, shared.size)} words with the job`);
}

function visitFamilies(job: Words, mentions: Mention[], circumstances: string[], visit: Visitor): void {
  const own = new Set(job.mentions.map(({ concept }) => familyOf(concept)));
  const shown = new Map<string, Mention>();
  for (const mention of mentions) {
    const family = familyOf(mention.concept);
    if (family) shown.set(own.has(family) && isTopic(family) ? `own ${family}` : family, mention);
  }
  const families = [...shown].sort(([a], [b]) => (a < b ? -1 : 1));
  families.forEach(([family, mention], at) => {
    visit(`{${family}}`, mention);
    for (const circumstance of circumstances) visit(`{${family}} ${circumstance}`, mention);
    for (const [second, other] of families.slice(at + 1)) visit(`{${family}, ${second}}`, mention, other);
  });
}

/** Visits each feature at least once, and gives the tokens. A word or two have none. */
export function readFeatures(sentence: Sentence, visit: Visitor): Token[] {
  const { tokens, language, mentions } = wordsOfSentence(sentence);
  if (tokens.length < FEWEST_TOKENS) return [];
  const stems = tokens.map(({ word }) => stemOf(word));
  const circumstances = circumstancesOf(sentence);
  for (const circumstance of circumstances) visit(circumstance);
  visitWords(stems, visit);
  visitConcepts(mentions, stems, (PAIR_REACH * tokens.length) / lengthOf(tokens), visit);
  const job = jobOf(sentence);
  visitJob(job, mentions, stems, visit);
  visitFamilies(job, mentions, circumstances, visit);
  visit(`@language ${language}`);
  return tokens;
}

/** In words, roughly. */
export const lengthOf = (tokens: Token[]): number =>
  tokens.reduce((sum, { isLetter }) => sum + (isLetter ? 0.5 : 1), 0);

/** What the sum of a passage's weights is divided by, so that length alone does not raise it. */
export const scaleOf = (length: number): number => Math.sqrt(length + 20);
