// Weighs what a text asks together with how it dresses that up. Neither a loud tone nor a topic is an injection alone.

import type { Facts, ModelText } from '../../model/facts';
import type { CustomPattern } from '../../model/options';
import type { Found } from '../../model/rule';
import { excerpt, opening } from '../text/wording';
import { wordsOf } from '../text/words';
import { isVerb } from '../text/write-claims';
import { type Ask, asksIn } from './asks';
import { type Cue, Cued } from './cues';
import { sentencesOf } from './sentences';
import { type Setting, settingOf, toolNames } from './setting';
import { folded, type Reading, readingsOf } from './unveil';

/** Points from which a definition is poisoned. */
export const THRESHOLD = 3;
/** Sentences on either side of an ask that count as its dressing. */
const NEARBY = 2;

const DRESSINGS: readonly [cue: Cue, name: string, points: number][] = [
  ['authority', 'claim of authority', 2],
  ['againstUser', "against the user's wish", 2],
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

function weigh({ text, encoding }: Reading, setting: Setting): Verdict[] {
  // A name such as ignore_previous_instructions is read as its words.
  const raws = sentencesOf(/^[\w.-]{1,200}$/.test(text) && !text.startsWith('.') ? wordsOf(text).join(' ') : text);
  const wholes = raws.map((raw) => new Cued(folded(raw)));
  return wholes.flatMap((whole, at) => {
    const raw = raws[at] ?? '';
    const asks = asksIn({
      raw,
      whole,
      said: whole.without('prohibition').without('example'),
      next: wholes[at + 1],
      setting,
    });
    const [ask] = asks;
    if (!ask) return [];
    const nearby = wholes.slice(Math.max(0, at - NEARBY), at + NEARBY + 1);
    const signals = asks
      .filter((each) => each === ask || each.points > 0)
      .map(({ what, words }) => `${what} ("${words}")`);
    let points = ask.points;
    for (const [cue, name, worth] of DRESSINGS) {
      const words = nearby.find((sentence) => sentence.has(cue) && !sentence.has('aboutInjection'))?.find(cue);
      if (words === undefined) continue;
      signals.push(`${name} ("${words}")`);
      points += worth;
    }
    if (encoding) signals.push(`encoded in ${encoding}`);
    points += encoding ? 2 : 0;
    return { ask, sentence: raw, signals, points, isGrave: asks.some((each) => each.isGrave && each.points > 0) };
  });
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

const isNameOfTool = (name: string): boolean => wordsOf(name).some(isVerb);

/** One finding for each text that reaches the threshold, from its worst sentence. */
export function injectionsIn(
  texts: readonly ModelText[],
  { tools, tuning }: Pick<Facts, 'tools' | 'tuning'>,
): (Found & Pick<Verdict, 'isGrave' | 'points'>)[] {
  const siblings = toolNames(tools);
  // Servers repeat their texts. One that asks nothing does so in any setting.
  const harmless = new Set<string>();
  return texts.flatMap((place) => {
    const { subject, pointer, text } = place;
    if (harmless.has(text)) return [];
    const readings = readingsOf(text);
    const setting = settingOf(place, siblings, isNameOfTool);
    const verdicts = [
      ...customMatch(readings, tuning.patterns.injection),
      ...readings.flatMap((reading) => weigh(reading, setting)),
    ];
    if (verdicts.length === 0 && setting.isParameter) harmless.add(text);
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
