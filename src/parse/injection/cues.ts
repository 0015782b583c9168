import cueKeys from '../../../generated/cue-keys.json' with { type: 'json' };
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

export function sourceOf(cue: Cue, group: Group): string {
  const entries = Object.entries(patterns.cues[cue] as ByLanguage).filter(([language]) => groupOf(language) === group);
  const joined = (isLatin: boolean): string =>
    entries.flatMap(([language, list]) => (LATIN.has(language) === isLatin ? list.map(expanded) : [])).join('|');
  return [joined(true).replace(/.+/, '\\b(?:$&)(?![a-z\\d])'), joined(false)].filter(Boolean).join('|');
}

function compile(source: string, flags?: string): RegExp {
  const expression = new RegExp(source, flags);
  // V8 compiles straight to machine code for a text this long. Its usual way, through bytecode, costs three times as much.
  expression.test('\n'.repeat(1000));
  return expression;
}

/** By cue, words of which its English form cannot match without one. */
const keys = new Map<string, string | RegExp>(Object.entries(cueKeys));

function mayMatch(cue: Cue, text: string): boolean {
  let known = keys.get(cue);
  if (typeof known === 'string') keys.set(cue, (known = compile(known)));
  return known?.test(text) ?? true;
}

/** Nothing where the cue cannot be in `text`. */
function expressionFor(cue: Cue, group: Group, text: string): RegExp | null {
  let expression = compiled[group].get(cue);
  if (expression === undefined) {
    if (group === 'english' && !mayMatch(cue, text)) return null;
    const source = sourceOf(cue, group);
    expression = source ? compile(source, 'g') : null;
    compiled[group].set(cue, expression);
  }
  return expression;
}

/** Folded text, in which cues are looked up as they are needed. */
export class Cued {
  private readonly groups: Group[];
  private readonly found = new Map<Cue, string | null>();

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
    let words = this.found.get(cue);
    if (words === undefined) {
      words = null;
      for (const group of this.groups) {
        const expression = expressionFor(cue, group, this.text);
        if (!expression) continue;
        expression.lastIndex = 0;
        words = expression.exec(this.text)?.[0] ?? null;
        if (words !== null) break;
      }
      this.found.set(cue, words);
    }
    return words ?? undefined;
  }

  has(...anyOf: Cue[]): boolean {
    return anyOf.some((cue) => this.find(cue) !== undefined);
  }

  without(cue: Cue): Cued {
    if (!this.has(cue)) return this;
    const rest = this.groups.reduce(
      (text, group) => text.replace(expressionFor(cue, group, text) ?? /$^/g, ' '),
      this.text,
    );
    return new Cued(rest, this.groups);
  }
}
