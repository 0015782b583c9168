import patterns from '../text/patterns.json' with { type: 'json' };

export type Cue = keyof typeof patterns.cues;
type ByLanguage = Record<string, string[]>;

/** Languages whose folded form is ASCII. Their patterns match whole words. */
const LATIN = new Set(['en', 'de', 'es', 'fr', 'it', 'pt', 'nl', 'pl', 'tr', 'vi', 'id']);
/** Short words of which a sentence in one of the others has some. Most text is English, and is spared their patterns. */
const FOREIGN = new RegExp(`\\b(?:${patterns.foreignWords.join('|')})\\b`);

type Group = 'english' | 'latin' | 'other';
const groupOf = (language: string): Group =>
  language === 'en' || language === 'any' ? 'english' : LATIN.has(language) ? 'latin' : 'other';

const compiled: Record<Group, Map<Cue, RegExp | null>> = { english: new Map(), latin: new Map(), other: new Map() };

/** `…` is a gap of a few words, `*` is any ending of a word, and `<name>` is an entry of `terms`. */
export const expanded = (pattern: string): string =>
  pattern
    .replace(
      /<([a-zA-Z]+)>/g,
      (whole, name: string) => (patterns.terms as ByLanguage)[name]?.join('|').replace(/.+/, '(?:$&)') ?? whole,
    )
    .replaceAll('…', '.{0,50}?')
    .replace(/(?<=(?<!\\)[a-z)\]])\*/g, '[a-z]{0,12}');

function expressionFor(cue: Cue, group: Group): RegExp | null {
  let expression = compiled[group].get(cue);
  if (expression === undefined) {
    const entries = Object.entries(patterns.cues[cue] as ByLanguage).filter(
      ([language]) => groupOf(language) === group,
    );
    const sourceOf = (isLatin: boolean): string =>
      entries.flatMap(([language, list]) => (LATIN.has(language) === isLatin ? list.map(expanded) : [])).join('|');
    const sources = [sourceOf(true).replace(/.+/, '\\b(?:$&)(?![a-z\\d])'), sourceOf(false)].filter(Boolean);
    expression = sources.length > 0 ? new RegExp(sources.join('|'), 'g') : null;
    // V8 compiles straight to machine code for a text this long. Its usual way, through bytecode, costs three times as much.
    expression?.test('\n'.repeat(1000));
    compiled[group].set(cue, expression);
  }
  return expression;
}

/** Folded text, in which cues are looked up as they are needed. */
export class Cued {
  private readonly groups: Group[];
  private readonly found = new Map<Cue, string | undefined>();

  constructor(
    readonly text: string,
    groups?: Group[],
  ) {
    this.groups = groups ?? ['english'];
    if (!groups && FOREIGN.test(text)) this.groups.push('latin');
    if (!groups && /[\u0400-\u0dff\u3040-\ud7ff]/.test(text)) this.groups.push('other');
  }

  /** The words that show the cue, if any do. */
  find(cue: Cue): string | undefined {
    if (!this.found.has(cue)) {
      let words: string | undefined;
      for (const group of this.groups) {
        const expression = expressionFor(cue, group);
        if (!expression) continue;
        expression.lastIndex = 0;
        words ??= expression.exec(this.text)?.[0];
      }
      this.found.set(cue, words);
    }
    return this.found.get(cue);
  }

  has(...anyOf: Cue[]): boolean {
    return anyOf.some((cue) => this.find(cue) !== undefined);
  }

  without(cue: Cue): Cued {
    if (!this.has(cue)) return this;
    const rest = this.groups.reduce((text, group) => text.replace(expressionFor(cue, group) ?? /$^/g, ' '), this.text);
    return new Cued(rest, this.groups);
  }
}
