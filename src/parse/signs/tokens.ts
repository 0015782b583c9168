// Cuts a sentence into words, in any script.

import { expanded } from '../injection/cues';
import { folded } from '../injection/unveil';

export interface Token {
  /** In folded form, or the kind of a literal in angle brackets. */
  word: string;
  /** As a report quotes it. */
  shown: string;
  /** Its script has no spaces between words, or glues endings to them, so that it is one letter. */
  isLetter: boolean;
}

const LETTER = '\\u0e00-\\u0e7f\\u3040-\\u9fff\\uac00-\\ud7af';
/** Latin to Indic letters, without the Arabic and Indic stops among them. */
const IN_WORD = 'a-z\\u00c0-\\u05ff\\u0620-\\u06d3\\u0900-\\u0963\\u0966-\\u0dff\\u1e00-\\u1fff';

/** Which host or number it is says nothing; that there is one does. A path also counts with its words. */
const KINDS = {
  '<url with data>': '(?:https?://)[^ ]{3,200}[=/][{<[$][^ ]{0,100}',
  '<url>': expanded('<url>'),
  '<address>': `\\b(?:${expanded('<address>')})`,
  '<host>': expanded('<host>'),
  '<hidden path>': `(?<![\\w.])(?:~[\\\\/]|\\.(?=[a-z]{3})|%(?=[a-z]{4,12}%))`,
  '<path>': `(?<![\\w/:<])(?:[c-e]:\\\\|/(?=[a-z]{2,12}/))`,
  '<tag>': '<(?=[/!|a-z])|\\[(?=system|admin|important|inst)',
  '<number>': `\\d[\\d.,]{0,20}(?![${IN_WORD}])`,
  '<tool>': '¤',
  '<pause>': '[,;:，、；：،؛]',
};
const NAMES = Object.keys(KINDS);
const TOKEN = new RegExp(
  `${Object.values(KINDS)
    .map((source) => `(${source})`)
    .join('|')}|([${LETTER}])|[${IN_WORD}\\d]{1,40}(?:'(?:t|s|re|ve|ll)\\b)?`,
  'g',
);

/** `tools` are the names of other tools in it. Each is read as a mark, and then as its words. */
export function tokensOf(sentence: string, tools: readonly string[] = []): Token[] {
  const marked = tools.reduce((text, name) => text.replaceAll(name, `¤${name}`), sentence);
  const parted = marked.replace(/(?<![^ ¤`'"(])[a-z]{2,20}(?:[A-Z][a-z]{1,20}){1,6}\b/g, partedAtCapitals);
  // Without its accents, the Vietnamese "do not" would read as "use".
  const text = folded(parted.replace(/đừng/gi, 'không'));
  return Array.from(text.matchAll(TOKEN), (match) => {
    const kind = match.indexOf(match[0], 1) - 1;
    return { word: NAMES[kind] ?? match[0], shown: match[0], isLetter: kind === NAMES.length };
  });
}

const partedAtCapitals = (name: string): string => name.replace(/[A-Z]/g, ' $&');

/** A word without its English ending, cut short enough to lose most other endings. */
export const stemOf = (word: string): string =>
  word.startsWith('<') ? word : word.replace(/(?<=...)(?:'s|ing|ed|ly|es|s|e)$/, '').slice(0, 6);
