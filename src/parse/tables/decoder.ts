import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { Unusable } from './sink';

const MARKS: [mark: string, encoding: string][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** A Python codec's name as iconv-lite knows it, if it does. */
export function encodingNamed(codec: string): string | undefined {
  const name = /^(?:utf[-_]?8(?:[-_]sig)?|u8|utf)$/i.test(codec) ? 'utf-8' : codec.replace(/^latin$/i, 'latin1');
  return iconv.encodingExists(name) && !/^(?:base64|hex)$/i.test(name) ? name : undefined;
}

function markedAs(head: Buffer): string | undefined {
  const marked = MARKS.find(([mark]) => head.toString('hex', 0, 4).startsWith(mark))?.[1];
  if (marked || (head[0] === 0) === (head[1] === 0)) return marked;
  return head[0] === 0 ? 'utf-16be' : 'utf-16le';
}

/** The block may end inside a character. */
function startsAsUtf8(block: Buffer): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(block, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/**
 * Decodes block by block. A byte order mark outranks the declared encoding. With neither, the first block that is not
 * ASCII tells UTF-8 from Windows-1252, which covers Latin-1. Throws Unusable.
 */
export function blockDecoder(declared: string | undefined): (block: Buffer) => string {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let isFirst = true;
  const choose = (block: Buffer): string | undefined => {
    const marked = isFirst ? markedAs(block) : undefined;
    if (marked || (declared && declared !== 'utf-8')) return marked ?? declared;
    if (isAscii(block)) return undefined;
    if (startsAsUtf8(block)) return 'utf-8';
    if (declared) throw new Unusable('is not UTF-8, which the manifest declares. Correct "encoding", or leave it out.');
    return 'windows-1252';
  };
  return (block) => {
    const encoding = decoder ? undefined : choose(block);
    if (encoding) decoder = iconv.getDecoder(encoding, { stripBOM: false });
    const text = decoder ? decoder.write(block) : block.toString('latin1');
    const start = isFirst ? text.replace(/^\ufeff+/, '') : text;
    isFirst = false;
    return start;
  };
}
