import { visibleLines } from '../parse/text/visible';

/** HTML or XML that we wrote. Any other value that goes into a template is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Piece = Markup | string | number | false | null | undefined | Piece[];

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (Array.isArray(piece)) return piece.map(sourceOf).join('');
  if (piece === false || piece === null || piece === undefined) return '';
  return visibleLines(String(piece))
    .join('\n')
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...pieces: Piece[]): Markup =>
  new Markup(parts.map((part, at) => part + sourceOf(pieces[at])).join(''));
