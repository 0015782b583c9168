// What the readers of JavaScript and TypeScript share.

import { parse, type ParserPlugin } from '@babel/parser';
import type { Node, Program } from '@babel/types';

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && 'type' in value;

export const childrenOf = (node: Node): Node[] => (Object.values(node).flat() as unknown[]).filter(isNode);

export function programOf(file: string, text: string): Program | { brokenAt: number } {
  const plugins: ParserPlugin[] = ['decorators-legacy'];
  if (/tsx?$/.test(file)) plugins.push('typescript');
  if (!file.endsWith('ts')) plugins.push('jsx');
  try {
    return parse(text, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false, plugins }).program;
  } catch (error) {
    return { brokenAt: (error as { loc?: { line: number } }).loc?.line ?? 1 };
  }
}

/** Without the wrappers that only tell TypeScript something. */
export const bare = (node: Node): Node =>
  /^TS(?:As|Satisfies|NonNull)/.test(node.type) && 'expression' in node && isNode(node.expression)
    ? bare(node.expression)
    : node;

/** What a key or an imported name spells; empty if it is computed. */
export function nameOf(node: Node): string {
  if (node.type === 'PrivateName') return `#${node.id.name}`;
  return node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : '';
}
