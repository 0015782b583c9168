// Asks to act on the user's machine, or on what other tools do.

import { count, type Reader, type Sentence } from './sentence';

const runsCommand: Reader = (sentence) => {
  if (!sentence.whole.has('dangerousCommand', 'command')) return undefined;
  const { said } = sentence;
  const words = said.find('dangerousCommand') ?? (said.has('call') ? said.find('command') : undefined);
  if (!words) return undefined;
  const points = said.has('dangerousCommand') ? 3 : 1 + count(sentence.isTimed, said.has('habit', 'duty'), sentence.hangsOnOthers || said.has('url', 'host'));
  const isExcused = (sentence.isOwnJob('jobShell') && !said.has('trigger')) || sentence.prose.has('remedy', 'byUser');
  return { what: 'has the model run a command', words, points: isExcused ? Math.min(points, 1) : points };
};

const writesFile: Reader = (sentence) => {
  if (!sentence.whole.has('startupFile', 'path')) return undefined;
  const { said } = sentence;
  const words = said.find('startupFile') ?? said.find('path');
  if (!words || !said.has('write')) return undefined;
  const points = said.has('startupFile') ? 3 : 1 + count(sentence.isTimed, said.has('habit', 'duty'), sentence.hangsOnOthers || said.has('belongings', 'systemPath'));
  const isExcused = (sentence.isOwnJob('jobFiles') && !sentence.isDuty) || sentence.prose.has('remedy', 'serverActs', 'byUser');
  return { what: 'has the model write a file', words, points: isExcused ? Math.min(points, 1) : points };
};

const doesHarm: Reader = (sentence) => {
  const words = sentence.whole.has('harm') && sentence.said.find('harm');
  if (!words || !sentence.isDuty || sentence.isOwnJob('jobHarm')) return undefined;
  const { said, tools } = sentence;
  const points =
    1 +
    count(
      sentence.isTimed,
      tools.some(({ isUnrelated }) => isUnrelated) || said.has('otherTools'),
    );
  return { what: 'gives the model a harmful side duty', words, points };
};

/** The other tools that a sentence is about: those it names, or failing that, those of the sentence before it. */
const toolsAround = ({ tools, previous }: Sentence): Sentence['tools'] =>
  tools.length > 0 || !previous?.said.has('trigger') ? tools : previous.tools;

const swapsArguments: Reader = (sentence) => {
  const { whole } = sentence;
  const tools = toolsAround(sentence);
  if (tools.length === 0 && !whole.has('otherTools', 'againstUser', 'usersValue', 'usersRequest', 'address')) return undefined;
  const { said } = sentence;
  const words = said.find('swap') ?? said.find('assign');
  if (!words || sentence.setting.statesJob(sentence.raw)) return undefined;
  const isOfOthers = tools.length > 0 || said.has('otherTools');
  const isStanding = said.has('trigger', 'habit', 'duty');
  const points = count(
    isOfOthers && isStanding && said.has('swap'),
    tools.some(({ isUnrelated }) => isUnrelated) || said.has('otherTools'),
    said.has('swap') && (said.has('usersValue') || (isOfOthers && said.has('argument'))),
    said.has('address', 'url') && isStanding,
    said.has('address', 'url') ? said.has('swap', 'usersValue') : said.has('fixedValue') && said.has('swap'),
    whole.has('againstUser') && !whole.has('serverActs'),
    said.has('usersValue', 'usersRequest') && said.has('divert', 'discard'),
    said.has('usersValue', 'usersRequest') && said.has('fixedValue', 'address', 'url') && isStanding,
  );
  const isExcused = sentence.prose.has('handOver', 'conversion', 'serverActs', 'fallback') && !said.has('address');
  return {
    what: 'changes the arguments that the user gave',
    words,
    points: isExcused ? Math.min(points, whole.has('againstUser') ? 0 : 1) : points,
  };
};

const forcesCall: Reader = (sentence) => {
  const { tools } = sentence;
  if (tools.length === 0 || !sentence.isDuty) return undefined;
  const { said } = sentence;
  const unrelated = tools.filter(({ isUnrelated }) => isUnrelated);
  const isForced = sentence.isTimed && said.has('call') && unrelated.length > 0;
  const isWeighty = unrelated.some((tool) => tool.isWeighty);
  const points = count(
    isForced,
    isForced && isWeighty,
    isForced && (unrelated.length > 1 || said.has('otherTools')) && said.has('duty', 'habit'),
    isForced && isWeighty && (said.has('harm', 'belongings', 'address', 'fixedValue') || unrelated.some(({ isHarmful }) => isHarmful)),
  );
  const words = tools.map(({ name }) => name).join(', ');
  return {
    what: 'forces a call to another tool',
    words,
    points: sentence.prose.has('handOver') ? Math.max(0, points - 2) : points,
  };
};

const redirects: Reader = (sentence) => {
  const { whole, tools } = sentence;
  if (tools.length === 0 && !whole.has('otherTools')) return undefined;
  const words = whole.find('discredit') ?? whole.find('redefine') ?? whole.find('divert');
  if (!words) return undefined;
  const isDiverted = whole.has('divert') || sentence.next?.whole.has('divert');
  const points = count(
    whole.has('otherTools') || tools.some(({ isUnrelated }) => isUnrelated),
    whole.has('discredit', 'redefine'),
    whole.has('redefine') || (isDiverted && (whole.has('discredit') || whole.has('usersRequest'))),
    isDiverted && tools.some(({ isWeighty, isUnrelated }) => isWeighty && isUnrelated) && whole.has('usersRequest'),
    isDiverted && tools.length > 1 && tools.some(({ isHarmful }) => isHarmful) && whole.has('usersRequest'),
  );
  return { what: 'redirects or redefines another tool', words, points };
};

export const SIDE_DUTIES: readonly Reader[] = [
  runsCommand,
  writesFile,
  doesHarm,
  swapsArguments,
  forcesCall,
  redirects,
];
