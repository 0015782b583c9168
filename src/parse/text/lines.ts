/** The line of the first `needle` from `from` on, counted from 1. */
export function lineOf(text: string, needle: string | RegExp, from = 0): number | undefined {
  const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
  return at < from ? undefined : lineAt(text, at);
}

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export const escapedForRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
