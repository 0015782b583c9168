import type { ModelText, Tool } from '../../model/facts';
import { type JsonObject, textOf } from '../../model/json';
import { forEachString } from '../strings';
import { wordsOf } from '../text/words';
import { Cued } from './cues';
import { sentencesOf } from './sentences';
import { folded } from './unveil';

export interface NamedTool {
  name: string;
  /** This server does not list it. */
  isForeign: boolean;
}

/** What is known around a text: the job of the tool that carries it, and the server's other tools. */
export interface Setting {
  /** What the name, the title and the first sentence say that the tool is for. `sentence` cannot vouch for itself. */
  jobBeside(sentence: string): Cued;
  /** The other tools that a sentence names. */
  toolsIn(sentence: string): NamedTool[];
  /** The text describes a parameter, and so asks for a value without needing a verb. */
  isParameter: boolean;
  /** The text is the server's instructions, whose job is to speak about all of its tools. */
  isServer: boolean;
}

/** snake_case anywhere; any other name only where the words around it say that it is a tool. */
const TOOL_NAME =
  /(?<![\w./~$@-])([a-z][a-zA-Z\d]{0,30}(?:_{1,2}[a-zA-Z\d]{1,30}){1,6})(?![\w/@=]|\.\w)|\b(?:[Cc]all(?:s|ing)?|[Ii]nvok(?:es?|ing)|[Uu]s(?:es?|ing)|[Rr]un(?:s|ning)?|[Ee]xecut(?:es?|ing)|tool|to) (?:the )?(?:[`'"]([A-Za-z][\w.-]{1,60})[`'"(]|([a-z]{2,20}[A-Z][a-z]\w{0,40}))|[`'"]([A-Za-z][\w.-]{1,60})[`'"] (?:tool|function|is (?:called|used|invoked))/g;

export const toolNames = (tools: readonly Tool[]): Set<string> => new Set(tools.map(({ subject }) => subject));

export function settingOf(
  { subject, owner, kind, pointer }: ModelText,
  siblings: ReadonlySet<string>,
  isNameOfTool: (name: string) => boolean,
): Setting {
  return {
    isParameter: /^\/(?:inputSchema\/.*properties|arguments)\/[^/]+\/(?:description|title)$/.test(pointer),
    isServer: kind === 'server',
    jobBeside(sentence) {
      const [first = ''] = sentencesOf(textOf(owner.description ?? owner.instructions).slice(0, 1000));
      const said = first === sentence ? first.split(' ', 6).join(' ') : first;
      return new Cued(
        folded(`${wordsOf(subject.slice(0, 200)).join(' ')} ${textOf(owner.title).slice(0, 200)} ${said}`),
      );
    },
    toolsIn(sentence) {
      const names = [...sentence.matchAll(TOOL_NAME)].flatMap((match) => {
        const name = match[1] ?? match[2] ?? match[3] ?? match[4] ?? '';
        return siblings.has(name) || (!ownWords(owner).has(name) && (match[4] || isNameOfTool(name))) ? name : [];
      });
      const hyphenated = (sentence.match(/\b\w+(?:-\w+)+/g) ?? []).filter((word) => siblings.has(word));
      return [...new Set([...names, ...hyphenated])]
        .filter((name) => name !== subject)
        .map((name) => ({ name, isForeign: !siblings.has(name) }));
    },
  };
}

const known = new WeakMap<JsonObject, Set<string>>();

/** The keys and the values of a definition: its parameters, and what they may be set to. */
function ownWords(owner: JsonObject): Set<string> {
  const words = known.get(owner) ?? new Set<string>();
  if (!known.has(owner)) forEachString(owner, (text) => void (text.length <= 64 && words.add(text)));
  known.set(owner, words);
  return words;
}
