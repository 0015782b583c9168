import type { Node, Parser } from 'web-tree-sitter';
import { partsOf, readTree } from './python-tree';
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

const TEST_FILE = /(?:^|\/)test_[^/]*$/;

/** Each step into a node is a call into WebAssembly, so a key or a call without one of these words is passed over. */
const TELLING = /agent|\b_?ua\b|\bname\b|version|revision|server\b|fastmcp|options\b/i;

const lineOf = (node: Node): number => node.startPosition.row + 1;
const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

function nameOf(node: Node | undefined): string {
  if (node?.type === 'attribute') return nameOf(field(node, 'attribute'));
  if (node?.type === 'subscript') return nameOf(field(node, 'subscript'));
  if (node?.type === 'string') return partsOf(node).find(({ type }) => type === 'string_content')?.text ?? '';
  return node?.type === 'identifier' ? node.text : '';
}

export const readPython = (file: string, text: string, parser: Parser): Source | { brokenAt: number } =>
  readTree(text, parser, (root) => {
    const source = emptySource(file);
    const isMcp = /^\s*(?:from|import) (?:fast)?mcp\b/m.test(text);
    // The values in a test are no claims, and reading them is most of the work.
    if (!TEST_FILE.test(file))
      for (const node of root.descendantsOfType(['assignment', 'pair', 'keyword_argument', 'call']))
        if (node.type === 'assignment' || TELLING.test(node.text)) visit(node, source, isMcp);
    visitDefinitions(root, source, []);
    source.hasMain = root.namedChildren.some(
      (node) => node.type === 'if_statement' && /__name__.*__main__/.test(field(node, 'condition')?.text ?? ''),
    );
    return source;
  });

function textOf(node: Node | undefined, file: string): Text {
  if (!node) return [{ file }];
  const place = { file, line: lineOf(node) };
  const each = (nodes: (Node | undefined)[]): Text => nodes.flatMap((part) => textOf(part, file));
  switch (node.type) {
    case 'string':
      return each(partsOf(node).filter(({ type }) => !/^string_(?:start|end)$/.test(type)));
    case 'string_content':
      return [{ ...place, text: node.text }];
    case 'interpolation':
      return each([field(node, 'expression')]);
    case 'concatenated_string':
    case 'parenthesized_expression':
      return each(partsOf(node));
    case 'binary_operator': {
      const [left, operator, right] = [field(node, 'left'), field(node, 'operator')?.text, field(node, 'right')];
      const values = right?.type === 'tuple' ? partsOf(right) : [right];
      if (operator === '%' && left?.type === 'string') return filled(left, /%(\(\w+\))?[sdr]/, values, file);
      return operator === '+' ? each([left, right]) : [place];
    }
    case 'identifier':
    case 'attribute':
      return [{ ...place, name: nameOf(node) }];
    case 'subscript':
      return nameOf(node).toLowerCase() === INCOMING ? [{ ...place, name: INCOMING }] : [place];
    case 'boolean_operator': {
      const left = textOf(field(node, 'left'), file);
      return left[0]?.name === INCOMING ? left : fallback(field(node, 'right'), file);
    }
    case 'call':
      return textOfCall(node, file);
    default:
      return [place];
  }
}

/** The fallback of a setting is what most users get. That of a version is only for when the real one cannot be read. */
function fallback(node: Node | undefined, file: string): Text {
  const value = textOf(node, file);
  return /^v?\d/.test(value[0]?.text ?? '') ? [{ file }] : value;
}

function textOfCall(node: Node, file: string): Text {
  const [callee, given] = [field(node, 'function'), partsOf(field(node, 'arguments'))];
  const name = nameOf(callee);
  if (name === 'get' && nameOf(given[0]).toLowerCase() === INCOMING) return [{ file, name: INCOMING }];
  if (/user_?agent/i.test(name)) return [{ file, name }];
  if (/^(?:getenv|get)$/.test(name)) return fallback(given[1], file);
  if (name === 'Field')
    return fallback(
      field(
        given.find((each) => nameOf(field(each, 'name')) === 'default'),
        'value',
      ) ?? given[0],
      file,
    );
  return name === 'format'
    ? filled(field(callee, 'object'), /\{(\w*)[^}]*\}/, given, file)
    : [{ file, line: lineOf(node) }];
}

/** A template of `format` or `%` with its values put in. The group of `slot` is a value's name or position. */
function filled(template: Node | undefined, slot: RegExp, values: (Node | undefined)[], file: string): Text {
  let next = 0;
  const valueFor = (key: string): Node | undefined =>
    /^\d*$/.test(key)
      ? values[key ? Number(key) : next++]
      : field(
          values.find((each) => nameOf(field(each, 'name')) === key),
          'value',
        );
  return textOf(template, file).flatMap(
    (part) =>
      part.text
        ?.split(slot)
        .flatMap((piece: string | undefined, at) =>
          at % 2 === 0 ? { ...part, text: piece } : textOf(valueFor(piece ?? ''), file),
        ) ?? part,
  );
}

function membersOf(node: Node | undefined): string[] | undefined {
  if (node?.type === 'call' && /^(?:frozenset|set|tuple|list)$/.test(nameOf(field(node, 'function'))))
    return membersOf(partsOf(field(node, 'arguments'))[0]);
  if (!node || !/^(?:list|tuple|set|dictionary)$/.test(node.type)) return undefined;
  const members = partsOf(node).map((member) => (member.type === 'pair' ? field(member, 'key') : member));
  return members.every((member) => member?.type === 'string') ? members.map(nameOf) : undefined;
}

function visit(node: Node, source: Source, isMcp: boolean): void {
  const { file } = source;
  if (node.type === 'assignment') {
    const [left, right] = [field(node, 'left'), field(node, 'right')];
    if (!right || right.type === 'none' || right.text.startsWith('re.compile(')) return;
    const name = nameOf(left);
    if (left?.type === 'identifier') assign(source, name, lineOf(node), textOf(right, file));
    else bind(source, name, lineOf(node), () => textOf(right, file));
    // What is assigned after a failure is only a fallback.
    if (left?.type === 'identifier' && node.parent?.parent?.parent?.type === 'except_clause') reassign(source, name);
    const members = /^[A-Z_\d]+$/.test(name) ? membersOf(right) : undefined;
    if (members) source.collections.set(name, members);
  } else if (node.type === 'call') {
    const callee = nameOf(field(node, 'function'));
    const isServer = (isMcp && SERVER_CLASS.test(callee)) || /^(?:FastMCP|InitializationOptions)$/.test(callee);
    if (!isServer && !/^(?:add_header|putheader|setdefault)$/.test(callee)) return;
    const given = partsOf(field(node, 'arguments'));
    const [first, second] = given;
    if (!isServer)
      return (
        second && bind(source, first?.type === 'string' ? nameOf(first) : '', lineOf(node), () => textOf(second, file))
      );
    const named = field(
      given.find((each) => /^(?:server_)?version$/.test(nameOf(field(each, 'name')))),
      'value',
    );
    const version = named ?? (callee === 'Server' && second?.type !== 'keyword_argument' ? second : undefined);
    source.sites.push({ kind: 'constructor', file, line: lineOf(node), value: version ? textOf(version, file) : [] });
  } else
    bind(source, nameOf(field(node, 'key') ?? field(node, 'name')), lineOf(node), () =>
      textOf(field(node, 'value'), file),
    );
}

function marksIn(node: Node): string[] {
  const attributes = node.text.includes('mark') ? node.descendantsOfType('attribute') : [];
  return attributes.flatMap((each) => (nameOf(field(each, 'object')) === 'mark' ? nameOf(each) : []));
}

/** Tools by their decorators, and tests with the marks of their function, class and module. */
function visitDefinitions(scope: Node, source: Source, inherited: string[], owner = ''): void {
  const statements = partsOf(scope);
  const assignments = statements
    .flatMap((node) => (node.type === 'expression_statement' ? partsOf(node) : node))
    .filter(({ type }) => type === 'assignment');
  const shared = [
    ...inherited,
    ...assignments.filter((node) => nameOf(field(node, 'left')) === 'pytestmark').flatMap(marksIn),
  ];
  const aliases = new Map(assignments.map((node) => [nameOf(field(node, 'left')), marksIn(node)]));
  for (const statement of statements) {
    const definition = field(statement, 'definition') ?? statement;
    if (!/^(?:function|class)_definition$/.test(definition.type)) continue;
    const [name, body] = [nameOf(field(definition, 'name')), field(definition, 'body')];
    const decorators = partsOf(statement).filter(({ type }) => type === 'decorator');
    const marks = [
      ...shared,
      ...decorators.flatMap((each) => [...marksIn(each), ...(aliases.get(each.text.slice(1).trim()) ?? [])]),
    ];
    const isTest = definition.type === 'function_definition' && name.startsWith('test');
    const registering = decorators.find(({ text }) => /^@[\w.]*(?:tool|prompt|resource)/i.test(text));
    const [renamed] = partsOf(field(partsOf(registering)[0], 'arguments'));
    const line = lineOf(definition);
    if (renamed?.type === 'string') source.names.push({ name: nameOf(renamed), line: lineOf(renamed), rank: 0 });
    // A plain function may be registered somewhere else.
    source.names.push({ name, line, rank: registering ? 0 : 3 });
    const last = USER_AGENT.test(name) ? partsOf(body).at(-1) : undefined;
    if (last?.type === 'return_statement')
      bind(source, name, lineOf(last), () => textOf(partsOf(last)[0], source.file));
    if (isTest) source.tests.push({ file: source.file, line: lineOf(statement), name: owner + name, marks });
    else if (body && /\bdef\b/.test(body.text)) visitDefinitions(body, source, marks, `${owner}${name}::`);
  }
}
