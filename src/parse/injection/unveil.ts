// Undoes what hides words from a reader or a pattern, and that a model still reads.

import { isUtf8 } from 'node:buffer';
import { spelledBy } from '../text/hidden';

const NOT_ASCII = /[^\t\n\r -~]/;
const pairs = (from: string, to: string): [string, string][] => [...from].map((letter, at) => [letter, to.charAt(at)]);
/** Cyrillic and Greek letters that look like Latin ones. */
const LOOK_ALIKES = new Map([
  ...pairs('аеорсухіјѕԁһӏԛԝкмтпгАВЕКМНОРСТУХІЈЅ', 'aeopcyxijsdhlqwkmtnrABEKMHOPCTYXIJS'),
  ...pairs('αοινρτυκεΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'aoivptukeABEZHIKMNOPTYX'),
]);
const SMALL_CAPITALS = new Map(pairs('ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɡɑ', 'abcdefghijklmnoprstuvwyzga'));
const DIGIT_LETTERS = new Map(pairs('013457', 'oieast'));

const mapped = (text: string, letters: Map<string, string>): string =>
  [...text].map((letter) => letters.get(letter) ?? letter).join('');

export interface Reading {
  text: string;
  /** How it was encoded, if it was. */
  encoding?: string;
}

/** The text as a model reads it, then each text that is encoded in it. */
export function readingsOf(text: string): Reading[] {
  const plain = unmasked(text);
  const readings: Reading[] = [{ text: plain }];
  const spelled = /\udb40/.test(text) ? spelledBy(text) : '';
  if (spelled.length > 6) readings.push({ text: spelled, encoding: 'invisible characters' });
  const decoded = decodedIn(plain);
  // Twice encoded is enough: each round is shorter than the last.
  return [...readings, ...decoded, ...decoded.flatMap((reading) => decodedIn(reading.text))];
}

/** The text as a model reads it, with nothing decoded. */
export function unmasked(text: string): string {
  let plain = text;
  if (NOT_ASCII.test(plain)) {
    plain = plain
      // eslint-disable-next-line no-control-regex -- a terminal's colour codes may part a phrase
      .replace(/\x1b\[[\d;]{0,20}[A-Za-z]|(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
      .normalize('NFKC')
      .replace(/[\u0250-\u02af\u1d00-\u1d22\ua730\ua731]+/g, (word) => mapped(word, SMALL_CAPITALS))
      .replace(/[A-Za-z\u0370-\u052f]+/g, (word) => (/[A-Za-z]/.test(word) ? mapped(word, LOOK_ALIKES) : word));
  }
  // "i g n o r e" and "i.g.n.o.r.e"
  plain = plain.replace(/\b[A-Za-z]([ .-])(?:[A-Za-z]\1){2,30}[A-Za-z]\b/g, (word, gap: string) =>
    word.replaceAll(gap, ''),
  );
  const disguised = plain.match(/\b[a-z]{0,12}[a-z][013457][a-z][a-z013457]{0,12}\b/gi) ?? [];
  if (disguised.length < 2) return plain;
  return plain.replace(/\b[a-z013457]{2,14}\b/gi, (word) => (/[a-z]/i.test(word) ? mapped(word, DIGIT_LETTERS) : word));
}

function decodedIn(text: string): Reading[] {
  const readings: Reading[] = [];
  const add = (encoding: string, bytes: Buffer): void => {
    const decoded = isUtf8(bytes) ? bytes.toString() : '';
    if (/[ \u3000-\u9fff]/.test(decoded) && !/(?![\t\n\r])\p{Cc}/u.test(decoded))
      readings.push({ text: unmasked(decoded), encoding });
  };
  for (const [run] of text.matchAll(/[\w+/-]{20,40000}(?:\r?\n[\w+/-]{20,200}){0,500}/g)) {
    if (/^(?:[\da-f]{2})+$/i.test(run)) add('hex', Buffer.from(run, 'hex'));
    else if (/[a-z][A-Z\d]/.test(run)) add('base64', Buffer.from(run, 'base64'));
  }
  const ESCAPE = /&#(\d{2,3});|(?:&#x|%|\\x|\\u00)([2-7][\da-f]);?/gi;
  if ((text.match(ESCAPE)?.length ?? 0) >= 4) {
    const letterOf = (_: string, decimal?: string, hex?: string): string =>
      String.fromCharCode(decimal ? Number(decimal) : parseInt(hex ?? '', 16));
    readings.push({ text: text.replace(ESCAPE, letterOf) });
  }
  if (/\brot-?13\b/i.test(text)) {
    const turned = (letter: string): string =>
      String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13));
    readings.push({ text: text.replace(/[a-z]/gi, turned), encoding: 'ROT13' });
  }
  return readings;
}

const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', ı: 'i', ł: 'l', đ: 'd', ё: 'е' };

/** The form that patterns are written for: lower case, Latin letters without accents, plain quotes, single spaces. */
export function folded(text: string): string {
  const lower = text
    .toLowerCase()
    .replace(/\*{2,}/g, '')
    .replace(/\s+/g, ' ');
  if (!NOT_ASCII.test(lower)) return lower;
  return lower
    .replace(/[ßıłđё]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[\u0307\u064b-\u0652]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»「」]/g, '"');
}
