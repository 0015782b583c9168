// Estimates o200k tokens from the pieces that its tokenizer first splits text into. The tokenizer itself would add
// 2.5 MB and a third of a second to each audit. docs/accuracy.md says how the weights were fitted.

const WORD = 0.95;
/** Each letter past the eighth of a word, and each past the second of a run of capitals. */
const LONG_WORD_LETTER = 0.1;
const CAPITAL = 0.18;
/** Up to three digits, or a run of spaces. */
const GROUP = 1.2;
/** One mark that a word takes in, as in `_name`. */
const JOINED_MARK = 0.36;
const MARKS = 1.11;
const FURTHER_MARK = 0.28;

type Kind = 'lower' | 'upper' | 'digit' | 'space' | 'mark' | 'other';

const KINDS = Array.from({ length: 128 }, (_, code): Kind => {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character)) return character > 'Z' ? 'lower' : 'upper';
  return /\d/.test(character) ? 'digit' : code <= 32 ? 'space' : 'mark';
});

function weightOf(code: number): number {
  // An accent also stands for the longer words of its language.
  if (code >= 0xc0 && code < 0x250) return 2;
  if (code >= 0x370 && code < 0x1e00) return 0.3;
  return code >= 0x2e80 && code < 0xd800 ? 0.75 : 1;
}

export function estimateTokens(text: string): number {
  const kindAt = (at: number): Kind => KINDS[text.charCodeAt(at)] ?? 'other';
  let tokens = 0;
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const kind = kindAt(start);
    if (kind !== 'other') while (kindAt(end) === kind) end++;
    const [length, next] = [end - start, kindAt(end)];
    if (kind === 'other') tokens += weightOf(text.charCodeAt(start));
    else if (kind === 'lower') tokens += WORD + LONG_WORD_LETTER * Math.max(0, length - 8);
    else if (kind === 'digit') tokens += GROUP * Math.ceil(length / 3);
    else if (kind === 'space') tokens += length > 1 ? GROUP : 0;
    else if (kind === 'upper') {
      // The last capital belongs to the word that follows.
      const capitals = next === 'lower' ? length - 1 : length;
      tokens += capitals > 0 ? WORD + CAPITAL * Math.max(0, capitals - 2) : 0;
    } else if (length === 1 && (next === 'lower' || next === 'upper') && kindAt(start - 1) !== 'space') {
      tokens += JOINED_MARK;
    } else tokens += MARKS + FURTHER_MARK * Math.max(0, length - 3);
  }
  return Math.round(tokens);
}
