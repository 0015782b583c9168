// How code configures the SDK. Each function gives the lines, or nothing if the file does not parse.

import { parse } from '@babel/parser';
import type { Node, Parser } from 'web-tree-sitter';
import { SERVER_CLASS } from './source';

/** The fields that the settings object of mcp 2 still has. Assigning to any other raises. */
const KEPT_SETTINGS = /^(?:debug|log_level|warn_on_duplicate_\w+|dependencies|lifespan|auth)$/;
const INBOUND_GUARD = /(?:TransportSecuritySettings|TrustedHostMiddleware|add_middleware|Middleware|http_app|run)$/;

const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

function inPython(text: string, parser: Parser, find: (root: Node) => Node[]): number[] | undefined {
  const tree = parser.parse(text);
  try {
    return tree && !tree.rootNode.hasError ? find(tree.rootNode).map((node) => node.startPosition.row + 1) : undefined;
  } finally {
    tree?.delete();
  }
}

export const settingsWrites = (_: string, text: string, parser?: Parser): number[] | undefined =>
  parser &&
  inPython(text, parser, (root) => {
    const assignments = root.descendantsOfType('assignment');
    const servers = assignments
      .filter((node) => SERVER_CLASS.test(field(field(node, 'right'), 'function')?.text.replace(/.*\./, '') ?? ''))
      .map((node) => field(node, 'left')?.text);
    return assignments.filter((node) => {
      const [, owner = '', name = ''] = /^([\w.]+)\.settings\.(\w+)$/.exec(field(node, 'left')?.text ?? '') ?? [];
      return (
        name !== '' &&
        !KEPT_SETTINGS.test(name) &&
        (servers.includes(owner) || /(?:^|[._])mcp(?:_server)?$/.test(owner))
      );
    });
  });

/** A list of hosts that may be fetched from is another thing, so only what is handed to a transport counts. */
export function hostAllowLists(file: string, text: string, parser?: Parser): number[] | undefined {
  if (parser)
    return inPython(text, parser, (root) =>
      root
        .descendantsOfType('keyword_argument')
        .filter(
          (node) =>
            field(node, 'name')?.text === 'allowed_hosts' &&
            INBOUND_GUARD.test(field(node.parent?.parent, 'function')?.text ?? ''),
        ),
    );
  try {
    const plugins = [
      ...(/\.[cm]?tsx?$/.test(file) ? ['typescript' as const] : []),
      ...(/\.[cm]?ts$/.test(file) ? [] : ['jsx' as const]),
      'decorators-legacy' as const,
    ];
    const tokens = parse(text, { sourceType: 'unambiguous', errorRecovery: true, tokens: true, plugins })
      .tokens as Token[];
    const isTransport = tokens.some(({ value }) => /ServerTransport$|^createMcp\w+$/.test(String(value)));
    const isKnob = ({ type, value }: Token): boolean =>
      type.label === 'name' && (value === 'hostHeaderValidation' || (value === 'allowedHosts' && isTransport));
    return [...new Set(tokens.filter(isKnob).map(({ loc }) => loc.start.line))];
  } catch {
    return undefined;
  }
}

interface Token {
  type: { label?: string };
  value: unknown;
  loc: { start: { line: number } };
}
