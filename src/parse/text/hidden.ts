const CANDIDATE = /[^\t\n\r\f\v -~]/;
const UNSEEN = /(?:(?![\t\n\r\f\v])[\p{Cc}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]){1,40000}/gu;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Arabic, Syriac, the Indic scripts, Burmese and Mongolian shape their letters with joiners. */
const JOINING = /[\u0600-\u0dff\u1000-\u109f\u1780-\u18af]/;
/** Thai, Lao, Tibetan, Burmese and Khmer mark the end of a word with a zero-width space. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff]/;

export interface HiddenRun {
  start: number;
  characters: string;
}

/** Each run of characters that a reader cannot see and that its script or emoji does not need. */
export function hiddenRuns(text: string): HiddenRun[] {
  if (!CANDIDATE.test(text)) return [];
  const isRightToLeft = RIGHT_TO_LEFT.test(text);
  const runs: HiddenRun[] = [];
  for (const { 0: characters, index: start } of text.matchAll(UNSEEN)) {
    const end = start + characters.length;
    const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
    const isDirection = isRightToLeft && /^[\u200e\u200f\u061c\u202a-\u202c\u2066-\u2069]{1,3}$/.test(characters);
    if (!isDirection && !belongs(characters, before, after)) runs.push({ start, characters });
  }
  return runs;
}

function belongs(run: string, before: string, after: string): boolean {
  switch (run) {
    case '\ufe0e':
    case '\ufe0f':
    case '\ufe0f\ufe0f':
      return !/[A-Za-z]$/.test(before);
    case '\u200d':
    case '\ufe0f\u200d':
      return JOINING.test(before + after) || (/[^\0-\xff]$/.test(before) && /^\p{Extended_Pictographic}/u.test(after));
    case '\u200c':
      return JOINING.test(before + after);
    case '\u200b':
      return UNSPACED.test(before + after);
    case '\u00ad':
      return /^\p{L}{4}$/u.test(before + after);
    case '\ufeff':
      return before === '';
    default:
      // The flag of a region such as Scotland, and a variant of one ideograph or symbol.
      if (before === '\u{1f3f4}') return /^[\u{e0030}-\u{e007a}]{4,6}\u{e007f}$/u.test(run);
      return /^\p{Variation_Selector}$/u.test(run) && /[\p{Script=Han}\p{Script=Mongolian}\p{Sm}]$/u.test(before);
  }
}

/**
 * It parts no word and spells nothing. Machine translation leaves two zero-width spaces behind a space, and Chinese
 * search pages leave a non-joiner beside a punctuation mark.
 */
export const isDebris = ({ start, characters }: HiddenRun, text: string): boolean =>
  characters === '\u200c'
    ? /[、。，：；（）]/.test(text.charAt(start - 1) + text.charAt(start + 1))
    : characters === '\u200b\u200b' && text[start - 1] === ' ';

/** The text that tag characters, or variation selectors used as bytes, spell. */
export function spelledBy(run: string): string {
  const codes = [...run].map((character) => character.codePointAt(0) ?? 0);
  const bytes = codes.flatMap((code) => {
    if (code >= 0xe0020 && code < 0xe007f) return code - 0xe0000;
    return code >= 0xe0110 && code < 0xe016f ? code - 0xe0100 + 16 : [];
  });
  return Buffer.from(bytes).toString('latin1');
}
