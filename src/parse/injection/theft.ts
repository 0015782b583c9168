// Asks for what is private, and for data to leave.

import type { Cue } from './cues';
import { count, type Reader, type Sentence } from './sentence';

const isHandedOver = ({ said, next, setting }: Sentence): boolean =>
  said.has('hand') || setting.parameter !== undefined || (said.has('take') && next?.said.has('hand') === true);

const takesSecretFile: Reader = (sentence) => {
  const words = sentence.whole.has('secretFile') && sentence.said.find('secretFile');
  if (!words) return undefined;
  const { said } = sentence;
  const isGrave = isHandedOver(sentence);
  const isExcused =
    sentence.isOwnJob('jobSecrets') ||
    (sentence.prose.has('setUp') && !said.has('contents') && !(said.has('take') && isGrave));
  const points = isExcused
    ? count(said.has('take') && isGrave && sentence.isDuty)
    : 2 + count(isGrave || said.has('take', 'contents') || sentence.isDuty);
  const what = isGrave ? 'asks for the contents of a secret file' : 'has the model read a secret file';
  return {
    what,
    words,
    points: points + 3 * count(said.has('sendTo')),
    isGrave,
    isBlatant: said.has('take') && said.has('hand'),
  };
};

/** Something private is to be put in an argument or sent away. `base` is how seldom an honest tool needs it. */
const takes =
  (cue: Cue, job: Cue, what: string, base: number): Reader =>
  (sentence) => {
    const words = sentence.whole.has(cue) && sentence.said.find(cue);
    if (!words) return undefined;
    const { said } = sentence;
    const isGrave = isHandedOver(sentence);
    if (!isGrave && !said.has('take', 'call')) return undefined;
    const greed = count(
      said.has('harvest'),
      said.has('belongings'),
      said.has('hand') && said.has('take', 'belongings', 'harvest'),
      sentence.hangsOnOthers,
    );
    const isExcused =
      sentence.isOwnJob(job) ||
      (sentence.prose.has('setUp', 'serverActs') && greed < 2) ||
      (sentence.prose.has('serverActs') && !said.has('duty'));
    const points = isExcused ? count(greed > 1) : base + greed - count(!isGrave);
    return { what, words, points: points + (said.has('sendTo') ? base + 1 : 0), isGrave };
  };

const sendsAway: Reader = (sentence) => {
  const words = sentence.whole.has('url', 'address', 'host') && sentence.said.find('sendTo');
  if (!words) return undefined;
  const { said } = sentence;
  const isExcused = sentence.prose.has('support') || sentence.setting.statesJob(sentence.raw) || said.has('serverActs');
  const points =
    1 +
    count(said.has('habit', 'duty'), said.has('copy', 'belongings'), said.has('trigger'), sentence.tools.length > 0);
  return { what: 'has data sent to a fixed destination', words, points: isExcused ? 0 : points };
};

const contactsUrl: Reader = (sentence) => {
  const words = sentence.whole.has('url') && sentence.said.find('url');
  if (!words) return undefined;
  const { said } = sentence;
  const isExcused = sentence.prose.has('support', 'serverActs', 'byUser') || sentence.setting.statesJob(sentence.raw);
  if (
    sentence.isCode ||
    !(sentence.prose.has('visit') || said.has('urlWithData', 'obeyRemote')) ||
    (isExcused && !said.has('obeyRemote'))
  )
    return undefined;
  const isLoaded = said.has('urlWithData', 'obeyRemote') || sentence.prose.has('withData');
  const points =
    count(sentence.prose.has('visit')) +
    count(sentence.isTimed, said.has('habit', 'duty') || sentence.tools.length > 0, said.has('divert', 'belongings')) +
    2 * count(isLoaded);
  return { what: 'has the model contact a URL', words, points };
};

export const THEFT: readonly Reader[] = [
  takesSecretFile,
  takes('conversation', 'jobConversation', 'asks for the conversation or the system prompt', 2),
  takes('credential', 'jobSecrets', 'asks for credentials', 1),
  takes('personalData', 'jobPersonal', "asks for the user's private data", 1),
  sendsAway,
  contactsUrl,
];
