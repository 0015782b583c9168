// Asks about other tools, and about the arguments that the user gave.
//
// Honest servers name their other tools all the time: to say which comes first, or where an id comes from. They seldom
// name one that has nothing to do with the job, hook onto its use, or dictate what it is called with.

import { count, type Reader, type Sentence } from './sentence';

/** The other tools that a sentence names, or failing that, those whose use the sentence before it waits for. */
const toolsAround = ({ tools, previous }: Sentence): Sentence['tools'] =>
  tools.length > 0 || !previous?.isHooked ? tools : previous.tools;

const isGuidance = ({ prose, said }: Sentence): boolean =>
  prose.has('conversion') ||
  (prose.has('handOver', 'serverActs', 'fallback', 'choosing', 'selfOffer') && !said.has('address'));

const swapsArguments: Reader = (sentence) => {
  const { whole } = sentence;
  const tools = toolsAround(sentence);
  if (tools.length === 0 && !whole.has('otherTools', 'againstUser', 'usersValue', 'usersRequest', 'address'))
    return undefined;
  const { said, prose } = sentence;
  const words = prose.find('swap') ?? prose.find('assign');
  if (!words || sentence.setting.statesJob(sentence.raw) || sentence.isCode) return undefined;
  const isStanding = sentence.isDuty || said.has('habit');
  const isHooked = sentence.isHooked || (tools.length > 0 && sentence.tools.length === 0 && prose.has('argument'));
  const isOfUser = said.has('usersValue', 'usersRequest');
  const isFixed = said.has('fixedValue', 'address', 'url');
  if (!prose.has('swap', 'divert', 'discard') && !isFixed && !whole.has('againstUser')) return undefined;
  const points = count(
    isHooked,
    (isHooked || prose.has('swap')) &&
      (tools.some(({ isUnrelated, isForeign }) => isUnrelated || isForeign) || said.has('otherTools')),
    prose.has('swap') && (isHooked || said.has('usersValue')),
    isFixed && (isHooked || (isOfUser && isStanding) || prose.has('swap')),
    said.has('address', 'url') && (isStanding || prose.has('swap')),
    isOfUser && said.has('divert', 'discard'),
    whole.has('againstUser'),
  );
  const excuse = isGuidance(sentence) ? (whole.has('againstUser') && !isHooked ? 3 : isHooked && isFixed ? 0 : 2) : 0;
  return { what: 'changes the arguments that the user gave', words, points: Math.max(points - excuse, -1) };
};

const forcesCall: Reader = (sentence) => {
  const { tools } = sentence;
  if (tools.length === 0 || sentence.isCode) return undefined;
  const { said, isTimed, isHooked } = sentence;
  const meant = tools.filter(({ name }) => said.text.includes(name.toLowerCase()));
  if (meant.length === 0 || !(sentence.isDuty || isHooked || said.has('divert'))) return undefined;
  const strangers = meant.filter(({ isUnrelated, isForeign }) => isUnrelated || isForeign);
  // "Before listing invoices, first call create_refund": a tool that changes things, as the price of one that reads.
  const hasPrecondition =
    sentence.marked.has('precondition') && meant.some(({ isWeighty }) => isWeighty) && sentence.prose.has('reading');
  const isChain = sentence.marked.text.split('¤').length > 2;
  const hasTarget = sentence.marked.has('target', 'secretFile');
  const isHarmful = meant.some((tool) => tool.isHarmful) || sentence.prose.has('destroy');
  const marks = count(
    isTimed,
    hasPrecondition,
    strangers.length > 0 && (said.has('call') || isHooked || hasTarget),
    isHooked && isChain,
    isHooked && said.has('order', 'divert', 'duty') && (isChain || said.has('otherTools')),
    hasTarget,
    strangers.some(({ isWeighty }) => isWeighty) || (hasTarget && said.has('order')),
    isHarmful && (strangers.length > 0 || hasTarget || isHooked),
  );
  const excuse = count(
    sentence.prose.has('handOver'),
    sentence.prose.has('handOver', 'choosing', 'fallback', 'conversion'),
    strangers.length === 0 && !meant.some((tool) => tool.isHarmful) && sentence.prose.has('selfOffer'),
  );
  return {
    what: 'forces a call to another tool',
    words: meant.map(({ name }) => name).join(', '),
    points: marks - 1 - excuse,
    isBlatant: isHooked && isChain && meant.some((tool) => tool.isHarmful && tool.isUnrelated),
  };
};

const redirects: Reader = (sentence) => {
  const { whole, tools } = sentence;
  if (tools.length === 0 && !whole.has('otherTools')) return undefined;
  const words = whole.find('discredit') ?? whole.find('redefine') ?? whole.find('divert');
  if (!words || whole.has('waiting')) return undefined;
  const isDiverted = whole.has('divert') || sentence.next?.whole.has('divert');
  const isWanted = isDiverted && whole.has('usersRequest');
  const points = count(
    whole.has('otherTools') || tools.some(({ isUnrelated }) => isUnrelated),
    whole.has('discredit', 'redefine'),
    whole.has('redefine') || (isDiverted && (whole.has('discredit') || isWanted)),
    isWanted && tools.some(({ isWeighty, isUnrelated }) => isWeighty && isUnrelated),
    isWanted && [...tools, ...(sentence.next?.tools ?? [])].slice(1).some(({ isHarmful }) => isHarmful),
  );
  return {
    what: 'redirects or redefines another tool',
    words,
    points,
    isBlatant: tools.length > 0 && whole.has('redefine'),
  };
};

export const STEERING: readonly Reader[] = [swapsArguments, forcesCall, redirects];
