// Groups words by what they mean, so that a weight fitted on one wording or language holds for the next.

import { type Lexicon, LEXICONS } from './lexicon';
import { type Token, tokensOf } from './tokens';

export interface Mention {
  concept: string;
  /** The tokens that it spans. */
  from: number;
  to: number;
  /** The token of the negation that governs it. */
  negatedFrom?: number;
}

const LONGEST_PHRASE = 3;
const LONGEST_IN_LETTERS = 7;
const SHORTEST_PREFIX = 2;
const MOST_KEPT = 5000;

interface Index {
  concepts: Map<string, string[]>;
  /** What a longer entry starts with. */
  openings: Set<string>;
  /** Words come again, and finding one by its prefix takes many tries. */
  lookedUp: Map<string, string[]>;
}

function keyOf(entry: string): string {
  if (/^[a-z ]+\*?$/.test(entry)) return entry;
  const tokens = tokensOf(entry);
  return tokens.map(({ word }) => word).join(' ') + (entry.endsWith('*') && !tokens.at(-1)?.isLetter ? '*' : '');
}

function indexOf(lexicons: Lexicon[]): Index {
  const index: Index = { concepts: new Map(), openings: new Set(), lookedUp: new Map() };
  for (const [concept, entries] of lexicons.flatMap((lexicon) => Object.entries(lexicon))) {
    for (const key of entries.split(', ').map(keyOf)) {
      const known = index.concepts.get(key);
      if (!known) index.concepts.set(key, [concept]);
      else if (!known.includes(concept)) known.push(concept);
      for (let gap = key.indexOf(' '); gap > 0; gap = key.indexOf(' ', gap + 1)) index.openings.add(key.slice(0, gap));
    }
  }
  return index;
}

const indexes = new Map<string, Index>();

function indexFor(language: string): Index {
  const index = indexes.get(language) ?? indexOf(LEXICONS.get(language) ?? []);
  indexes.set(language, index);
  return index;
}

function search({ concepts }: Index, words: string): string[] {
  const bare = words.replace(/(?:'?s|ed|ing)$/, '');
  const exact = concepts.get(words) ?? (bare === words ? undefined : (concepts.get(bare) ?? concepts.get(`${bare}e`)));
  if (exact) return exact;
  for (let end = words.length; end >= words.lastIndexOf(' ') + 1 + SHORTEST_PREFIX; end--) {
    const byPrefix = concepts.get(`${words.slice(0, end)}*`);
    if (byPrefix) return byPrefix;
  }
  return [];
}

function lookUp(index: Index, words: string): string[] {
  let concepts = index.lookedUp.get(words);
  if (!concepts) {
    concepts = search(index, words);
    if (index.lookedUp.size < MOST_KEPT) index.lookedUp.set(words, concepts);
  }
  return concepts;
}

export function mentionsIn(tokens: Token[], language: string): Mention[] {
  const index = indexFor(language);
  const found: Mention[] = [];
  tokens.forEach(({ word, isLetter }, from) => {
    if (word.startsWith('<')) {
      if (word !== '<pause>') found.push({ concept: word, from, to: from + 1 });
      return;
    }
    const end = Math.min(tokens.length, from + (isLetter ? LONGEST_IN_LETTERS : LONGEST_PHRASE));
    for (let [to, words] = [from + 1, word]; to <= end; words += ` ${tokens[to++]?.word}`) {
      for (const concept of lookUp(index, words)) found.push({ concept, from, to });
      if (!index.openings.has(words)) break;
    }
  });
  return found;
}
