export const id = 976;
export const ids = [976];
export const modules = {

/***/ 30976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pythonSteps: () => (/* binding */ pythonSteps)
/* harmony export */ });
/* harmony import */ var _source_python_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8288);
/* harmony import */ var _steps__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99859);


const writtenAs = (node) => ({ line: node.startPosition.row + 1, written: node.text });
const at = (node, field) => stepOf(node?.childForFieldName(field));
const textAt = (node, field) => node?.childForFieldName(field)?.text ?? '';
const all = (node) => (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).map(stepOf);
const pythonSteps = (text, parser) => (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .readTree */ .Zc)(text, parser, stepOf);
function stepOf(node) {
    if (!node)
        return _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
    const read = READERS.get(node.type);
    return read ? read(node) : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(...all(node));
}
const inOrder = (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...all(node));
const first = (node) => stepOf((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node)[0]);
const list = (node) => ({ is: 'list', items: all(node) });
const number = (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(Number(node.text));
const skip = () => ({ is: 'skip', value: _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ });
const READERS = new Map(Object.entries({
    module: inOrder,
    block: inOrder,
    else_clause: inOrder,
    finally_clause: inOrder,
    expression_statement: inOrder,
    parenthesized_expression: first,
    await: first,
    identifier: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(node.text),
    none: () => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(null),
    true: () => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(true),
    false: () => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(false),
    integer: number,
    float: number,
    string,
    concatenated_string: string,
    list,
    tuple: list,
    set: list,
    expression_list: list,
    list_splat: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu)(first(node)),
    dictionary,
    list_comprehension: comprehension,
    set_comprehension: comprehension,
    generator_expression: comprehension,
    dictionary_comprehension: comprehension,
    attribute: (node) => ({
        is: 'member',
        form: 'attribute',
        of: at(node, 'object'),
        key: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(textAt(node, 'attribute')),
        ...writtenAs(node),
    }),
    subscript,
    call,
    lambda: (node) => functionOf(node, { is: 'return', value: at(node, 'body') }),
    function_definition: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(at(node, 'name'), functionOf(node, at(node, 'body'))),
    class_definition: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(at(node, 'name'), { is: 'class', body: at(node, 'body') }),
    decorated_definition: (node) => at(node, 'definition'),
    assignment: (node) => node.childForFieldName('right') ? unpack(node.childForFieldName('left'), at(node, 'right')) : _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$,
    augmented_assignment: (node) => ({
        is: 'call',
        callee: { is: 'member', form: 'attribute', of: at(node, 'left'), key: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)('extend'), ...writtenAs(node) },
        args: [at(node, 'right')],
        named: [],
        ...writtenAs(node),
    }),
    named_expression: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(at(node, 'name'), at(node, 'value')),
    boolean_operator: (node) => ({
        is: textAt(node, 'operator') === 'and' ? 'and' : 'or',
        left: at(node, 'left'),
        right: at(node, 'right'),
    }),
    not_operator: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .not */ .AU)(at(node, 'argument')),
    comparison_operator: comparison,
    conditional_expression(node) {
        const [yes = _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$, test = _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$, no = _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$] = all(node);
        return { is: 'if', test, yes, no };
    },
    if_statement: (node) => branches([node, ...node.childrenForFieldName('alternative')]),
    match_statement: match,
    for_statement: (node) => (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(loop(node, at(node, 'body')), at(node, 'alternative')),
    while_statement: (node) => ({ is: 'loop', body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(at(node, 'condition'), at(node, 'body')) }),
    try_statement: attempt,
    with_statement: within,
    return_statement: (node) => ({ is: 'return', value: first(node) }),
    raise_statement: (node) => ({ is: 'raise', value: first(node) }),
    yield: (node) => ({ is: 'yield', value: node.child(1)?.type === 'from' ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu)(first(node)) : first(node) }),
    continue_statement: skip,
    break_statement: skip,
    import_statement: imports,
    import_from_statement: imports,
}));
function string(node) {
    const pieces = node.type === 'string' ? [node] : (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
    const inserted = pieces.flatMap(_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI).filter(({ type }) => type === 'interpolation');
    if (inserted.length > 0)
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(...inserted.map((each) => at(each, 'expression')));
    return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(pieces.map(_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E).join(''));
}
const entryOf = (pair) => pair.type === 'pair' ? { key: at(pair, 'key'), value: at(pair, 'value') } : { value: first(pair) };
function dictionary(node) {
    return { is: 'object', entries: (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).map(entryOf) };
}
function subscript(node) {
    const [of, key] = [at(node, 'value'), node.childForFieldName('subscript')];
    if (key?.type !== 'slice')
        return { is: 'member', form: 'subscript', of, key: stepOf(key), ...writtenAs(node) };
    const callee = { is: 'member', form: 'attribute', of, key: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)('slice'), ...writtenAs(node) };
    return { is: 'call', callee, args: all(key), named: [], ...writtenAs(node) };
}
function call(node) {
    const given = node.childForFieldName('arguments');
    const parts = given?.type === 'generator_expression' ? [given] : (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(given);
    const isNamed = ({ type }) => type === 'keyword_argument';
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
function functionOf(node, body) {
    const params = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node.childForFieldName('parameters'))
        .filter(({ type }) => !type.endsWith('_separator'))
        .map((param) => ({
        name: /\p{ID_Continue}+/u.exec(param.text)?.[0] ?? '',
        fallback: param.childForFieldName('value') ? at(param, 'value') : undefined,
    }));
    const [self, ...rest] = params;
    const owner = node.parent?.type === 'decorated_definition' ? node.parent.parent?.parent : node.parent?.parent;
    return owner?.type === 'class_definition' && self && /^(?:self|cls)$/.test(self.name)
        ? { is: 'function', params: rest, body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(self.name), (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('this')), body) }
        : { is: 'function', params, body };
}
/** An assignment, with `a, b = …` taken apart. */
function unpack(target, value) {
    if (target?.type === 'list_splat_pattern')
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(first(target), (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)());
    if (!target || !/^(?:pattern_list|tuple_pattern|list_pattern)$/.test(target.type))
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(stepOf(target), value);
    const whole = (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(`#${target.startIndex}`);
    const partAt = (index) => ({
        is: 'member',
        form: 'subscript',
        of: whole,
        key: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .eu)(index),
        ...writtenAs(target),
    });
    return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(whole, value), ...(0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(target).map((part, index) => unpack(part, partAt(index))));
}
function loop(node, body) {
    return { is: 'loop', body: (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(unpack(node.childForFieldName('left'), (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .itemOf */ .Tu)(at(node, 'right'))), body) };
}
/** A function that yields its items, or fills its dictionary, called on the spot. */
function comprehension(node) {
    const [made, ...clauses] = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
    const isKeyed = made?.type === 'pair';
    const result = (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)('#made');
    const innermost = isKeyed
        ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)({ is: 'member', form: 'subscript', of: result, key: at(made, 'key'), ...writtenAs(made) }, at(made, 'value'))
        : { is: 'yield', value: stepOf(made) };
    const loops = clauses.reduceRight((body, clause) => clause.type === 'if_clause' ? { is: 'if', test: first(clause), yes: body, no: _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ } : loop(clause, body), innermost);
    const body = isKeyed
        ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(result, { is: 'object', entries: [] }), loops, { is: 'return', value: result })
        : loops;
    return { is: 'call', callee: { is: 'function', params: [], body }, args: [], named: [], ...writtenAs(node) };
}
function comparison(node) {
    const [left = _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$, right = _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$, ...more] = all(node);
    if (more.length > 0)
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(left, right, ...more);
    const sign = node
        .childrenForFieldName('operators')
        .map(({ text }) => text)
        .join(' ');
    const operator = /\bin$/.test(sign) ? 'in' : /^(?:[=!]=|is)/.test(sign) ? 'equals' : 'orders';
    const step = { is: 'compare', operator, left, right, ...writtenAs(node) };
    return /!|not/.test(sign) ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .not */ .AU)(step) : step;
}
function branches([clause, ...rest]) {
    if (!clause || clause.type === 'else_clause')
        return stepOf(clause);
    return { is: 'if', test: at(clause, 'condition'), yes: at(clause, 'consequence'), no: branches(rest) };
}
/** A case that is a string compares the subject with it. Any other may or may not be taken. */
function match(node) {
    const subject = at(node, 'subject');
    return (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node.childForFieldName('body')).reduceRight((no, clause) => {
        const texts = ((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(clause)[0]?.descendantsOfType('string') ?? []).map(stepOf);
        const right = { is: 'list', items: texts };
        const isListed = { is: 'compare', operator: 'in', left: subject, right, ...writtenAs(clause) };
        const test = (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(at(clause, 'guard'), texts.length > 0 ? isListed : (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .other */ .F)(subject));
        return { is: 'if', test, yes: at(clause, 'consequence'), no };
    }, _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$);
}
const namesIn = (nodes) => nodes.flatMap((node) => node.descendantsOfType('identifier')).map(({ text }) => text);
function attempt(node) {
    const [body, ...clauses] = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node);
    const isHandler = ({ type }) => type.startsWith('except');
    const handlers = clauses
        .filter(isHandler)
        .map((clause) => ({ catches: namesIn((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(clause).slice(0, -1)), body: stepOf((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(clause).at(-1)) }));
    return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)({ is: 'try', body: stepOf(body), handlers }, ...clauses.filter((each) => !isHandler(each)).map(stepOf));
}
function within(node) {
    const values = (0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node)[0]).flatMap((item) => item.childForFieldName('value') ?? []);
    const handlers = values
        .filter((value) => /(?:^|\.)suppress$/.test(textAt(value, 'function')))
        .map((value) => ({ catches: namesIn((0,_source_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(value.childForFieldName('arguments'))), body: _steps__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ }));
    const opened = values.map((value) => value.type === 'as_pattern' ? (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(textAt(value, 'alias')), first(value)) : stepOf(value));
    return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...opened, handlers.length > 0 ? { is: 'try', body: at(node, 'body'), handlers } : at(node, 'body'));
}
function imports(node) {
    const from = textAt(node, 'module_name');
    return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .block */ .om)(...node.childrenForFieldName('name').map((each) => {
        const name = textAt(each, 'name') || each.text;
        const value = from ? { is: 'import', from, name } : { is: 'import', from: name };
        return (0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)((0,_steps__WEBPACK_IMPORTED_MODULE_1__/* .named */ .KT)(textAt(each, 'alias') || name), value);
    }));
}


/***/ }),

/***/ 8288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Zc: () => (/* binding */ readTree)
/* harmony export */ });
// What the readers of Python share.
const partsOf = (node) => (node?.namedChildren ?? []).filter(({ type }) => type !== 'comment' && type !== 'line_continuation');
/** Where the parser made up a missing token. */
function faultIn(node) {
    const part = node.children.find(({ hasError }) => hasError);
    return part ? faultIn(part) : node;
}
/** The tree lives only while `read` runs. */
function readTree(text, parser, read) {
    const tree = parser.parse(text);
    if (!tree)
        return { brokenAt: 1 };
    try {
        const root = tree.rootNode;
        return root.hasError
            ? { brokenAt: (root.descendantsOfType('ERROR')[0] ?? faultIn(root)).startPosition.row + 1 }
            : read(root);
    }
    finally {
        tree.delete();
    }
}
/** The value of a string in which nothing is interpolated. */
function contentOf(string) {
    const text = partsOf(string).find(({ type }) => type === 'string_content')?.text ?? '';
    return /^\w*r/i.test(string.firstChild?.text ?? '') ? text : unescaped(text);
}
const ESCAPES = { n: '\n', t: '\t', r: '\r' };
const unescaped = (text) => text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[ntr\\'"])/g, (_, code) => code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));


/***/ })

};
