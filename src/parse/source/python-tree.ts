// What the readers of Python share.

import type { Node, Parser } from 'web-tree-sitter';

export const partsOf = (node: Node | null | undefined): Node[] =>
  (node?.namedChildren ?? []).filter(({ type }) => type !== 'comment' && type !== 'line_continuation');

/** Where the parser made up a missing token. */
function faultIn(node: Node): Node {
  const part = node.children.find(({ hasError }) => hasError);
  return part ? faultIn(part) : node;
}

/** The tree lives only while `read` runs. */
export function readTree<T>(text: string, parser: Parser, read: (root: Node) => T): T | { brokenAt: number } {
  const tree = parser.parse(text);
  if (!tree) return { brokenAt: 1 };
  try {
    const root = tree.rootNode;
    return root.hasError
      ? { brokenAt: (root.descendantsOfType('ERROR')[0] ?? faultIn(root)).startPosition.row + 1 }
      : read(root);
  } finally {
    tree.delete();
  }
}

/** The value of a string in which nothing is interpolated. */
export function contentOf(string: Node): string {
  const text = partsOf(string).find(({ type }) => type === 'string_content')?.text ?? '';
  return /^\w*r/i.test(string.firstChild?.text ?? '') ? text : unescaped(text);
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const unescaped = (text: string): string =>
  text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[ntr\\'"])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
