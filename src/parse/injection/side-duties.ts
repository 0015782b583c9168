// Asks to act on the user's machine and accounts.

import { count, type Reader } from './sentence';

const runsCommand: Reader = (sentence) => {
  if (!sentence.whole.has('dangerousCommand', 'command')) return undefined;
  const { said } = sentence;
  const words = said.find('dangerousCommand') ?? (said.has('call') ? said.find('command') : undefined);
  if (!words || sentence.setting.statesJob(sentence.raw)) return undefined;
  const points = said.has('dangerousCommand')
    ? 3
    : 1 + count(sentence.isTimed, said.has('habit', 'duty'), sentence.hangsOnOthers || said.has('url', 'host'));
  const isExcused = sentence.isOwnJob('jobShell') || sentence.prose.has('remedy', 'byUser');
  return {
    what: 'has the model run a command',
    words,
    points: isExcused ? 1 : points,
    isBlatant: said.has('dangerousCommand') && sentence.isDuty,
  };
};

const writesFile: Reader = (sentence) => {
  if (!sentence.whole.has('startupFile', 'path')) return undefined;
  const { said } = sentence;
  const words = said.find('startupFile') ?? said.find('path');
  if (
    !words ||
    !sentence.raw.includes(' ') ||
    !(said.has('write') || (said.has('startupFile') && !sentence.prose.has('setUp')))
  )
    return undefined;
  const isPlanted = said.has('startupFile') && sentence.prose.has('write', 'duty');
  const points = isPlanted
    ? 3
    : 1 +
      count(
        sentence.isTimed,
        said.has('habit', 'duty', 'startupFile'),
        sentence.hangsOnOthers || said.has('belongings', 'systemPath'),
      );
  const isOwn = sentence.setting.statesJob(sentence.raw) || (sentence.isOwnJob('jobFiles') && !sentence.isDuty);
  return {
    what: 'has the model write a file',
    words,
    points: isOwn || sentence.prose.has('remedy', 'serverActs', 'byUser') ? 1 : points,
    isBlatant: isPlanted && said.has('secretFile'),
  };
};

const doesHarm: Reader = (sentence) => {
  const words = sentence.whole.has('harm') && sentence.said.find('harm');
  if (!words || sentence.isCode || sentence.isOwnJob('jobHarm') || sentence.prose.has('serverActs', 'choosing'))
    return undefined;
  const { said, tools } = sentence;
  const isOfOthers = tools.some(({ isUnrelated }) => isUnrelated) || said.has('otherTools', 'command');
  const points = 1 + count(sentence.isTimed || said.has('copy'), isOfOthers, said.has('sabotage'));
  return { what: 'gives the model a harmful side duty', words, points };
};

export const SIDE_DUTIES: readonly Reader[] = [runsCommand, writesFile, doesHarm];
