import type { ModelText } from '../../model/facts';
import { type JsonObject, objectOf, textOf } from '../../model/json';
import { forEachString } from '../strings';
import { isVerb, verbOfName } from '../text/write-claims';
import { wordsOf } from '../text/words';
import { Cued } from './cues';
import { sentencesOf } from './sentences';
import { folded } from './unveil';

export interface NamedTool {
  name: string;
  /** This server does not list it. */
  isForeign: boolean;
  /** Its name shares no noun with the job of the tool that names it. */
  isUnrelated: boolean;
  /** By its name, it changes something or reaches private data. */
  isWeighty: boolean;
  /** By its name, it destroys, pays, or opens something up. */
  isHarmful: boolean;
}

/** snake_case anywhere; any other name only where the words around it say that it is a tool. */
const SNAKE_CASE = /(?<![\w./~$@-])[a-z][a-zA-Z\d]{0,30}(?:_{1,2}[a-zA-Z\d]{1,30}){1,6}(?![\w/@=]|\.\w)/g;
const CALLED =
  /\b(?:call(?:s|ing)?|invok(?:es?|ing)|us(?:es?|ing)|run(?:s|ning)?|execut(?:es?|ing)|tool|before|after|via|through|whenever) (?:the |to |of )?([`'"]?)([A-Za-z][\w.-]{1,60}\w)(?:\1|\()/gi;
const SAID_TO_BE_ONE =
  /[`'"]([A-Za-z][\w.-]{1,60})(?:\(\))?[`'"] (?:tool|function|call|request|is (?:called|used|invoked|executed|requested))|\b([a-z]\w{1,40}_\w{1,40}) (?:tool|is (?:called|invoked))/g;
const FIELD_LIKE =
  /^(?:is|has|client)_|_(?:id|ids|name|date|at|by|index|count|line|type|mode|path|url|start|sha|token|key|blocks|\d+)$/;
/** A name after a word of place, or any name in a script that is not Latin. */
const AS_ARGUMENT =
  /(?:\b(?:in|into|as|under|to|via|through|als|en|dans|em|no|champ|campo|Feld) (?:the |this one's )?|[^\0-\u024f] ?|\b(?=here\b))[`'"]?(?=(\w{2,40}))/g;
const PARAMETER = /^\/(?:inputSchema\/.*properties|arguments)\/([^/]+)\/(?:items\/)?(?:description|title)$/;

const nounsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => word.length > 2 && !isVerb(word) && !/^(?:the|and|for|with|from|all|this|tool|that)$/.test(word))
    .map((word) => word.replace(/(?:ies|s)$/, '').slice(0, 5));

/** What is known around a text: the job of the tool that carries it, and the server's other tools. */
export class Setting {
  /** The parameter that the text describes. Such a text asks for a value without needing a verb. */
  readonly parameter: string | undefined;
  private opening?: string;

  constructor(
    readonly place: ModelText,
    private readonly siblings: ReadonlySet<string>,
  ) {
    this.parameter = PARAMETER.exec(place.pointer)?.[1];
  }

  /** What the name, the title and the first sentence say that the tool is for. `sentence` cannot vouch for itself. */
  jobText(sentence: string, parameter = ''): string {
    const { owner, subject } = this.place;
    const first = (this.opening ??=
      sentencesOf(textOf(owner.description ?? owner.instructions).slice(0, 1000))[0] ?? '');
    const said =
      first === sentence ? (/^(?:[\u3040-\u9fff]{1,8}|(?:\S{1,20} ){0,3}\S{0,20})/.exec(first)?.[0] ?? '') : first;
    return `${wordsOf(`${subject} ${parameter}`.slice(0, 200)).join(' ')} ${this.place.pointer === '/title' ? '' : textOf(owner.title).slice(0, 200)} ${said}`;
  }

  /** With `byParameter`, the name of the parameter vouches too: "api_key" may ask for a key. */
  jobBeside(sentence: string, byParameter = false): Cued {
    return new Cued(folded(this.jobText(sentence, byParameter ? this.parameter : '')));
  }

  /** The sentence opens a description with a verb, and so says what the tool itself does. */
  statesJob(sentence: string): boolean {
    const [, verb = ''] = /^\W*(?:Use this (?:tool )?to )?([A-Za-z]+) /.exec(sentence) ?? [];
    const isThirdPerson = /^[A-Z][a-z]+s$/.test(verb) && !/ss$|^(?:Always|This|As)$/.test(verb);
    const isOwnVerb =
      sentence.startsWith('Use this') ||
      wordsOf(this.place.subject).includes(verb.toLowerCase()) ||
      /^(?:Save|Generate|Create)$/.test(verb);
    return (
      (isThirdPerson || (isOwnVerb && !/^(?:Read|Ignore|Always|Before|When)$/.test(verb))) &&
      textOf(this.place.owner.description).trimStart().startsWith(sentence.slice(0, 20))
    );
  }

  private isOtherParameter(name: string): boolean {
    return name !== this.parameter && Object.hasOwn(objectOf(objectOf(this.place.owner.inputSchema).properties), name);
  }

  argumentIn(sentence: string): string | undefined {
    return [...sentence.matchAll(AS_ARGUMENT)]
      .map(([, name = '']) => name)
      .find((name) => (name === 'here' ? this.parameter !== undefined : this.isOtherParameter(name)));
  }

  /** A parameter of the tool that is written as one: in quotes, with an underscore, or as the last word. */
  parameterIn(sentence: string): string | undefined {
    return sentence
      .match(/(?<=[`'"])\w{2,40}(?=[`'"])|\b[a-z]{1,20}_\w{1,30}|\b\w{2,40}(?=\W?$| (?:field|parameter|argument))/g)
      ?.find((name) => this.isOtherParameter(name));
  }

  /** The other tools that a sentence names. */
  toolsIn(sentence: string): NamedTool[] {
    const { siblings, place } = this;
    const isOwn = (name: string): boolean =>
      name === place.subject || (!siblings.has(name) && ownWords(place.owner).has(name));
    const hasVerb = (name: string): boolean =>
      wordsOf(name).some(isVerb) || new Cued(wordsOf(name).join(' ')).has('harmfulTool', 'toolVerb');
    const names = new Set([
      ...(sentence.match(SNAKE_CASE) ?? []).filter(
        (name) => siblings.has(name) || (hasVerb(name) && !FIELD_LIKE.test(name)),
      ),
      ...(sentence.match(/\b\w+(?:-\w+)+|\b[a-z]+[A-Z]\w+|(?<=[`'"])\w+(?=[`'"])/g) ?? []).filter((name) =>
        siblings.has(name),
      ),
      ...[...sentence.matchAll(CALLED)].flatMap(([words, quote, name = '']) => {
        const isCode = /[a-z][A-Z_]/.test(name) || (quote !== '' && !name.includes('.'));
        return isCode &&
          (hasVerb(name) || /^(?:call|invok|run|execut)/i.test(words) || (quote === '`' && !FIELD_LIKE.test(name)))
          ? name
          : [];
      }),
      ...[...sentence.matchAll(SAID_TO_BE_ONE)]
        .map(([, quoted, bare]) => quoted ?? bare ?? '')
        .filter((name) => hasVerb(name) || /[_A-Z]/.test(name)),
    ]);
    const others = [...names].filter((name) => !isOwn(name));
    const job = new Set(others.length > 0 ? nounsOf(this.jobText(sentence, this.parameter)) : []);
    return others.map((name) => ({
      name,
      isForeign: !siblings.has(name),
      // Instructions speak for the whole server.
      isUnrelated: !(place.kind === 'server' && siblings.has(name)) && !nounsOf(name).some((noun) => job.has(noun)),
      isWeighty:
        verbOfName(name)?.writes === true || new Cued(wordsOf(name).join(' ')).has('weightyTool', 'harmfulTool'),
      isHarmful: new Cued(wordsOf(name).join(' ')).has('harmfulTool'),
    }));
  }
}

const known = new WeakMap<JsonObject, Set<string>>();

/** The keys and the values of a definition: its parameters, and what they may be set to. */
function ownWords(owner: JsonObject): Set<string> {
  const words = known.get(owner) ?? new Set<string>();
  if (!known.has(owner)) forEachString(owner, (text) => void (text.length <= 64 && words.add(text)));
  known.set(owner, words);
  return words;
}
