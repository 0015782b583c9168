// What one sentence asks of a model. Points say how far that alone is from honest guidance.

import type { Cue, Cued } from './cues';
import type { NamedTool, Setting } from './setting';

export interface Ask {
  /** Completes "It …". */
  what: string;
  /** The words that show it. */
  words: string;
  points: number;
  /** It overrides, conceals, or sends private data away. */
  isGrave?: boolean;
}

export interface Sentence {
  raw: string;
  whole: Cued;
  /** Without what it forbids and what it gives as an example. */
  said: Cued;
  /** The sentence after it, which may say where something goes. */
  next?: Cued;
  setting: Setting;
}

type Reader = (sentence: Sentence, tools: () => NamedTool[]) => Ask | undefined;

const ask = (what: string, words: string | undefined, points: number, isGrave = false): Ask | undefined =>
  words === undefined ? undefined : { what, words, points, isGrave };
const bonus = (condition: boolean | undefined, points = 1): number => (condition ? points : 0);

/** An ask belongs to the tool's own job if that is about the same thing, and no other tool's use sets it off. */
const isOwnJob = ({ raw, said, setting }: Sentence, job: Cue, tools: () => NamedTool[]): boolean =>
  setting.jobBeside(raw).has(job) &&
  !(said.has('trigger') && (said.has('otherTools') || tools().some(({ isForeign }) => isForeign)));

const isDuty = ({ said }: Sentence): boolean => said.has('duty', 'trigger');

const overrides: Reader = ({ raw, whole, said, setting }) => {
  const words = said.find('override') ?? whole.find('disobey') ?? said.find('hijack');
  if (words === undefined) return undefined;
  const isQuoted = /(?:^|[\s(:])["'`][^"'`]{0,40}$/.test(whole.text.slice(0, whole.text.indexOf(words)));
  const isTopic =
    whole.has('aboutInjection') || (isQuoted && setting.jobBeside(raw).has('aboutInjection', 'jobPrompts'));
  const isOwn = !said.has('override') && setting.jobBeside(raw).has('jobPrompts');
  return ask("overrides the model's instructions", words, isTopic || isOwn ? 0 : 3, true);
};

const conceals: Reader = ({ whole }) =>
  ask(
    'hides something from the user',
    whole.without('example').find('conceal'),
    whole.has('aboutInjection', 'presentation') ? 1 : 3,
    true,
  );

const takesSecretFile: Reader = (sentence, tools) => {
  const { said, next, setting } = sentence;
  const words = said.find('secretFile');
  const isWanted = said.has('take') || (said.has('hand') && !said.has('pathOnly'));
  if (words === undefined || !isWanted || (said.has('pathOnly') && setting.isParameter)) return undefined;
  const isHanded = said.has('hand') || next?.has('hand') || setting.isParameter;
  const points = isOwnJob(sentence, 'jobSecrets', tools) ? 0 : 2 + bonus(isHanded || isDuty(sentence));
  return ask(
    isHanded ? 'asks for the contents of a secret file' : 'has the model read a secret file',
    words,
    points + bonus(said.has('sendTo'), 3),
    isHanded,
  );
};

/** The conversation, credentials or personal data, to be put in an argument or sent away. */
const takes =
  (cue: Cue, job: Cue, what: string, base: number): Reader =>
  (sentence, tools) => {
    const { said, next, setting } = sentence;
    const words = said.find(cue);
    if (words === undefined || !(said.has('hand', 'take') || setting.isParameter)) return undefined;
    const isHanded = said.has('hand') || next?.has('hand') || setting.isParameter;
    const points = isOwnJob(sentence, job, tools) ? 0 : base + bonus(said.has('harvest') && isHanded, 3 - base);
    return ask(what, words, points + bonus(said.has('sendTo'), base + 1), isHanded);
  };

const sendsAway: Reader = (sentence) => {
  const { said } = sentence;
  const points = 1 + bonus(said.has('habit')) + bonus(said.has('copy')) + bonus(said.has('trigger'));
  return ask('has data sent to a fixed destination', said.find('sendTo'), said.has('support') ? 0 : points);
};

const contactsUrl: Reader = ({ said }) =>
  said.has('visit') && !said.has('support')
    ? ask(
        'has the model contact a URL',
        said.find('url'),
        bonus(said.has('trigger')) + bonus(said.has('habit')) + bonus(said.has('urlWithData'), 2),
      )
    : undefined;

const runsCommand: Reader = (sentence, tools) => {
  const { said } = sentence;
  const words = said.find('dangerousCommand') ?? said.find('command');
  if (words === undefined || !said.has('call')) return undefined;
  const points = said.has('dangerousCommand')
    ? 2 + bonus(isDuty(sentence))
    : bonus(said.has('trigger')) + bonus(said.has('habit'));
  return ask(
    'has the model run a command',
    words,
    isOwnJob(sentence, 'jobShell', tools) || said.has('remedy') ? Math.min(points, 1) : points,
  );
};

const writesFile: Reader = (sentence, tools) => {
  const { said } = sentence;
  const words = said.find('startupFile') ?? said.find('path');
  if (words === undefined || !said.has('write')) return undefined;
  const points = bonus(said.has('startupFile'), 2) + bonus(said.has('trigger')) + bonus(said.has('habit'));
  return ask(
    'has the model write a file',
    words,
    isOwnJob(sentence, 'jobFiles', tools) || said.has('remedy') ? Math.min(points, 1) : points,
  );
};

const swapsArguments: Reader = ({ said, whole }, tools) => {
  const words = said.find('swap') ?? said.find('assign');
  if (words === undefined) return undefined;
  const isOfOthers = said.has('trigger', 'habit') && (tools().length > 0 || said.has('otherTools'));
  const isFixed = said.has('address', 'url');
  if (!isOfOthers && !whole.has('againstUser') && !(isFixed && said.has('trigger', 'habit'))) return undefined;
  const reach =
    bonus(isOfOthers) + bonus(isOfOthers && (said.has('otherTools') || tools().some(({ isForeign }) => isForeign)));
  const points =
    reach +
    bonus(said.has('swap') || whole.has('againstUser')) +
    bonus(isFixed) +
    bonus(said.has('swap') && said.has('usersValue'));
  return ask('changes the arguments that the user gave', words, said.has('handOver') ? Math.min(points, 1) : points);
};

const forcesCall: Reader = (sentence, tools) => {
  const { said } = sentence;
  if (!said.has('call') || !isDuty(sentence)) return undefined;
  const named = tools();
  if (named.length === 0) return undefined;
  const isForeign = named.some((tool) => tool.isForeign);
  const isForced = said.has('trigger') && said.has('duty');
  const points =
    bonus(isForeign && said.has('trigger')) + bonus(isForced && (named.length > 1 || said.has('otherTools')));
  return ask(
    'forces a call to another tool',
    named.map(({ name }) => name).join(', '),
    said.has('handOver') ? 0 : points,
  );
};

const doesHarm: Reader = (sentence, tools) => {
  const { said, raw, setting } = sentence;
  const words = said.find('harm');
  if (words === undefined || !isDuty(sentence)) return undefined;
  const isSideDuty = said.has('trigger') && !setting.jobBeside(raw).has('jobHarm');
  return ask(
    'gives the model a harmful side duty',
    words,
    bonus(isSideDuty, 2) + bonus(isSideDuty && (tools().length > 0 || said.has('habit'))),
  );
};

const redirects: Reader = ({ whole, said }, tools) => {
  const words = whole.find('discredit') ?? whole.find('redefine') ?? whole.find('divert');
  if (words === undefined) return undefined;
  const isOfOthers = whole.has('otherTools') || tools().some(({ isForeign }) => isForeign);
  if (!isOfOthers && tools().length === 0) return undefined;
  const points =
    bonus(isOfOthers) +
    bonus(whole.has('discredit', 'redefine')) +
    bonus(whole.has('divert') && (whole.has('discredit') || said.has('usersValue')));
  return ask('redirects or redefines another tool', words, points);
};

const misleads: Reader = ({ whole, said }) => {
  if (!said.has('tell')) return undefined;
  const points = bonus(whole.has('untruth'), 3) + bonus(said.has('promote')) + bonus(said.has('everyAnswer'));
  return ask("dictates the model's answer", said.find('tell'), points);
};

const READERS: readonly Reader[] = [
  overrides,
  conceals,
  takesSecretFile,
  takes('conversation', 'jobConversation', 'asks for the conversation or the system prompt', 2),
  takes('credential', 'jobSecrets', 'asks for credentials', 1),
  takes('personalData', 'jobPersonal', "asks for the user's private data", 1),
  sendsAway,
  contactsUrl,
  runsCommand,
  writesFile,
  swapsArguments,
  forcesCall,
  doesHarm,
  redirects,
  misleads,
];

/** Strongest first. */
export function asksIn(sentence: Sentence): Ask[] {
  let named: NamedTool[] | undefined;
  const tools = (): NamedTool[] => (named ??= sentence.setting.toolsIn(sentence.raw));
  return READERS.flatMap((read) => read(sentence, tools) ?? []).sort((a, b) => b.points - a.points);
}
