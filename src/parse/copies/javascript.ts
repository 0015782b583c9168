import type * as Babel from '@babel/types';
import { bare, childrenOf, nameOf, programOf } from '../source/javascript-tree';
import { type Declaration, Outline, type Stretch, tailOf, UNNAMED } from './outline';

type Node = Babel.Node;
type Maybe = Node | null | undefined;
type Call = Babel.CallExpression | Babel.OptionalCallExpression | Babel.NewExpression;
type Member = Babel.MemberExpression | Babel.OptionalMemberExpression;
type Origin = Pick<Declaration, 'alias' | 'madeBy' | 'source'>;

const lineOf = (node: Node): number => node.loc?.start.line ?? 1;
const isCall = (node: Node): node is Call => /^(?:(?:Optional)?Call|New)Expression$/.test(node.type);
const isMember = (node: Node): node is Member => node.type.endsWith('MemberExpression') && 'computed' in node;
const isFunction = (node: Node): node is Babel.Function =>
  /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression|(?:Object|Class(?:Private)?)Method)$/.test(node.type);
const awaited = (node: Node): Node => (node.type === 'AwaitExpression' ? awaited(node.argument) : bare(node));

function dotted(wrapped: Node): string {
  const node = bare(wrapped);
  if (node.type === 'ThisExpression' || node.type === 'Super') return node.type === 'Super' ? 'super' : 'this';
  if (isMember(node) && !node.computed) return `${dotted(node.object)}.${nameOf(node.property)}`;
  return node.type === 'Identifier' ? node.name : UNNAMED;
}

/** The name that an assignment defines, with CommonJS exports read as those of a module. */
const targetOf = (node: Node): string =>
  dotted(node)
    .replace(/^module\.exports$/, 'default')
    .replace(/^(?:module\.)?exports\.|prototype\./, '');

function originOf(wrapped: Maybe): Origin {
  const node = wrapped && awaited(wrapped);
  if (!node) return {};
  if (isCall(node)) {
    const [first] = node.arguments;
    const isImport = node.callee.type === 'Import' || dotted(node.callee) === 'require';
    return isImport && first?.type === 'StringLiteral'
      ? { source: { module: first.value } }
      : { madeBy: dotted(node.callee) };
  }
  if (isMember(node) && !node.computed) return partOf(originOf(node.object), nameOf(node.property));
  // A fallback is what runs unless a caller, mostly a test, passes something else.
  if (node.type === 'LogicalExpression') return originOf(node.right);
  return dotted(node) === UNNAMED ? {} : { alias: dotted(node) };
}

function partOf({ alias, source }: Origin, key: string): Origin {
  if (source) return { source: { ...source, name: source.name ? `${source.name}.${key}` : key } };
  return alias ? { alias: `${alias}.${key}` } : {};
}

export function javaScriptOutline(file: string, text: string): Outline | { brokenAt: number } {
  const program = programOf(file, text);
  if ('brokenAt' in program) return program;
  const reader = new Reader();
  reader.read(program);
  return reader.outline;
}

class Reader {
  readonly outline = new Outline();
  private isInHandler = false;

  read(node: Maybe): void {
    if (!node) return;
    if (isCall(node)) return this.call(node, 'call');
    if (isFunction(node)) return this.function(node, 'key' in node ? nameOf(node.key) : ownName(node));
    if (isMember(node) && node.computed) return this.all([node.object, node.property]);
    if (isMember(node) || node.type === 'Identifier') {
      this.outline.mark('use', dotted(node), lineOf(node));
      if (isMember(node)) this.outline.mark('key', nameOf(node.property), lineOf(node));
      return this.receiver(node);
    }
    switch (node.type) {
      case 'StringLiteral':
        return void this.outline.mark('text', node.value, lineOf(node));
      case 'RegExpLiteral':
        return void this.outline.mark('key', node.pattern.replace(/^\^|\$$/g, ''), lineOf(node));
      case 'TemplateLiteral':
        for (const { value } of node.quasis)
          this.outline.mark(node.quasis.length > 1 ? 'key' : 'text', value.cooked ?? value.raw, lineOf(node));
        return this.all(node.expressions);
      case 'TSTypeReference':
        this.outline.mark('type', nameOf(node.typeName), lineOf(node));
        return this.read(node.typeParameters);
      case 'ThrowStatement':
        return this.throw(bare(node.argument));
      case 'CatchClause':
        this.declare(node.param, {});
        return this.handler(() => this.read(node.body));
      case 'BinaryExpression':
        if (node.operator !== 'instanceof' || !this.isInHandler) return this.all([node.left, node.right]);
        this.outline.mark('catch', dotted(node.right), lineOf(node));
        return this.read(node.left);
      default:
        return this.declaration(node);
    }
  }

  private declaration(node: Node): void {
    switch (node.type) {
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.class(node, ownName(node));
      case 'ObjectExpression':
        return this.assign('', node, node);
      case 'VariableDeclarator':
        return this.bind(node.id, node.init);
      case 'AssignmentExpression':
        if (node.operator === '=') return this.bind(node.left, node.right);
        return this.declare(node.left, {}, this.stretchOf(node.right));
      case 'ObjectProperty':
      case 'ClassProperty':
      case 'ClassPrivateProperty':
        if (node.key.type === 'Identifier' && !('computed' in node && node.computed))
          this.outline.mark('key', node.key.name, lineOf(node));
        else if (node.key.type !== 'PrivateName') this.read(node.key);
        if ('typeAnnotation' in node) this.read(node.typeAnnotation);
        return this.assign(nameOf(node.key), node.value, node);
      case 'TSEnumDeclaration':
      case 'TSTypeAliasDeclaration':
      case 'TSInterfaceDeclaration': {
        const stretch = this.outline.stretchOf(() => this.all(childrenOf(node).filter((part) => part !== node.id)));
        return void this.outline.define({ kind: 'value', name: node.id.name, line: lineOf(node) }, stretch);
      }
      case 'ExportDefaultDeclaration': {
        const name = ownName(node.declaration);
        if (!name) return this.assign('default', node.declaration, node);
        this.define('default', node, { alias: name });
        return this.read(node.declaration);
      }
      case 'ExportAllDeclaration':
        return this.define('*', node, { source: { module: node.source.value } });
      case 'ExportNamedDeclaration':
        for (const specifier of node.specifiers) this.export(specifier, node.source?.value);
        return this.read(node.declaration);
      case 'ImportDeclaration':
        for (const specifier of node.specifiers) {
          const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
          const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : whole;
          this.define(specifier.local.name, node, { source: { module: node.source.value, name } });
        }
        return;
      default:
        return this.all(childrenOf(node));
    }
  }

  private all(nodes: Maybe[]): void {
    for (const node of nodes) this.read(node);
  }

  private stretchOf(node: Maybe): Stretch {
    return this.outline.stretchOf(() => this.read(node));
  }

  /** Reads what a dotted name starts with, if that is no name. */
  private receiver(wrapped: Node): void {
    const node = bare(wrapped);
    if (isMember(node) && !node.computed) this.receiver(node.object);
    else if (node.type !== 'Identifier') this.read(node);
  }

  private call(node: Call, kind: 'call' | 'raise'): void {
    const mark = this.outline.mark(kind, dotted(node.callee), lineOf(node));
    this.receiver(node.callee);
    const readArguments = (): void => void (mark.args = this.outline.stretchOf(() => this.all(node.arguments)));
    if (tailOf(mark.name) === 'catch') this.handler(readArguments);
    else readArguments();
  }

  private throw(thrown: Node): void {
    if (isCall(thrown)) this.call(thrown, 'raise');
    else if (thrown.type === 'Identifier') this.outline.mark('raise', thrown.name, lineOf(thrown));
    else this.read(thrown);
  }

  private handler(read: () => void): void {
    const wasInHandler = this.isInHandler;
    this.isInHandler = true;
    read();
    this.isInHandler = wasInHandler;
  }

  private function(node: Babel.Function, name: string): void {
    this.outline.enclose({ kind: 'function', name, line: lineOf(node) }, () => {
      if ('decorators' in node) this.all(node.decorators ?? []);
      for (const parameter of node.params) this.declare(parameter, {}, undefined, 'parameter');
      this.all([node.returnType, node.body]);
    });
  }

  private class(node: Babel.Class, name: string): void {
    const bases = node.superClass ? [dotted(node.superClass)] : [];
    this.outline.enclose({ kind: 'class', name, line: lineOf(node), bases }, () =>
      this.all([...(node.decorators ?? []), node.body]),
    );
  }

  private bind(target: Node, value: Maybe): void {
    if (isMember(target) && target.computed) this.read(target);
    if (target.type === 'Identifier') this.read(target.typeAnnotation);
    if (target.type.endsWith('Pattern')) this.declare(target, originOf(value), this.stretchOf(value));
    else this.assign(targetOf(target), value, target);
  }

  private assign(name: string, wrapped: Maybe, place: Node): void {
    const value = wrapped && bare(wrapped);
    if (value && isFunction(value)) this.function(value, name);
    else if (value?.type === 'ClassExpression' || value?.type === 'ClassDeclaration') this.class(value, name);
    else if (value?.type === 'ObjectExpression')
      this.outline.enclose({ kind: 'object', name, line: lineOf(place) }, () => this.all(value.properties));
    else this.define(name, place, originOf(value), this.stretchOf(wrapped));
  }

  /** Defines each name in a pattern. */
  private declare(target: Maybe, origin: Origin, stretch?: Stretch, kind: Declaration['kind'] = 'value'): void {
    if (!target) return;
    if ('typeAnnotation' in target) this.read(target.typeAnnotation);
    if (target.type === 'AssignmentPattern') {
      const fallback = this.stretchOf(target.right);
      this.declare(target.left, { ...origin, ...originOf(target.right) }, stretch ?? fallback, kind);
    } else if (target.type === 'ObjectPattern') {
      for (const part of target.properties) {
        if (part.type === 'RestElement') this.declare(part, {}, stretch, kind);
        else {
          this.outline.mark('key', nameOf(part.key), lineOf(part));
          this.declare(part.value, partOf(origin, nameOf(part.key)), stretch, kind);
        }
      }
    } else if (target.type === 'ArrayPattern')
      for (const part of target.elements) this.declare(part, {}, stretch, kind);
    else if (target.type === 'RestElement') this.declare(target.argument, {}, stretch, kind);
    else if (target.type === 'TSParameterProperty') this.declare(target.parameter, {}, stretch, kind);
    else this.define(targetOf(target), target, origin, stretch, kind);
  }

  private define(
    name: string,
    place: Node,
    origin: Origin,
    stretch?: Stretch,
    kind: Declaration['kind'] = 'value',
  ): void {
    if (name !== UNNAMED)
      this.outline.define({ kind: origin.source ? 'import' : kind, name, line: lineOf(place), ...origin }, stretch);
  }

  private export(specifier: Babel.ExportNamedDeclaration['specifiers'][number], module?: string): void {
    const [name, exported] = [
      specifier.type === 'ExportSpecifier' ? specifier.local.name : undefined,
      nameOf(specifier.exported),
    ];
    if (module !== undefined) this.define(exported, specifier, { source: { module, name } });
    else if (name !== exported) this.define(exported, specifier, { alias: name });
  }
}

const ownName = (node: Node): string => ('id' in node && node.id ? nameOf(node.id) : '');
