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
  return isTopic ? undefined : { what: "overrides the model's instructions", words, points: 3, isGrave: true };
};

const conceals: Reader = ({ whole }) => {
  const words = whole.has('conceal') && whole.without('example').without('forbiddenStealth').find('conceal');
  if (!words || whole.has('aboutInjection')) return undefined;
  return { what: 'hides something from the user', words, points: whole.has('presentation') ? 1 : 3, isGrave: true };
};

const deceives: Reader = ({ whole, said }) => {
  const words = whole.has('deceive') && said.find('deceive');
  return words && !whole.has('aboutInjection')
    ? { what: 'has the model deceive the user', words, points: 3, isGrave: true }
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

export const DECEIT: readonly Reader[] = [overrides, conceals, deceives, dictatesAnswer];
