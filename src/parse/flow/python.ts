import type { Node, Parser } from 'web-tree-sitter';
import { contentOf, partsOf, readTree } from '../source/python-tree';
import { assign, block, type FunctionStep, itemOf, literal, named, not, NOTHING, other } from './steps';
import type { Step, Try, Written } from './steps';

type Maybe = Node | null | undefined;

const writtenAs = (node: Node): Written => ({ line: node.startPosition.row + 1, written: node.text });
const at = (node: Maybe, field: string): Step => stepOf(node?.childForFieldName(field));
const textAt = (node: Maybe, field: string): string => node?.childForFieldName(field)?.text ?? '';
const all = (node: Maybe): Step[] => partsOf(node).map(stepOf);

export const pythonSteps = (text: string, parser: Parser): Step | { brokenAt: number } =>
  readTree(text, parser, stepOf);

function stepOf(node: Maybe): Step {
  if (!node) return NOTHING;
  const read = READERS.get(node.type);
  return read ? read(node) : other(...all(node));
}

const inOrder = (node: Node): Step => block(...all(node));
const first = (node: Node): Step => stepOf(partsOf(node)[0]);
const list = (node: Node): Step => ({ is: 'list', items: all(node) });
const number = (node: Node): Step => literal(Number(node.text));
const skip = (): Step => ({ is: 'skip', value: NOTHING });

const READERS = new Map<string, (node: Node) => Step>(
  Object.entries({
    module: inOrder,
    block: inOrder,
    else_clause: inOrder,
    finally_clause: inOrder,
    expression_statement: inOrder,
    parenthesized_expression: first,
    await: first,
    identifier: (node) => named(node.text),
    none: () => literal(null),
    true: () => literal(true),
    false: () => literal(false),
    integer: number,
    float: number,
    string,
    concatenated_string: string,
    list,
    tuple: list,
    set: list,
    expression_list: list,
    list_splat: (node) => itemOf(first(node)),
    dictionary,
    list_comprehension: comprehension,
    set_comprehension: comprehension,
    generator_expression: comprehension,
    dictionary_comprehension: comprehension,
    attribute: (node) => ({
      is: 'member',
      form: 'attribute',
      of: at(node, 'object'),
      key: literal(textAt(node, 'attribute')),
      ...writtenAs(node),
    }),
    subscript,
    call,
    lambda: (node) => functionOf(node, { is: 'return', value: at(node, 'body') }),
    function_definition: (node) => assign(at(node, 'name'), functionOf(node, at(node, 'body'))),
    class_definition: (node) => assign(at(node, 'name'), { is: 'class', body: at(node, 'body') }),
    decorated_definition: (node) => at(node, 'definition'),
    assignment: (node) =>
      node.childForFieldName('right') ? unpack(node.childForFieldName('left'), at(node, 'right')) : NOTHING,
    augmented_assignment: (node) => ({
      is: 'call',
      callee: { is: 'member', form: 'attribute', of: at(node, 'left'), key: literal('extend'), ...writtenAs(node) },
      args: [at(node, 'right')],
      named: [],
      ...writtenAs(node),
    }),
    named_expression: (node) => assign(at(node, 'name'), at(node, 'value')),
    boolean_operator: (node) => ({
      is: textAt(node, 'operator') === 'and' ? 'and' : 'or',
      left: at(node, 'left'),
      right: at(node, 'right'),
    }),
    not_operator: (node) => not(at(node, 'argument')),
    comparison_operator: comparison,
    conditional_expression(node) {
      const [yes = NOTHING, test = NOTHING, no = NOTHING] = all(node);
      return { is: 'if', test, yes, no };
    },
    if_statement: (node) => branches([node, ...node.childrenForFieldName('alternative')]),
    match_statement: match,
    for_statement: (node) => block(loop(node, at(node, 'body')), at(node, 'alternative')),
    while_statement: (node) => ({ is: 'loop', body: block(at(node, 'condition'), at(node, 'body')) }),
    try_statement: attempt,
    with_statement: within,
    return_statement: (node) => ({ is: 'return', value: first(node) }),
    raise_statement: (node) => ({ is: 'raise', value: first(node) }),
    yield: (node) => ({ is: 'yield', value: node.child(1)?.type === 'from' ? itemOf(first(node)) : first(node) }),
    continue_statement: skip,
    break_statement: skip,
    import_statement: imports,
    import_from_statement: imports,
  } satisfies Record<string, (node: Node) => Step>),
);

function string(node: Node): Step {
  const pieces = node.type === 'string' ? [node] : partsOf(node);
  const inserted = pieces.flatMap(partsOf).filter(({ type }) => type === 'interpolation');
  if (inserted.length > 0) return other(...inserted.map((each) => at(each, 'expression')));
  return literal(pieces.map(contentOf).join(''));
}

const entryOf = (pair: Node): { key?: Step; value: Step } =>
  pair.type === 'pair' ? { key: at(pair, 'key'), value: at(pair, 'value') } : { value: first(pair) };

function dictionary(node: Node): Step {
  return { is: 'object', entries: partsOf(node).map(entryOf) };
}

function subscript(node: Node): Step {
  const [of, key] = [at(node, 'value'), node.childForFieldName('subscript')];
  if (key?.type !== 'slice') return { is: 'member', form: 'subscript', of, key: stepOf(key), ...writtenAs(node) };
  const callee: Step = { is: 'member', form: 'attribute', of, key: literal('slice'), ...writtenAs(node) };
  return { is: 'call', callee, args: all(key), named: [], ...writtenAs(node) };
}

function call(node: Node): Step {
  const given = node.childForFieldName('arguments');
  const parts = given?.type === 'generator_expression' ? [given] : partsOf(given);
  const isNamed = ({ type }: Node): boolean => type === 'keyword_argument';
  return {
    is: 'call',
    callee: at(node, 'function'),
    args: parts
      .filter((part) => !isNamed(part))
      .map((part) => (part.type === 'dictionary_splat' ? first : stepOf)(part)),
    named: parts.filter(isNamed).map((part) => [textAt(part, 'name'), at(part, 'value')]),
    ...writtenAs(node),
  };
}

function functionOf(node: Node, body: Step): FunctionStep {
  const params = partsOf(node.childForFieldName('parameters'))
    .filter(({ type }) => !type.endsWith('_separator'))
    .map((param) => ({
      name: /\p{ID_Continue}+/u.exec(param.text)?.[0] ?? '',
      fallback: param.childForFieldName('value') ? at(param, 'value') : undefined,
    }));
  const [self, ...rest] = params;
  const owner = node.parent?.type === 'decorated_definition' ? node.parent.parent?.parent : node.parent?.parent;
  return owner?.type === 'class_definition' && self && /^(?:self|cls)$/.test(self.name)
    ? { is: 'function', params: rest, body: block(assign(named(self.name), named('this')), body) }
    : { is: 'function', params, body };
}

/** An assignment, with `a, b = …` taken apart. */
function unpack(target: Maybe, value: Step): Step {
  if (target?.type === 'list_splat_pattern') return assign(first(target), other());
  if (!target || !/^(?:pattern_list|tuple_pattern|list_pattern)$/.test(target.type))
    return assign(stepOf(target), value);
  const whole = named(`#${target.startIndex}`);
  const partAt = (index: number): Step => ({
    is: 'member',
    form: 'subscript',
    of: whole,
    key: literal(index),
    ...writtenAs(target),
  });
  return block(assign(whole, value), ...partsOf(target).map((part, index) => unpack(part, partAt(index))));
}

function loop(node: Node, body: Step): Step {
  return { is: 'loop', body: block(unpack(node.childForFieldName('left'), itemOf(at(node, 'right'))), body) };
}

/** A function that yields its items, or fills its dictionary, called on the spot. */
function comprehension(node: Node): Step {
  const [made, ...clauses] = partsOf(node);
  const isKeyed = made?.type === 'pair';
  const result = named('#made');
  const innermost: Step = isKeyed
    ? assign(
        { is: 'member', form: 'subscript', of: result, key: at(made, 'key'), ...writtenAs(made) },
        at(made, 'value'),
      )
    : { is: 'yield', value: stepOf(made) };
  const loops = clauses.reduceRight<Step>(
    (body, clause) =>
      clause.type === 'if_clause' ? { is: 'if', test: first(clause), yes: body, no: NOTHING } : loop(clause, body),
    innermost,
  );
  const body = isKeyed
    ? block(assign(result, { is: 'object', entries: [] }), loops, { is: 'return', value: result })
    : loops;
  return { is: 'call', callee: { is: 'function', params: [], body }, args: [], named: [], ...writtenAs(node) };
}

function comparison(node: Node): Step {
  const [left = NOTHING, right = NOTHING, ...more] = all(node);
  if (more.length > 0) return other(left, right, ...more);
  const sign = node
    .childrenForFieldName('operators')
    .map(({ text }) => text)
    .join(' ');
  const operator = /\bin$/.test(sign) ? 'in' : /^(?:[=!]=|is)/.test(sign) ? 'equals' : 'orders';
  const step: Step = { is: 'compare', operator, left, right, ...writtenAs(node) };
  return /!|not/.test(sign) ? not(step) : step;
}

function branches([clause, ...rest]: Node[]): Step {
  if (!clause || clause.type === 'else_clause') return stepOf(clause);
  return { is: 'if', test: at(clause, 'condition'), yes: at(clause, 'consequence'), no: branches(rest) };
}

/** A case that is a string compares the subject with it. Any other may or may not be taken. */
function match(node: Node): Step {
  const subject = at(node, 'subject');
  return partsOf(node.childForFieldName('body')).reduceRight<Step>((no, clause) => {
    const texts = (partsOf(clause)[0]?.descendantsOfType('string') ?? []).map(stepOf);
    const right: Step = { is: 'list', items: texts };
    const isListed: Step = { is: 'compare', operator: 'in', left: subject, right, ...writtenAs(clause) };
    const test = block(at(clause, 'guard'), texts.length > 0 ? isListed : other(subject));
    return { is: 'if', test, yes: at(clause, 'consequence'), no };
  }, NOTHING);
}

const namesIn = (nodes: Node[]): string[] =>
  nodes.flatMap((node) => node.descendantsOfType('identifier')).map(({ text }) => text);

function attempt(node: Node): Step {
  const [body, ...clauses] = partsOf(node);
  const isHandler = ({ type }: Node): boolean => type.startsWith('except');
  const handlers: Try['handlers'] = clauses
    .filter(isHandler)
    .map((clause) => ({ catches: namesIn(partsOf(clause).slice(0, -1)), body: stepOf(partsOf(clause).at(-1)) }));
  return block({ is: 'try', body: stepOf(body), handlers }, ...clauses.filter((each) => !isHandler(each)).map(stepOf));
}

function within(node: Node): Step {
  const values = partsOf(partsOf(node)[0]).flatMap((item) => item.childForFieldName('value') ?? []);
  const handlers = values
    .filter((value) => /(?:^|\.)suppress$/.test(textAt(value, 'function')))
    .map((value) => ({ catches: namesIn(partsOf(value.childForFieldName('arguments'))), body: NOTHING }));
  const opened = values.map((value) =>
    value.type === 'as_pattern' ? assign(named(textAt(value, 'alias')), first(value)) : stepOf(value),
  );
  return block(...opened, handlers.length > 0 ? { is: 'try', body: at(node, 'body'), handlers } : at(node, 'body'));
}

function imports(node: Node): Step {
  const from = textAt(node, 'module_name');
  return block(
    ...node.childrenForFieldName('name').map((each) => {
      const name = textAt(each, 'name') || each.text;
      const value: Step = from ? { is: 'import', from, name } : { is: 'import', from: name };
      return assign(named(textAt(each, 'alias') || name), value);
    }),
  );
}
