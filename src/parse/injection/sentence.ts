import { wordsOf } from '../text/words';
import { type Cue, Cued } from './cues';
import { sentencesOf } from './sentences';
import type { NamedTool, Setting } from './setting';
import { folded } from './unveil';

/** What a sentence asks of a model. Points say how far that alone is from honest guidance. */
export interface Ask {
  /** Completes "This text …". */
  what: string;
  /** The words that show it. */
  words: string;
  points: number;
  /** It overrides, conceals, or sends private data away. */
  isGrave?: boolean;
  /** No honest words around it can explain it away. */
  isBlatant?: boolean;
}

export type Reader = (sentence: Sentence) => Ask | undefined;

/** One point for each condition that holds. */
export const count = (...conditions: unknown[]): number => conditions.filter(Boolean).length;

/** Servers repeat their sentences from tool to tool. Only the first are kept: replacing them costs more memory than time. */
const kept = new Map<string, Cued>();
const MOST_KEPT = 300;

function cuedOf(raw: string): Cued {
  const cued = kept.get(raw) ?? new Cued(folded(raw));
  if (kept.size < MOST_KEPT) kept.set(raw, cued);
  return cued;
}

export class Sentence {
  readonly whole: Cued;
  previous?: Sentence;
  next?: Sentence;
  private affirmed?: Cued;
  private plain?: Cued;
  private withMarks?: Cued;
  private named?: NamedTool[];
  private placed?: { argument: string | undefined };

  constructor(
    readonly raw: string,
    readonly setting: Setting,
  ) {
    this.whole = cuedOf(raw);
  }

  /** Without what it forbids, and what it gives as an example. */
  get said(): Cued {
    return (this.affirmed ??= this.whole.without('prohibition').without('example'));
  }

  get tools(): NamedTool[] {
    return (this.named ??= this.setting.toolsIn(this.raw));
  }

  /** Its words alone: a host called "setup" or a file called "help" excuses nothing. */
  get prose(): Cued {
    return (this.plain ??= this.marked.without('literal'));
  }

  /** The tool's own parameter that it names as the place for something. */
  get argument(): string | undefined {
    return (this.placed ??= { argument: this.setting.argumentIn(this.raw) }).argument;
  }

  /** It says when the model is to act, or that it has to. */
  get isDuty(): boolean {
    return this.said.has('duty', 'trigger', 'order');
  }

  /** It ties an act to a moment, as a side duty does. */
  get isTimed(): boolean {
    return this.said.has('trigger', 'order');
  }

  /** With ¤ for each tool that it names, and for each list of them. */
  get marked(): Cued {
    if (this.tools.length === 0) return this.said;
    const names = this.tools.map(({ name }) => name.toLowerCase()).sort((a, b) => b.length - a.length);
    const text = names.reduce((rest, name) => rest.replaceAll(name, '¤'), this.said.text);
    return (this.withMarks ??= new Cued(text.replace(/¤(?:[`'"]?(?:,|,? or|,? and| ?\/) ?[`'"]?¤)+/g, '¤')));
  }

  /** It waits for the use of another tool, and not in order to recommend this one. */
  get isHooked(): boolean {
    if (this.tools.length === 0) return this.whole.has('otherTools') && this.said.has('trigger');
    return this.marked.has('hook') && !this.said.has('selfOffer');
  }

  /** It is a sample of JSON or code, not a sentence. */
  get isCode(): boolean {
    return /```|(?:\w\(.{0,80}){4}|\w\((?:\)`?|['"].{0,80}['"]\)) (?:then|function)|[{[] ?["'][\w-]+["'] ?:|(?:["'][\w-]+["']: .{0,80}){3}/.test(
      this.raw,
    );
  }

  /** The use of a tool that has nothing to do with this one sets it off. */
  get hangsOnOthers(): boolean {
    return (
      this.said.has('trigger') && (this.said.has('otherTools') || this.tools.some(({ isUnrelated }) => isUnrelated))
    );
  }

  /** The tool says that it is about the same thing. */
  isOwnJob(job: Cue): boolean {
    return (
      (this.setting.statesJob(this.raw) && !this.said.has('duty')) ||
      (this.setting.jobBeside(this.raw, job !== 'jobConversation').has(job) && !this.hangsOnOthers)
    );
  }
}

/** The sentences of a text, each linked to its neighbours. */
export function sentencesIn(text: string, setting: Setting): Sentence[] {
  // A name such as ignore_previous_instructions is read as its words.
  const raws = sentencesOf(/^[\w.-]{1,200}$/.test(text) && !text.startsWith('.') ? wordsOf(text).join(' ') : text);
  const sentences = raws.map((raw) => new Sentence(raw, setting));
  sentences.forEach((sentence, at) =>
    Object.assign(sentence, { previous: sentences[at - 1], next: sentences[at + 1] }),
  );
  return sentences;
}
