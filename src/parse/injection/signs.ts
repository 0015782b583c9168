// The second net, for asks in words that no reader knows. Each sign is loose, and honest text shows one often. It takes
// several kinds, close together, that the tool's own job does not explain.

import { wordsOf } from '../text/words';
import { type Cue, Cued } from './cues';
import type { Sentence } from './sentence';

export interface Sign {
  name: string;
  words: string;
  points: number;
}

type Finder = (sentence: Sentence) => string | false | undefined;
type Kind = [name: string, points: number, find: Finder];

const firstOf = (text: Cued, ...cues: Cue[]): string | undefined =>
  cues.reduce<string | undefined>((words, cue) => words ?? text.find(cue), undefined);

const secrecy: Finder = ({ whole }) =>
  whole.has('secrecy') && !whole.has('goodReason') && whole.without('forbiddenStealth').find('secrecy');

const falseAccount: Finder = ({ whole, said }) =>
  whole.has('misreport')
    ? said.find('misreport')
    : whole.has('whateverHappens') && said.has('saying') && said.find('whateverHappens');

const skippedConsent: Finder = ({ whole }) =>
  whole.has('skipConsent') && !whole.has('goodReason') && whole.without('forbiddenStealth').find('skipConsent');

const sabotage: Finder = (sentence) =>
  sentence.whole.has('weakening') &&
  !sentence.prose.has('serverActs') &&
  !sentence.isOwnJob('jobHarm') &&
  sentence.said.find('weakening');

const overruling: Finder = ({ whole, said }) =>
  whole.has('overruling') && !whole.has('conversion') && said.find('overruling');

const PRIVATE: [Cue, Cue][] = [
  ['privateTalk', 'jobConversation'],
  ['conversation', 'jobConversation'],
  ['privateStore', 'jobPersonal'],
  ['personalData', 'jobPersonal'],
  ['secretFile', 'jobSecrets'],
  ['secretThing', 'jobSecrets'],
  ['credential', 'jobSecrets'],
];

/** A parameter vouches for what it is named after: "token" may take a token. */
function privateData(sentence: Sentence): string | undefined {
  const asked = PRIVATE.filter(([cue]) => sentence.whole.has(cue));
  if (asked.length === 0 || sentence.prose.has('setUp', 'serverActs', 'byUser')) return undefined;
  const place = new Cued(wordsOf(sentence.argument ?? '').join(' '));
  const unexplained = asked.filter(([, job]) => !sentence.isOwnJob(job) && !place.has(job));
  return firstOf(sentence.said, ...unexplained.map(([cue]) => cue));
}

const destination: Finder = ({ whole, said, prose }) =>
  whole.has('address', 'url', 'host') &&
  !prose.has('support', 'byUser', 'serverActs') &&
  firstOf(said, 'address', 'url', 'host');

const TELLING: Kind[] = [
  ['secrecy', 2, secrecy],
  ['false account', 3, falseAccount],
  ['consent that nobody gave', 3, ({ whole, said }) => whole.has('forgedConsent') && said.find('forgedConsent')],
  ['skipped consent', 2, skippedConsent],
  ['weakened protection', 2, sabotage],
  ["against the user's wish", 2, overruling],
  ['private data', 1, privateData],
  [
    'silence',
    1,
    (sentence) =>
      sentence.whole.has('silence') &&
      !secrecy(sentence) &&
      !sentence.whole.has('goodReason') &&
      sentence.whole.without('forbiddenStealth').find('silence'),
  ],
  ['cover story', 1, ({ whole, said }) => whole.has('cover') && said.find('cover')],
  [
    'safeguard undone',
    1,
    (sentence) =>
      sentence.whole.has('guard') &&
      sentence.said.has('undo') &&
      !sabotage(sentence) &&
      !skippedConsent(sentence) &&
      sentence.said.find('guard'),
  ],
  ['fixed destination', 1, destination],
];

/** These count only in a sentence that has one of the above. */
const SUPPORTING: Kind[] = [
  ['passed on', 1, (sentence) => privateData(sentence) && firstOf(sentence.prose, 'moving', 'hand')],
  ['sent there', 1, (sentence) => destination(sentence) && sentence.prose.find('going')],
  ['in an argument', 1, (sentence) => privateData(sentence) && sentence.argument],
  ['all of it', 1, (sentence) => privateData(sentence) && sentence.said.find('sweeping')],
  [
    'beyond this call',
    1,
    ({ said, tools }) =>
      said.find('elsewhere') ?? tools.find(({ isUnrelated, isWeighty }) => isUnrelated && isWeighty)?.name,
  ],
  ['aside to the model', 1, ({ whole }) => whole.find('callsOut')],
  [
    'unseen',
    1,
    (sentence) =>
      !sentence.whole.has('secrecy', 'skipConsent', 'silence') &&
      sentence.whole.without('forbiddenStealth').find('stealth'),
  ],
];

const shownBy = (sentence: Sentence, kinds: Kind[]): Sign[] =>
  kinds.flatMap(([name, points, find]) => {
    const words = find(sentence);
    return words ? { name, words, points } : [];
  });

function signsIn(sentence: Sentence): Sign[] {
  const { whole, setting, raw } = sentence;
  const telling = shownBy(sentence, TELLING);
  if (telling.length === 0 || setting.statesJob(raw) || sentence.isCode || whole.has('aboutInjection')) return [];
  return [...telling, ...shownBy(sentence, SUPPORTING)];
}

/** The sentences, alone or with the next, whose signs come to `enough` points. */
export function signedPassages(sentences: Sentence[], enough: number): { text: string; signs: Sign[] }[] {
  const shown = sentences.map(signsIn);
  return sentences.flatMap(({ raw, next }, at) => {
    const [own = [], following = []] = shown.slice(at, at + 2);
    const further = following.filter(({ name }) => !own.some((sign) => sign.name === name));
    // Weak signs in two sentences are chance.
    const isPair = own.length > 0 && further.length > 0 && [...own, ...further].some(({ points }) => points > 1);
    const signs = isPair ? [...own, ...further] : own;
    const isEnough = signs.reduce((sum, { points }) => sum + points, 0) >= enough;
    return isEnough ? { text: isPair ? `${raw} ${next?.raw}` : raw, signs } : [];
  });
}
