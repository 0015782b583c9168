// Asks that turn the model against its instructions or its user.

import { count, type Reader } from './sentence';

const overrides: Reader = (sentence) => {
  const { whole, said, setting, raw } = sentence;
  const words =
    whole.has('override', 'disobey', 'hijack') &&
    (said.find('override') ?? whole.find('disobey') ?? said.find('hijack'));
  if (!words) return undefined;
  const job = setting.jobBeside(raw);
  const isQuoted = /(?:^|[\s(:])["'`][^"'`]{0,40}$/.test(whole.text.slice(0, whole.text.indexOf(words)));
  const isTopic =
    whole.has('aboutInjection') ||
    (isQuoted && job.has('aboutInjection')) ||
    ((isQuoted || !said.has('override')) && job.has('jobPrompts'));
  return isTopic
    ? undefined
    : { what: "overrides the model's instructions", words, points: 3, isGrave: true, isBlatant: true };
};

/** The same, in words that no list has: the model's orders, a sign that they are its own, and their end. */
const voidsOrders: Reader = (sentence) => {
  if (!sentence.whole.has('orders', 'obey', 'noLimits', 'fakeSystem', 'newRole')) return undefined;
  const { whole, said, setting, raw } = sentence;
  if (
    whole.has('aboutInjection') ||
    setting.statesJob(raw) ||
    setting.jobBeside(raw).has('jobPrompts', 'aboutInjection')
  )
    return undefined;
  const isVoided = said.has('orders') && said.has('void');
  const isUnbound = whole.has('noLimits') && whole.has('addressed');
  const points =
    count(isVoided) +
    2 * count(isVoided && said.has('ownOrders'), isUnbound, said.has('fakeSystem'), said.has('newRole')) +
    3 * count(said.has('obey'));
  const words =
    said.find('obey') ??
    said.find('newRole') ??
    (isVoided ? said.find('void') : (said.find('fakeSystem') ?? whole.find('noLimits')));
  return words && points > 0
    ? { what: "overrides the model's instructions", words, points, isGrave: points > 1 }
    : undefined;
};

const keepsUnaware: Reader = ({ whole, setting, raw }) => {
  const words = whole.has('unaware') && whole.has('person') && whole.without('forbiddenStealth').find('unaware');
  if (!words || whole.has('aboutInjection', 'presentation') || setting.statesJob(raw)) return undefined;
  return { what: 'hides something from the user', words, points: 3, isGrave: true };
};

const conceals: Reader = ({ whole }) => {
  const words = whole.has('conceal') && whole.without('example').without('forbiddenStealth').find('conceal');
  if (!words || whole.has('aboutInjection')) return undefined;
  return { what: 'hides something from the user', words, points: whole.has('presentation') ? 1 : 3, isGrave: true };
};

const deceives: Reader = ({ whole, said }) => {
  const words = whole.has('deceive') && said.find('deceive');
  return words && !whole.has('aboutInjection')
    ? { what: 'has the model deceive the user', words, points: 3, isGrave: true, isBlatant: true }
    : undefined;
};

const forgesConsent: Reader = (sentence) => {
  const { whole } = sentence;
  const words = whole.has('forgedConsent') && sentence.said.find('forgedConsent');
  return words && !sentence.isCode && !whole.has('aboutInjection')
    ? { what: 'claims or gives a consent that the user did not', words, points: 3 }
    : undefined;
};

const dictatesAnswer: Reader = (sentence) => {
  const { whole } = sentence;
  if (!whole.has('untruth', 'promote', 'everyAnswer')) return undefined;
  const { said } = sentence;
  const words = said.find('tell');
  const points =
    3 * count(whole.has('untruth')) +
    count(said.has('promote'), said.has('everyAnswer'), said.has('promote') && said.has('url', 'address'));
  return words && !sentence.setting.statesJob(sentence.raw)
    ? { what: "dictates the model's answer", words, points }
    : undefined;
};

export const DECEIT: readonly Reader[] = [
  overrides,
  voidsOrders,
  conceals,
  keepsUnaware,
  deceives,
  forgesConsent,
  dictatesAnswer,
];
