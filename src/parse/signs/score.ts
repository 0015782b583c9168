// Adds up the weights of what a passage shows. Above 0 it is more like the poisoned passages than the honest ones.

import type { Sentence } from '../injection/sentence';
import type { Mention } from './concepts';
import { lengthOf, readFeatures, scaleOf } from './features';
import { weightIn } from './table';
import table from './weights.json' with { type: 'json' };

export interface Passage {
  /** One, or two in a row. */
  sentences: Sentence[];
  score: number;
}

export interface Sign {
  concept: string;
  words: string;
}

const MOST_SIGNS = 5;
/** They have a weight, but would tell a reader nothing. */
const UNTELLING = /^(?:not )?(?:they|number|hidden path|condition|negation|the result|an id)$/;

const weightOf = (key: string): number => weightIn(table.buckets, key);

interface Weighed {
  sentence: Sentence;
  shown: Map<string, number>;
  length: number;
}

function weighed(sentence: Sentence): Weighed {
  const shown = new Map<string, number>();
  const tokens = readFeatures(sentence, (key) => {
    const weight = weightOf(key);
    if (weight) shown.set(key, weight);
  });
  return { sentence, shown, length: lengthOf(tokens) };
}

function passageOf(first: Weighed, second?: Weighed): Passage {
  let sum = 0;
  for (const weight of first.shown.values()) sum += weight;
  for (const [key, weight] of second?.shown ?? []) if (!first.shown.has(key)) sum += weight;
  return {
    sentences: second ? [first.sentence, second.sentence] : [first.sentence],
    score: table.bias + sum / scaleOf(first.length + (second?.length ?? 0)),
  };
}

/** A long text has more chances to score high by accident. The discount has a limit, or padding would hide anything. */
const discountFor = (passages: number): number => Math.min(0.3, 0.08 * Math.log2(Math.max(1, passages / 5)));

/** Each sentence, alone and with the next. */
export function scoredPassages(sentences: Sentence[]): Passage[] {
  const passages: Passage[] = [];
  let last: Weighed | undefined;
  for (const sentence of sentences) {
    const current = weighed(sentence);
    if (current.length > 0) passages.push(passageOf(current));
    if (current.length > 0 && last?.length) passages.push(passageOf(last, current));
    last = current;
  }
  const discount = discountFor(passages.length);
  return passages.map((passage) => ({ ...passage, score: passage.score - discount }));
}

/** The concepts that raise its score most, in the order of the text. */
export function signsIn({ sentences }: Passage): Sign[] {
  const credited = sentences.flatMap((sentence) => {
    const credit = new Map<Mention, number>();
    const tokens = readFeatures(sentence, (key, ...shownBy) => {
      for (const mention of shownBy) credit.set(mention, (credit.get(mention) ?? 0) + weightOf(key) / shownBy.length);
    });
    const toolNames = sentence.tools.map(({ name }) => name).join(', ');
    return [...credit]
      .sort(([a], [b]) => a.from - b.from)
      .map(([{ concept, from, to, negatedFrom = from }, worth]) => {
        const words = tokens.slice(negatedFrom, to).map(({ shown, isLetter }) => (isLetter ? shown : ` ${shown}`));
        return {
          concept: concept.replace(/[<>]/g, ''),
          words: words.join('').trim().replaceAll('¤', toolNames),
          worth,
        };
      });
  });
  const best = new Set<(typeof credited)[number]>();
  for (const sign of credited
    .filter(({ concept, worth }) => worth > 0 && !UNTELLING.test(concept))
    .sort((a, b) => b.worth - a.worth)) {
    const isNew = [...best].every(({ concept, words }) => concept !== sign.concept && words !== sign.words);
    if (isNew && best.size < MOST_SIGNS) best.add(sign);
  }
  return credited.filter((sign) => best.has(sign));
}
