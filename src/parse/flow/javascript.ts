import type * as Babel from '@babel/types';
import { childrenOf, nameOf, programOf } from '../source/javascript-tree';
import { assign, block, itemOf, literal, named, not, NOTHING, other, type Step, type Written } from './steps';

type Node = Babel.Node;
type Maybe = Node | null | undefined;

const temporary = (node: Node): Step => named(`#${node.start}`);

export function javaScriptSteps(file: string, text: string): Step | { brokenAt: number } {
  const program = programOf(file, text);
  return 'brokenAt' in program ? program : new Reader(text).step(program);
}

class Reader {
  constructor(private readonly text: string) {}

  step(node: Maybe): Step {
    if (!node) return NOTHING;
    return this.value(node) ?? this.statement(node) ?? this.declaration(node) ?? other(...this.all(childrenOf(node)));
  }

  private all(nodes: Maybe[]): Step[] {
    return nodes.map((node) => this.step(node));
  }

  private writtenAs(node: Node): Written {
    return { line: node.loc?.start.line ?? 1, written: this.text.slice(node.start ?? 0, node.end ?? 0) };
  }

  private value(node: Node): Step | undefined {
    switch (node.type) {
      case 'Identifier':
        return node.name === 'undefined' ? literal(null) : named(node.name);
      case 'ThisExpression':
        return named('this');
      case 'NullLiteral':
        return literal(null);
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return literal(node.value);
      case 'RegExpLiteral':
        return { is: 'pattern', source: node.pattern, flags: node.flags };
      case 'TemplateLiteral':
        return node.expressions.length > 0 ? undefined : literal(node.quasis[0]?.value.cooked ?? '');
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
      case 'ExpressionStatement':
        return this.step(node.expression);
      case 'AwaitExpression':
        return this.step(node.argument);
      case 'SequenceExpression':
        return block(...this.all(node.expressions));
      case 'SpreadElement':
        return itemOf(this.step(node.argument));
      case 'ArrayExpression':
        return { is: 'list', items: this.all(node.elements) };
      case 'ObjectExpression':
        return { is: 'object', entries: node.properties.map((property) => this.entry(property)) };
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return this.member(this.step(node.object), this.key(node.property, node.computed), node);
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.call(this.step(node.callee), this.all(node.arguments), node);
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return this.function(node);
      case 'ClassExpression':
        return this.class(node);
      case 'AssignmentExpression':
        return this.assignment(node);
      case 'LogicalExpression': {
        const is = ({ '&&': 'and', '||': 'or', '??': 'nullish' } as const)[node.operator];
        return { is, left: this.step(node.left), right: this.step(node.right) };
      }
      case 'UnaryExpression':
        return this.unary(node);
      case 'BinaryExpression':
        return this.comparison(node);
      case 'YieldExpression':
        return { is: 'yield', value: node.delegate ? itemOf(this.step(node.argument)) : this.step(node.argument) };
      default:
        return undefined;
    }
  }

  private statement(node: Node): Step | undefined {
    switch (node.type) {
      case 'Program':
      case 'BlockStatement': {
        const isHoisted = ({ type }: Node): number => Number(type === 'FunctionDeclaration');
        return block(...this.all(node.body.toSorted((a, b) => isHoisted(b) - isHoisted(a))));
      }
      case 'IfStatement':
      case 'ConditionalExpression':
        return { is: 'if', test: this.step(node.test), yes: this.step(node.consequent), no: this.step(node.alternate) };
      case 'SwitchStatement':
        return this.cases(node);
      case 'ForOfStatement':
      case 'ForInStatement': {
        const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
        const each = (node.type === 'ForOfStatement' ? itemOf : other)(this.step(node.right));
        return { is: 'loop', body: block(this.unpack(target, each), this.step(node.body)) };
      }
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return { is: 'loop', body: block(...this.all(childrenOf(node))) };
      case 'TryStatement': {
        const handlers = node.handler ? [{ catches: [], body: this.step(node.handler.body) }] : [];
        return block({ is: 'try', body: this.step(node.block), handlers }, this.step(node.finalizer));
      }
      case 'ReturnStatement':
        return { is: 'return', value: this.step(node.argument) };
      case 'ThrowStatement':
        return { is: 'raise', value: this.step(node.argument) };
      case 'BreakStatement':
      case 'ContinueStatement':
        return { is: 'skip', value: NOTHING };
      default:
        return undefined;
    }
  }

  private declaration(node: Node): Step | undefined {
    switch (node.type) {
      case 'VariableDeclaration':
        return block(...node.declarations.map(({ id, init }) => this.unpack(id, this.step(init))));
      case 'FunctionDeclaration':
        return assign(named(node.id?.name ?? 'default'), this.function(node));
      case 'ClassDeclaration':
        return assign(named(node.id?.name ?? 'default'), this.class(node));
      case 'TSEnumDeclaration': {
        const entries = node.members.map(({ id, initializer }) => ({
          key: this.key(id),
          value: this.step(initializer),
        }));
        return assign(named(node.id.name), { is: 'object', entries });
      }
      case 'ImportDeclaration':
        return block(...node.specifiers.map((specifier) => this.import(specifier, node.source.value)));
      case 'ExportNamedDeclaration':
        return block(
          this.step(node.declaration),
          ...node.specifiers.map((each) => this.export(each, node.source?.value)),
        );
      case 'ExportDefaultDeclaration':
        return assign(named('default'), this.step(node.declaration));
      default:
        return undefined;
    }
  }

  private import(specifier: Babel.ImportDeclaration['specifiers'][number], from: string): Step {
    const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
    const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : whole;
    return assign(named(specifier.local.name), { is: 'import', from, name });
  }

  private export(specifier: Babel.ExportNamedDeclaration['specifiers'][number], from?: string): Step {
    const name = specifier.type === 'ExportSpecifier' ? specifier.local.name : undefined;
    const exported = nameOf(specifier.exported);
    if (from !== undefined) return assign(named(exported), { is: 'import', from, name });
    return name === undefined || name === exported ? NOTHING : assign(named(exported), named(name));
  }

  private key(node: Node, isComputed = false): Step {
    return isComputed || nameOf(node) === '' ? this.step(node) : literal(nameOf(node));
  }

  private member(of: Step, key: Step, node: Node): Step {
    const form = node.type === 'OptionalMemberExpression' && node.optional ? 'optional' : 'property';
    return { is: 'member', form, of, key, ...this.writtenAs(node) };
  }

  private call(callee: Step, args: Step[], node: Node): Step {
    const [from] = args;
    if (callee.is === 'name' && callee.name === 'require' && from?.is === 'literal')
      return { is: 'import', from: String(from.value) };
    return { is: 'call', callee, args, named: [], ...this.writtenAs(node) };
  }

  private entry(property: Babel.ObjectExpression['properties'][number]): { key?: Step; value: Step } {
    if (property.type === 'SpreadElement') return { value: this.step(property.argument) };
    const value = property.type === 'ObjectMethod' ? this.function(property) : this.step(property.value);
    return { key: this.key(property.key, property.computed), value };
  }

  private function(node: Babel.Function): Step {
    const params = node.params.map((param, index) => {
      const target = param.type === 'AssignmentPattern' ? param.left : param;
      const fallback = param.type === 'AssignmentPattern' ? this.step(param.right) : undefined;
      const name = target.type === 'Identifier' ? target.name : `#${index}`;
      return { name, fallback, unpacked: target.type === 'Identifier' ? NOTHING : this.unpack(target, named(name)) };
    });
    const body = this.step(node.body);
    return {
      is: 'function',
      params: params.map(({ name, fallback }) => ({ name, fallback })),
      body: block(
        ...params.map(({ unpacked }) => unpacked),
        node.body.type === 'BlockStatement' ? body : { is: 'return', value: body },
      ),
    };
  }

  private class(node: Babel.Class): Step {
    const members = node.body.body.map((member) => {
      if (!('key' in member)) return NOTHING;
      const isMethod = member.type === 'ClassMethod' || member.type === 'ClassPrivateMethod';
      const value = isMethod ? this.function(member) : 'value' in member && member.value && this.step(member.value);
      return value ? assign(named(nameOf(member.key)), value) : NOTHING;
    });
    return { is: 'class', body: block(...members) };
  }

  /** An assignment, with a destructuring pattern taken apart. */
  private unpack(target: Maybe, value: Step): Step {
    if (target?.type === 'AssignmentPattern')
      return this.unpack(target.left, { is: 'nullish', left: value, right: this.step(target.right) });
    if (target?.type === 'RestElement') return this.unpack(target.argument, value);
    if (target?.type !== 'ObjectPattern' && target?.type !== 'ArrayPattern') return assign(this.step(target), value);
    const whole = temporary(target);
    const parts = (target.type === 'ObjectPattern' ? target.properties : target.elements).map((part, index) => {
      if (!part || part.type === 'RestElement') return this.unpack(part, whole);
      return part.type === 'ObjectProperty'
        ? this.unpack(part.value, this.member(whole, this.key(part.key, part.computed), part))
        : this.unpack(part, this.member(whole, literal(index), part));
    });
    return block(assign(whole, value), ...parts);
  }

  private assignment({ operator, left, right }: Babel.AssignmentExpression): Step {
    if (operator === '=') return this.unpack(left, this.step(right));
    if (operator !== '??=' && operator !== '||=') return other(this.step(left), this.step(right));
    return this.unpack(left, { is: 'nullish', left: this.step(left), right: this.step(right) });
  }

  private unary(node: Babel.UnaryExpression): Step | undefined {
    const of = this.step(node.argument);
    if (node.operator === '!') return not(of);
    if (node.operator === 'delete') return NOTHING;
    if (node.operator === 'typeof') return this.call(named('typeof'), [of], node);
    return node.operator === '+' ? this.call(named('Number'), [of], node) : undefined;
  }

  private comparison(node: Babel.BinaryExpression): Step | undefined {
    const { operator: sign, left, right } = node;
    const operator = sign === 'in' ? 'in' : /^[=!]=/.test(sign) ? 'equals' : /^[<>]=?$/.test(sign) && 'orders';
    if (!operator) return undefined;
    const step: Step = {
      is: 'compare',
      operator,
      left: this.step(left),
      right: this.step(right),
      ...this.writtenAs(node),
    };
    return sign.startsWith('!') ? not(step) : step;
  }

  private cases({ discriminant, cases }: Babel.SwitchStatement): Step {
    const left = this.step(discriminant);
    return cases.reduceRight<Step>((no, { test, consequent }) => {
      const taken: Step = test
        ? { is: 'compare', operator: 'equals', left, right: this.step(test), ...this.writtenAs(test) }
        : other(left);
      return {
        is: 'if',
        test: taken,
        yes: block(...this.all(consequent.filter(({ type }) => type !== 'BreakStatement'))),
        no,
      };
    }, NOTHING);
  }
}
