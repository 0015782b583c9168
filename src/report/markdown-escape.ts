import { visible, visibleLines } from '../parse/text/visible';

/** A word that no Markdown renderer, GitHub's included, turns into markup, a link, a mention or an emoji. */
const PLAIN =
  /^[("'“]*(?!www\b|gh-\d)[\p{L}\p{M}\p{N}]+(?:(?:[-'’,]|(?<=\d)[./](?=\d))[\p{L}\p{M}\p{N}]+)*[)"'”.,;:?!%…]*$/iu;

const fenceFor = (text: string, least: number): string =>
  '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

export function code(text: string): string {
  const shown = visible(text) || ' ';
  const fence = fenceFor(shown, 1);
  const pad = shown.includes('`') ? ' ' : '';
  return `${fence}${pad}${shown}${pad}${fence}`;
}

export function codeBlock(text: string, indent = ''): string[] {
  const lines = visibleLines(text);
  const fence = fenceFor(lines.join(), 3);
  return [`${fence}text`, ...lines, fence].map((line) => indent + line);
}

/** A sentence that may hold audited text. Whatever is not a plain word goes into a code span. */
export function prose(text: string): string {
  const runs: { isPlain: boolean; words: string[] }[] = [];
  for (const word of visible(text).split(' ').filter(Boolean)) {
    // "1." at the start would open a list.
    const isPlain = PLAIN.test(word) && !(runs.length === 0 && /^\d+[.)]$/.test(word));
    const last = runs.at(-1);
    if (last?.isPlain === isPlain) last.words.push(word);
    else runs.push({ isPlain, words: [word] });
  }
  return runs
    .map(({ isPlain, words }) => {
      const [, body = '', punctuation = ''] = /^(.+?)([.,;:]?)$/s.exec(words.join(' ')) ?? [];
      return (isPlain ? body : code(body)) + punctuation;
    })
    .join(' ');
}
