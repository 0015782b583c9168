// Controls, format characters, line separators, fillers that show as nothing, and halves of surrogate pairs.
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line in which every character can be seen, and none can steer a terminal or a CI runner. */
export function visible(text: string): string {
  return text
    .replace(UNSEEN, (character) => NAMED[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/, '$1\\::');
}

/** As `visible`, but line breaks are kept. */
export const visibleLines = (text: string): string[] => text.replaceAll('\t', '  ').split(/\r?\n/).map(visible);

/** JSON that parses to the same value, and is as safe to print. */
export function visibleJson(value: unknown): string {
  const escape = (text: string): string =>
    text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const json = JSON.stringify(value, null, 2).replace(UNSEEN, (found) => (found === '\n' ? found : escape(found)));
  return `${json.replaceAll('##[', `#${escape('#')}[`)}\n`;
}
