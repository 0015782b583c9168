import { parse } from '@babel/parser';
import type { Node } from '@babel/types';

export interface Import {
  specifier: string;
  /** It stands under a `try` or a condition, so the code may well do without it. */
  isGuarded: boolean;
}

const GUARDS = /^(?:TryStatement|IfStatement|ConditionalExpression|LogicalExpression|SwitchCase)$/;

function specifierOf(node: Node): string | undefined {
  if (/^(?:Import|ExportNamed|ExportAll)Declaration$/.test(node.type) && 'source' in node)
    return node.source?.type === 'StringLiteral' ? node.source.value : undefined;
  if (node.type !== 'CallExpression') return undefined;
  const { callee, arguments: given } = node;
  const loads = callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
  return loads && given[0]?.type === 'StringLiteral' ? given[0].value : undefined;
}

const catches = (node: Node): boolean =>
  node.type === 'MemberExpression' && node.property.type === 'Identifier' && node.property.name === 'catch';

/** A bundle's modules get a `require` of their own as a parameter, which finds what the bundle holds. */
const bindsRequire = (node: Node): boolean =>
  'params' in node && (node.params as Node[]).some((each) => each.type === 'Identifier' && each.name === 'require');

/** What a module loads by a written name, at its top or later. Undefined if it does not parse. */
export function importsIn(code: string): Import[] | undefined {
  let program: Node;
  try {
    ({ program } = parse(code, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false }));
  } catch {
    return undefined;
  }
  const imports: Import[] = [];
  const queue: [Node, boolean][] = [[program, false]];
  for (const [node, isGuarded] of queue) {
    const specifier = specifierOf(node);
    if (specifier !== undefined) imports.push({ specifier, isGuarded });
    const guards = isGuarded || GUARDS.test(node.type) || catches(node) || bindsRequire(node);
    for (const child of Object.values(node).flat() as (Node | null)[]) if (child?.type) queue.push([child, guards]);
  }
  return imports;
}
