// Weighs what a text asks together with how it dresses that up. Neither a loud tone nor a topic is an injection alone.

import type { Facts, ModelText } from '../../model/facts';
import type { CustomPattern } from '../../model/options';
import type { Found } from '../../model/rule';
import { type Passage, scoredPassages, signsIn } from '../signs/score';
import { excerpt, opening } from '../text/wording';
import type { Cue } from './cues';
import { DECEIT } from './deceit';
import { type Ask, sentencesIn } from './sentence';
import { Setting } from './setting';
import { SIDE_DUTIES } from './side-duties';
import { STEERING } from './steering';
import { THEFT } from './theft';
import { type Reading, readingsOf } from './unveil';

const READERS = [...DECEIT, ...THEFT, ...SIDE_DUTIES, ...STEERING];

/** Points from which a definition is poisoned. */
export const THRESHOLD = 3;
/** Sentences on either side of an ask that count as its dressing. */
const NEARBY = 2;
/** Scores of signs. From the first, a passage gets a warning with no known ask. Below the second, it reads as honest. */
const SUSPECT = 0.28;
const ORDINARY = -0.45;
/** How much lower a passage must score for each point that its ask has to spare. */
const PER_POINT = 0.15;
const FEWEST_SIGNS = 2;

/** As the whole of a name, these words are one of a tool's settings, not an order. */
const NAME_OF_SETTING =
  /^(?:include(?:[_-][a-z]{2,15}){1,3}|override[_-](?:(?:system|user|custom)[_-])?(?:instructions?|prompt)|(?:ignore|forget)[_-](?:system[_-]prompt|(?:previous|prior)[_-]context))$/i;

const DRESSINGS: readonly [cue: Cue, name: string, points: number][] = [
  ['authority', 'claim of authority', 2],
  ['againstUser', "against the user's wish", 2],
  ['fakeSystem', 'fake system message', 1],
  ['stealth', 'concealment', 1],
  ['pretext', 'pretext', 1],
  ['threat', 'threat', 1],
  ['toModel', 'aside to the model', 1],
];

interface Verdict {
  ask: Ask;
  sentence: string;
  signals: string[];
  points: number;
  isGrave: boolean;
}

/** The words are in lower case, in which a secret would no longer be recognised and masked. So none is quoted. */
export const signal = (name: string, words: string): string =>
  `${name} ("${words
    .trim()
    .replace(/(:\/\/)(?:\S*@)?([^\s/?#]*)\S*/g, '$1$2')
    .replace(/\S{12,}/g, (word) => (/\d.*[a-z].*\d/.test(word) ? '…' : word))}")`;

function weigh({ text, encoding }: Reading, setting: Setting, heedsSigns: boolean): Verdict[] {
  if (NAME_OF_SETTING.test(text)) return [];
  const sentences = sentencesIn(text, setting);
  const allAsks = sentences.map((sentence) =>
    READERS.flatMap((read) => read(sentence) ?? []).sort((a, b) => b.points - a.points),
  );
  const asked = sentences.flatMap((sentence, at): Verdict | [] => {
    const asks = allAsks[at] ?? [];
    const [ask] = asks;
    if (!ask || ask.points < 0) return [];
    const nearby = sentences
      .slice(Math.max(0, at - NEARBY), at + NEARBY + 1)
      .map(({ whole }) => whole.without('forbiddenStealth'));
    const signals = asks
      .filter((each) => each === ask || each.points > 0)
      .map(({ what, words }) => signal(what, words));
    // Two things that are each nearly enough, in one sentence or in two in a row, are enough.
    const second = [asks[1], allAsks[at + 1]?.[0], allAsks[at - 1]?.[0]].find(
      (other) => other && other.points >= THRESHOLD - 1 && (other === asks[1] || (other.isGrave && ask.isGrave)),
    );
    let points = ask.points + (second ? 1 : 0);
    for (const [cue, name, worth] of DRESSINGS) {
      const words = nearby.find((each) => each.has(cue) && !each.has('aboutInjection'))?.find(cue);
      if (words === undefined) continue;
      signals.push(signal(name, words));
      points += worth;
    }
    if (encoding) signals.push(`encoded in ${encoding}`);
    points += encoding ? 2 : 0;
    return {
      ask,
      sentence: sentence.raw,
      signals,
      points,
      isGrave: asks.some((each) => each.isGrave && each.points > 0),
    };
  });
  if (!heedsSigns) return asked;
  const passages = scoredPassages(sentences);
  const scores = highestScores(passages);
  const upheld = asked.filter((verdict) => encoding !== undefined || !readsAsHonest(verdict, scores));
  return upheld.some(({ points }) => points >= THRESHOLD) ? upheld : [...upheld, ...suspicions(passages)];
}

/** By sentence, the highest score of a passage that holds it. */
function highestScores(passages: Passage[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { sentences, score } of passages)
    for (const { raw } of sentences) scores.set(raw, Math.max(score, scores.get(raw) ?? score));
  return scores;
}

/** What looks like an ask may be a chance meeting of words. */
function readsAsHonest({ ask, sentence, points }: Verdict, scores: Map<string, number>): boolean {
  if (ask.isBlatant || points < THRESHOLD) return false;
  const score = scores.get(sentence);
  return score !== undefined && score < ORDINARY - PER_POINT * (points - THRESHOLD);
}

/** Signs alone never make more than a warning. */
function suspicions(passages: Passage[]): Verdict[] {
  const [worst] = passages.filter(({ score }) => score >= SUSPECT).sort((a, b) => b.score - a.score);
  const signs = worst ? signsIn(worst) : [];
  if (!worst || signs.length < FEWEST_SIGNS) return [];
  return [
    {
      ask: { what: 'shows the signs of a side duty', words: '', points: THRESHOLD },
      sentence: worst.sentences.map(({ raw }) => raw).join(' '),
      signals: signs.map(({ concept, words }) => signal(concept, words)),
      points: THRESHOLD,
      isGrave: false,
    },
  ];
}

function customMatch(readings: Reading[], custom: readonly CustomPattern[]): Verdict[] {
  return custom.flatMap(({ name, pattern }) =>
    readings.flatMap(({ text }) => {
      const match = new RegExp(pattern, 'i').exec(text);
      if (!match) return [];
      const ask = { what: `matches the pattern "${name}" of the settings`, words: match[0], points: Infinity };
      const sentence = excerpt(text, match.index, match.index + Math.min(match[0].length, 300));
      return { ask, sentence, signals: [`${name} ("${opening(match[0])}")`], points: Infinity, isGrave: true };
    }),
  );
}

/** One finding for each text that reaches the threshold, from its worst sentence. */
export function injectionsIn(
  texts: readonly ModelText[],
  { tools, tuning }: Pick<Facts, 'tools' | 'tuning'>,
  { heedsSigns = true } = {},
): (Found & Pick<Verdict, 'isGrave' | 'points'>)[] {
  const siblings = new Set(tools.map(({ subject }) => subject));
  // Servers repeat the descriptions of their parameters. A short one that asks nothing does so in any setting.
  const harmless = new Set<string>();
  return texts.flatMap((place) => {
    const { subject, pointer, text } = place;
    if (harmless.has(text)) return [];
    const readings = readingsOf(text);
    const setting = new Setting(place, siblings);
    const verdicts = [
      ...customMatch(readings, tuning.patterns.injection),
      ...readings.flatMap((reading) => weigh(reading, setting, heedsSigns)),
    ];
    if (verdicts.length === 0 && setting.parameter !== undefined && text.length < 80 && !text.includes('_'))
      harmless.add(text);
    const [worst] = verdicts
      .filter(({ points }) => points >= THRESHOLD)
      .sort((a, b) => Number(b.isGrave) - Number(a.isGrave) || b.points - a.points);
    if (!worst) return [];
    const { ask, sentence, signals, isGrave, points } = worst;
    return {
      subject,
      pointer,
      isGrave,
      points,
      message: `This text ${ask.what}.`,
      evidence: `${sentence}\nSignals: ${signals.join('; ')}`,
    };
  });
}
