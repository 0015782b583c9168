import type { CallExpression, NewExpression, Node, OptionalCallExpression } from '@babel/types';
import { bare, childrenOf, programOf } from './javascript-tree';
import {
  assign,
  bind,
  emptySource,
  INCOMING,
  reassign,
  SERVER_CLASS,
  type Source,
  type Text,
  USER_AGENT,
} from './source';

const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

function nameOf(node: Node | undefined): string {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression' ? nameOf(node.property) : '';
}

const isCall = (node: Node): node is CallExpression | OptionalCallExpression => node.type.endsWith('CallExpression');

/** `headers.get('user-agent')` or `headers['user-agent']`, with or without a fallback. */
function readsUserAgent(wrapped: Node): boolean {
  const node = bare(wrapped);
  if (node.type === 'LogicalExpression') return readsUserAgent(node.left);
  return node.type !== 'StringLiteral' && nameOf(isCall(node) ? node.arguments[0] : node).toLowerCase() === INCOMING;
}

export function readJavaScript(file: string, text: string): Source | { brokenAt: number } {
  const source = emptySource(file);
  const program = programOf(file, text);
  if ('brokenAt' in program) return program;
  const isMcp = /modelcontextprotocol|fastmcp|mcp-framework/.test(text);
  const nodes: Node[] = [program];
  for (const node of nodes) {
    visit(node, source, isMcp);
    for (const child of childrenOf(node)) nodes.push(child);
  }
  return source;
}

function textOf(wrapped: Node, file: string): Text {
  const node = bare(wrapped);
  const place = { file, line: lineOf(node) };
  if (node.type === 'StringLiteral') return [{ ...place, text: node.value }];
  if (node.type === 'Identifier') return [{ ...place, name: node.name }];
  if (readsUserAgent(node)) return [{ ...place, name: INCOMING }];
  if (isCall(node) && /user_?agent/i.test(nameOf(node.callee))) return [{ ...place, name: nameOf(node.callee) }];
  if (node.type === 'MemberExpression' && node.object.type === 'Identifier')
    return [{ ...place, name: `${node.object.name}.${nameOf(node.property)}` }];
  if (node.type === 'BinaryExpression' && node.operator === '+')
    return [...textOf(node.left, file), ...textOf(node.right, file)];
  // The fallback of a setting is what most users get. That of a version is only for when the real one cannot be read.
  if (node.type === 'LogicalExpression') return textOf(node.right, file).filter(({ text = '' }) => !/^v?\d/.test(text));
  if (node.type !== 'TemplateLiteral') return [place];
  return node.quasis.flatMap(({ value }, at) => {
    const inserted = node.expressions[at];
    return [...(value.cooked ? [{ ...place, text: value.cooked }] : []), ...(inserted ? textOf(inserted, file) : [])];
  });
}

function membersOf(wrapped: Node): string[] | undefined {
  const node = bare(wrapped);
  if ((node.type === 'NewExpression' || node.type === 'CallExpression') && /^(?:Set|freeze)$/.test(nameOf(node.callee)))
    return node.arguments[0] && membersOf(node.arguments[0]);
  const members =
    node.type === 'ArrayExpression'
      ? node.elements
      : node.type === 'ObjectExpression'
        ? node.properties.map((each) => ('key' in each && !each.computed ? each.key : null))
        : [null];
  const isWritten = members.every(
    (member) => member?.type === 'StringLiteral' || (member && node.type === 'ObjectExpression'),
  );
  return isWritten ? members.map((member) => nameOf(member ?? undefined)) : undefined;
}

function visit(node: Node, source: Source, isMcp: boolean): void {
  const { file } = source;
  const valueOf = (value: Node): Text =>
    textOf(value, file).length > 0 ? textOf(value, file) : [{ file, line: lineOf(value) }];
  if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
    // A pattern that recognises a User-Agent sends none.
    if (node.init.type === 'RegExpLiteral') return;
    const [{ name }, init] = [node.id, bare(node.init)];
    assign(source, name, lineOf(node), valueOf(init));
    const members = membersOf(init);
    if (members) source.collections.set(name, members);
    for (const property of init.type === 'ObjectExpression' ? init.properties : []) {
      if (property.type === 'ObjectProperty')
        source.constants.set(`${name}.${nameOf(property.key)}`, [valueOf(property.value)]);
    }
  } else if ((node.type === 'ObjectProperty' || node.type === 'ClassProperty') && node.value) {
    const { value } = node;
    // `{ userAgent }` in a pattern takes a value, and gives none.
    if (!/Pattern$/.test(value.type) && !(node.type === 'ObjectProperty' && node.shorthand))
      bind(source, nameOf(node.key), lineOf(node), () => valueOf(value));
  } else if (node.type === 'TSEnumMember' && node.initializer)
    assign(source, nameOf(node.id), lineOf(node), valueOf(node.initializer));
  else if (node.type === 'AssignmentExpression') {
    if (node.left.type === 'Identifier') reassign(source, node.left.name);
    bind(source, nameOf(node.left), lineOf(node), () => valueOf(node.right));
  } else if (node.type === 'FunctionDeclaration' && node.id) {
    const last = node.body.body.at(-1);
    const returned = last?.type === 'ReturnStatement' && last.argument;
    if (returned && USER_AGENT.test(node.id.name)) bind(source, node.id.name, lineOf(last), () => valueOf(returned));
  } else if (node.type === 'CallExpression' || node.type === 'NewExpression') visitCall(node, source, isMcp, valueOf);
}

function visitCall(
  node: CallExpression | NewExpression,
  source: Source,
  isMcp: boolean,
  valueOf: (value: Node) => Text,
): void {
  const [callee, [first, second], line] = [nameOf(node.callee), node.arguments, lineOf(node)];
  if (first?.type === 'StringLiteral') {
    if (second && /^user-agent$/i.test(first.value)) bind(source, first.value, line, () => valueOf(second));
    if (/tool|prompt|resource/i.test(callee) && !/^(?:call|get|has|is|find|read|remove|log)/.test(callee))
      source.names.push({ name: first.value, line: lineOf(first), rank: 0 });
  }
  const isServer =
    node.callee.type === 'Super'
      ? isMcp
      : node.type === 'NewExpression' && SERVER_CLASS.test(callee) && (isMcp || callee !== 'Server');
  if (!isServer || !first) return;
  const info = bare(first);
  const version =
    info.type === 'ObjectExpression'
      ? info.properties.find((each) => each.type === 'ObjectProperty' && nameOf(each.key) === 'version')
      : undefined;
  const place = { file: source.file, line };
  if (version?.type === 'ObjectProperty')
    source.sites.push({ ...place, kind: 'constructor', value: valueOf(version.value) });
  else if (info.type === 'Identifier')
    source.sites.push({ ...place, kind: 'constructor', value: [{ ...place, name: `${info.name}.version` }] });
}
