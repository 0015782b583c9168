import { AS_VALUE } from './languages';

/** Blocks of these languages hold prose or diagrams, which are translated too. */
const PROSE = /^(?:text|txt|plain|plaintext|markdown|md|mermaid|log|output|none|bibtex)$/;
const PLACEHOLDER =
  /[^ -~]|^<.*>$|your|dein|ihr|mein|votre|(?:^|[\W_])(?:my|tu|su|seu|sua|ton)[_-]|path|pfad|chemin|ruta|caminho|percorso|example|beispiel|exemp|ejemplo|user|nutzer|here|hier|xxx|\.\.\./i;

/** Its words, command by command, without comments. A quoted sentence and a `<placeholder>` are one word. */
function wordsIn(code: string): string[][] {
  return code
    .replace(/"""[^]*?"""|<!--[^]*?-->|(?<=^|\s)\/\*[^]*?\*\//g, '')
    .replace(/[ \t][\\`^][ \t]*\n/g, ' ')
    .split('\n')
    .map((line) =>
      [...(line.match(/"[^"]*"|'[^']*'|<[^<>]+>|(?<=^|\s)(?:#|\/\/|-- |REM |:: ).*|[^\s"'<]+|\S/g) ?? [])].filter(
        (word) => !/^(?:#|\/\/|-- |REM |:: )/.test(word),
      ),
    )
    .filter((words) => words.length > 0);
}

const isSame = (a: string, b: string): boolean =>
  a.replace(AS_VALUE, '¤') === b.replace(AS_VALUE, '¤') ||
  [a, b].some((word) => PLACEHOLDER.test(word) || /^["'].* /.test(word)) ||
  [a, b].every((word) => /^["']\p{Lu}\p{Ll}+["']$/u.test(word));

/** The first line in which two code blocks differ, whatever their comments and placeholders say. */
export function firstDifferentLine(language: string, base: string, translated: string): [string, string] | undefined {
  if (PROSE.test(language)) return undefined;
  const [left, right] = [wordsIn(base), wordsIn(translated)];
  // Brackets, not line breaks, give JSON its shape.
  const [flatLeft = [], flatRight = []] = [left, right].map((lines) =>
    lines.flat().flatMap((word) => (/^["'<]/.test(word) ? word : (word.match(/[[\]{},:]|[^[\]{},:]+/g) ?? []))),
  );
  if (flatLeft.length === flatRight.length && flatLeft.every((word, at) => isSame(word, flatRight[at] ?? '')))
    return undefined;
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const [a = [], b = []] = [left[at], right[at]];
    const isProse = /[^ -~]/.test(b.join('').replace(/"[^"]*"|<[^<>]+>/g, '')) && a.length > 0;
    if (!isProse && (a.length !== b.length || a.some((word, index) => !isSame(word, b[index] ?? ''))))
      return [a.join(' '), b.join(' ')];
  }
  return undefined;
}
