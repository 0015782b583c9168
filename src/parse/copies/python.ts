import type { Node, Parser } from 'web-tree-sitter';
import { contentOf, partsOf, readTree } from '../source/python-tree';
import { type Declaration, Outline, tailOf, UNNAMED } from './outline';

type Maybe = Node | null | undefined;

const lineOf = (node: Node): number => node.startPosition.row + 1;
const at = (node: Maybe, field: string): Maybe => node?.childForFieldName(field);
const isName = (node: Maybe): boolean => node?.type === 'identifier' || node?.type === 'attribute';
const isString = (node: Maybe): boolean => node?.type === 'string' || node?.type === 'concatenated_string';
const bare = (node: Maybe): Maybe =>
  node?.type === 'await' || node?.type === 'parenthesized_expression' ? bare(partsOf(node)[0]) : node;

function dotted(wrapped: Maybe): string {
  const node = bare(wrapped);
  if (node?.type === 'attribute') return `${dotted(at(node, 'object'))}.${at(node, 'attribute')?.text}`;
  if (node?.type === 'call' && at(node, 'function')?.text === 'super') return 'super';
  return node?.type === 'identifier' ? node.text : UNNAMED;
}

/** The names that an assignment's left side binds. */
function targetsOf(node: Maybe): string[] {
  if (isName(node)) return [dotted(node)];
  return node?.type === 'subscript' ? [] : partsOf(node).flatMap(targetsOf);
}

function originOf(wrapped: Maybe): Pick<Declaration, 'alias' | 'madeBy'> {
  const value = bare(wrapped);
  if (value?.type === 'call') return { madeBy: dotted(at(value, 'function')) };
  return isName(value) ? { alias: dotted(value) } : {};
}

export const pythonOutline = (text: string, parser: Parser): Outline | { brokenAt: number } =>
  readTree(text, parser, (root) => {
    const reader = new Reader();
    reader.read(root);
    return reader.outline;
  });

class Reader {
  readonly outline = new Outline();
  private isInType = false;

  read(node: Maybe): void {
    switch (node?.type) {
      case undefined:
        return;
      case 'identifier':
      case 'attribute':
        this.outline.mark(this.isInType ? 'type' : 'use', dotted(node), lineOf(node));
        return this.receiver(node);
      case 'type':
        return this.annotation(node);
      case 'string':
      case 'concatenated_string':
        return this.string(node);
      case 'expression_statement':
        // A string on its own is a docstring.
        return this.all(partsOf(node).filter((part) => !isString(part)));
      case 'keyword_argument':
        return this.read(at(node, 'value'));
      case 'dotted_name':
        return void this.outline.mark('use', node.text, lineOf(node));
      case 'call':
        return this.call(node, 'call');
      case 'raise_statement':
        return this.raise(node);
      case 'except_clause':
      case 'except_group_clause':
        return this.handler(node);
      case 'decorated_definition':
        return this.definition(at(node, 'definition') ?? node, partsOf(node).slice(0, -1));
      case 'function_definition':
      case 'class_definition':
      case 'lambda':
        return this.definition(node);
      case 'assignment':
      case 'augmented_assignment':
        this.read(at(node, 'type'));
        return this.bind(at(node, 'left'), at(node, 'right'), node.type === 'assignment');
      case 'named_expression':
        return this.bind(at(node, 'name'), at(node, 'value'), true);
      case 'as_pattern':
        return this.bind(partsOf(node).at(-1), partsOf(node)[0], false);
      case 'for_statement':
      case 'for_in_clause':
        this.bind(at(node, 'left'), at(node, 'right'), false);
        return this.all([at(node, 'body'), at(node, 'alternative')]);
      case 'import_statement':
      case 'import_from_statement':
        return this.imports(node);
      default:
        return this.all(partsOf(node));
    }
  }

  private all(nodes: Maybe[]): void {
    for (const node of nodes) this.read(node);
  }

  /** Reads what a dotted name starts with, if that is no name. */
  private receiver(wrapped: Maybe): void {
    const node = bare(wrapped);
    if (node?.type === 'attribute') this.receiver(at(node, 'object'));
    else if (node?.type !== 'identifier') this.read(node);
  }

  private annotation(node: Node): void {
    const wasInType = this.isInType;
    this.isInType = true;
    this.all(partsOf(node));
    this.isInType = wasInType;
  }

  private string(node: Node): void {
    const pieces = node.type === 'string' ? [node] : partsOf(node);
    const parts = pieces.flatMap(partsOf);
    if (parts.every(({ type }) => type !== 'interpolation'))
      return void this.outline.mark('text', pieces.map(contentOf).join(''), lineOf(node));
    for (const part of parts) {
      if (part.type === 'string_content') this.outline.mark('key', part.text, lineOf(part));
      else this.read(at(part, 'expression'));
    }
  }

  private call(node: Node, kind: 'call' | 'raise'): void {
    const [callee, args] = [at(node, 'function'), at(node, 'arguments')];
    const mark = this.outline.mark(kind, dotted(callee), lineOf(node));
    this.receiver(callee);
    if (tailOf(mark.name) === 'suppress') partsOf(args).forEach((each) => this.caught(each));
    else mark.args = this.outline.stretchOf(() => this.read(args));
  }

  private raise(node: Node): void {
    const [first, ...rest] = partsOf(node);
    const raised = bare(first);
    if (raised?.type === 'call') this.call(raised, 'raise');
    else if (raised && isName(raised)) this.outline.mark('raise', dotted(raised), lineOf(raised));
    else this.read(raised);
    this.all(rest);
  }

  private handler(node: Node): void {
    const parts = partsOf(node);
    for (const part of parts.slice(0, -1)) this.caught(part);
    this.read(parts.at(-1));
  }

  private caught(node: Maybe): void {
    if (node && isName(node)) this.outline.mark('catch', dotted(node), lineOf(node));
    else if (node?.type === 'as_pattern') {
      this.caught(partsOf(node)[0]);
      this.bind(partsOf(node).at(-1), undefined, false);
    } else if (node?.type === 'call') this.read(node);
    else partsOf(node).forEach((part) => this.caught(part));
  }

  private definition(node: Node, decorators: Node[] = [], name = at(node, 'name')?.text ?? ''): void {
    const kind = node.type === 'class_definition' ? 'class' : 'function';
    const bases = partsOf(at(node, 'superclasses')).map((base) =>
      dotted(base.type === 'subscript' ? at(base, 'value') : base),
    );
    this.outline.enclose({ kind, name, line: lineOf(node), bases }, () => {
      this.all(decorators);
      for (const parameter of partsOf(at(node, 'parameters'))) this.parameter(parameter);
      this.all([at(node, 'return_type'), at(node, 'body')]);
    });
  }

  private parameter(node: Node): void {
    const [name, fallback] = [/\p{ID_Continue}+/u.exec(node.text)?.[0], at(node, 'value')];
    this.read(at(node, 'type'));
    const stretch = this.outline.stretchOf(() => this.read(fallback));
    if (name) this.outline.define({ kind: 'parameter', name, line: lineOf(node), ...originOf(fallback) }, stretch);
  }

  /** `isPlain`: the target becomes the value itself, and not a part or a sum of it. */
  private bind(target: Maybe, value: Maybe, isPlain: boolean): void {
    if (!target) return this.read(value);
    const isWhole = isPlain && isName(target);
    if (isWhole && value?.type === 'lambda') return this.definition(value, [], dotted(target));
    if (target.type === 'subscript') this.read(target);
    const stretch = this.outline.stretchOf(() => this.read(value));
    for (const name of targetsOf(target))
      this.outline.define({ kind: 'value', name, line: lineOf(target), ...(isWhole && originOf(value)) }, stretch);
  }

  private imports(node: Node): void {
    const from = at(node, 'module_name')?.text;
    const define = (name: string, source: Declaration['source']): unknown =>
      this.outline.define({ kind: 'import', name, line: lineOf(node), source });
    if (from && partsOf(node).at(-1)?.type === 'wildcard_import') define('*', { module: from });
    for (const each of node.childrenForFieldName('name')) {
      const [name, alias] = [(at(each, 'name') ?? each).text, at(each, 'alias')?.text];
      // `import a.b` binds only `a`.
      const [top = name] = name.split('.');
      if (from) define(alias ?? name, { module: from, name });
      else define(alias ?? top, { module: alias ? name : top });
    }
  }
}
