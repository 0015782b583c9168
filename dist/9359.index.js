export const id = 9359;
export const ids = [9359];
export const modules = {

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


/***/ }),

/***/ 79359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPython: () => (/* binding */ readPython)
/* harmony export */ });
/* harmony import */ var _python_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8288);
/* harmony import */ var _source__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6904);


const TEST_FILE = /(?:^|\/)test_[^/]*$/;
/** Each step into a node is a call into WebAssembly, so a key or a call without one of these words is passed over. */
const TELLING = /agent|\b_?ua\b|\bname\b|version|revision|server\b|fastmcp|options\b/i;
const lineOf = (node) => node.startPosition.row + 1;
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
function nameOf(node) {
    if (node?.type === 'attribute')
        return nameOf(field(node, 'attribute'));
    if (node?.type === 'subscript')
        return nameOf(field(node, 'subscript'));
    if (node?.type === 'string')
        return (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).find(({ type }) => type === 'string_content')?.text ?? '';
    return node?.type === 'identifier' ? node.text : '';
}
const readPython = (file, text, parser) => (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .readTree */ .Zc)(text, parser, (root) => {
    const source = (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .emptySource */ .$_)(file);
    const isMcp = /^\s*(?:from|import) (?:fast)?mcp\b/m.test(text);
    // The values in a test are no claims, and reading them is most of the work.
    if (!TEST_FILE.test(file))
        for (const node of root.descendantsOfType(['assignment', 'pair', 'keyword_argument', 'call']))
            if (node.type === 'assignment' || TELLING.test(node.text))
                visit(node, source, isMcp);
    visitDefinitions(root, source, []);
    source.hasMain = root.namedChildren.some((node) => node.type === 'if_statement' && /__name__.*__main__/.test(field(node, 'condition')?.text ?? ''));
    return source;
});
function textOf(node, file) {
    if (!node)
        return [{ file }];
    const place = { file, line: lineOf(node) };
    const each = (nodes) => nodes.flatMap((part) => textOf(part, file));
    switch (node.type) {
        case 'string':
            return each((0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).filter(({ type }) => !/^string_(?:start|end)$/.test(type)));
        case 'string_content':
            return [{ ...place, text: node.text }];
        case 'interpolation':
            return each([field(node, 'expression')]);
        case 'concatenated_string':
        case 'parenthesized_expression':
            return each((0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node));
        case 'binary_operator': {
            const [left, operator, right] = [field(node, 'left'), field(node, 'operator')?.text, field(node, 'right')];
            const values = right?.type === 'tuple' ? (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(right) : [right];
            if (operator === '%' && left?.type === 'string')
                return filled(left, /%(\(\w+\))?[sdr]/, values, file);
            return operator === '+' ? each([left, right]) : [place];
        }
        case 'identifier':
        case 'attribute':
            return [{ ...place, name: nameOf(node) }];
        case 'subscript':
            return nameOf(node).toLowerCase() === _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG ? [{ ...place, name: _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG }] : [place];
        case 'boolean_operator': {
            const left = textOf(field(node, 'left'), file);
            return left[0]?.name === _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG ? left : fallback(field(node, 'right'), file);
        }
        case 'call':
            return textOfCall(node, file);
        default:
            return [place];
    }
}
/** The fallback of a setting is what most users get. That of a version is only for when the real one cannot be read. */
function fallback(node, file) {
    const value = textOf(node, file);
    return /^v?\d/.test(value[0]?.text ?? '') ? [{ file }] : value;
}
function textOfCall(node, file) {
    const [callee, given] = [field(node, 'function'), (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(field(node, 'arguments'))];
    const name = nameOf(callee);
    if (name === 'get' && nameOf(given[0]).toLowerCase() === _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG)
        return [{ file, name: _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG }];
    if (/user_?agent/i.test(name))
        return [{ file, name }];
    if (/^(?:getenv|get)$/.test(name))
        return fallback(given[1], file);
    if (name === 'Field')
        return fallback(field(given.find((each) => nameOf(field(each, 'name')) === 'default'), 'value') ?? given[0], file);
    return name === 'format'
        ? filled(field(callee, 'object'), /\{(\w*)[^}]*\}/, given, file)
        : [{ file, line: lineOf(node) }];
}
/** A template of `format` or `%` with its values put in. The group of `slot` is a value's name or position. */
function filled(template, slot, values, file) {
    let next = 0;
    const valueFor = (key) => /^\d*$/.test(key)
        ? values[key ? Number(key) : next++]
        : field(values.find((each) => nameOf(field(each, 'name')) === key), 'value');
    return textOf(template, file).flatMap((part) => part.text
        ?.split(slot)
        .flatMap((piece, at) => at % 2 === 0 ? { ...part, text: piece } : textOf(valueFor(piece ?? ''), file)) ?? part);
}
function membersOf(node) {
    if (node?.type === 'call' && /^(?:frozenset|set|tuple|list)$/.test(nameOf(field(node, 'function'))))
        return membersOf((0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(field(node, 'arguments'))[0]);
    if (!node || !/^(?:list|tuple|set|dictionary)$/.test(node.type))
        return undefined;
    const members = (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node).map((member) => (member.type === 'pair' ? field(member, 'key') : member));
    return members.every((member) => member?.type === 'string') ? members.map(nameOf) : undefined;
}
function visit(node, source, isMcp) {
    const { file } = source;
    if (node.type === 'assignment') {
        const [left, right] = [field(node, 'left'), field(node, 'right')];
        if (!right || right.type === 'none' || right.text.startsWith('re.compile('))
            return;
        const name = nameOf(left);
        if (left?.type === 'identifier')
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(source, name, lineOf(node), textOf(right, file));
        else
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, name, lineOf(node), () => textOf(right, file));
        // What is assigned after a failure is only a fallback.
        if (left?.type === 'identifier' && node.parent?.parent?.parent?.type === 'except_clause')
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .reassign */ .BS)(source, name);
        const members = /^[A-Z_\d]+$/.test(name) ? membersOf(right) : undefined;
        if (members)
            source.collections.set(name, members);
    }
    else if (node.type === 'call') {
        const callee = nameOf(field(node, 'function'));
        const isServer = (isMcp && _source__WEBPACK_IMPORTED_MODULE_1__/* .SERVER_CLASS */ .Z0.test(callee)) || /^(?:FastMCP|InitializationOptions)$/.test(callee);
        if (!isServer && !/^(?:add_header|putheader|setdefault)$/.test(callee))
            return;
        const given = (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(field(node, 'arguments'));
        const [first, second] = given;
        if (!isServer)
            return (second && (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, first?.type === 'string' ? nameOf(first) : '', lineOf(node), () => textOf(second, file)));
        const named = field(given.find((each) => /^(?:server_)?version$/.test(nameOf(field(each, 'name')))), 'value');
        const version = named ?? (callee === 'Server' && second?.type !== 'keyword_argument' ? second : undefined);
        source.sites.push({ kind: 'constructor', file, line: lineOf(node), value: version ? textOf(version, file) : [] });
    }
    else
        (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, nameOf(field(node, 'key') ?? field(node, 'name')), lineOf(node), () => textOf(field(node, 'value'), file));
}
function marksIn(node) {
    const attributes = node.text.includes('mark') ? node.descendantsOfType('attribute') : [];
    return attributes.flatMap((each) => (nameOf(field(each, 'object')) === 'mark' ? nameOf(each) : []));
}
/** Tools by their decorators, and tests with the marks of their function, class and module. */
function visitDefinitions(scope, source, inherited, owner = '') {
    const statements = (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(scope);
    const assignments = statements
        .flatMap((node) => (node.type === 'expression_statement' ? (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(node) : node))
        .filter(({ type }) => type === 'assignment');
    const shared = [
        ...inherited,
        ...assignments.filter((node) => nameOf(field(node, 'left')) === 'pytestmark').flatMap(marksIn),
    ];
    const aliases = new Map(assignments.map((node) => [nameOf(field(node, 'left')), marksIn(node)]));
    for (const statement of statements) {
        const definition = field(statement, 'definition') ?? statement;
        if (!/^(?:function|class)_definition$/.test(definition.type))
            continue;
        const [name, body] = [nameOf(field(definition, 'name')), field(definition, 'body')];
        const decorators = (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(statement).filter(({ type }) => type === 'decorator');
        const marks = [
            ...shared,
            ...decorators.flatMap((each) => [...marksIn(each), ...(aliases.get(each.text.slice(1).trim()) ?? [])]),
        ];
        const isTest = definition.type === 'function_definition' && name.startsWith('test');
        const registering = decorators.find(({ text }) => /^@[\w.]*(?:tool|prompt|resource)/i.test(text));
        const [renamed] = (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(field((0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(registering)[0], 'arguments'));
        const line = lineOf(definition);
        if (renamed?.type === 'string')
            source.names.push({ name: nameOf(renamed), line: lineOf(renamed), rank: 0 });
        // A plain function may be registered somewhere else.
        source.names.push({ name, line, rank: registering ? 0 : 3 });
        const last = _source__WEBPACK_IMPORTED_MODULE_1__/* .USER_AGENT */ ._O.test(name) ? (0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(body).at(-1) : undefined;
        if (last?.type === 'return_statement')
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, name, lineOf(last), () => textOf((0,_python_tree__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(last)[0], source.file));
        if (isTest)
            source.tests.push({ file: source.file, line: lineOf(statement), name: owner + name, marks });
        else if (body && /\bdef\b/.test(body.text))
            visitDefinitions(body, source, marks, `${owner}${name}::`);
    }
}


/***/ }),

/***/ 6904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ emptySource),
/* harmony export */   BG: () => (/* binding */ INCOMING),
/* harmony export */   BS: () => (/* binding */ reassign),
/* harmony export */   Z0: () => (/* binding */ SERVER_CLASS),
/* harmony export */   _O: () => (/* binding */ USER_AGENT),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   oI: () => (/* binding */ bind)
/* harmony export */ });
// What the probes need to know of one file of Python or JavaScript. Comments and docstrings give none of it.
const emptySource = (file) => ({
    file,
    constants: new Map(),
    collections: new Map(),
    sites: [],
    names: [],
    tests: [],
    hasMain: false,
});
const SERVER_CLASS = /^(?:Mcp|MCP|LowLevel)?Server$|^FastMCP$/;
/** The name of a part that is read from a request's own header. */
const INCOMING = 'user-agent';
const USER_AGENT = /^_*(?:[a-z]+[_-]?)?user[_-]?agent(?:_[a-z]+)?$|^_?UA$/i;
const REVISION = /^_*(?:mcp_?)?(?:protocol|spec)_?(?:version|revision)$/i;
/** Notes a value that is given to a name: a variable, a key, or a keyword argument. */
function bind(source, name, line, valueOf) {
    const kind = USER_AGENT.test(name) ? 'user-agent' : REVISION.test(name) ? 'revision' : undefined;
    const value = kind ? valueOf() : [];
    if (kind && value[0]?.name?.toLowerCase() !== INCOMING)
        source.sites.push({ kind, file: source.file, line, value, isSent: /-|^[A-Z_]+$/.test(name) });
    const [only, more] = name === 'name' ? valueOf() : [];
    if (only?.text && !more)
        source.names.push({ name: only.text, line, rank: 1 });
}
/** Notes that a name may hold something else than what is written for it. */
function reassign(source, name) {
    for (const key of new Set([name, ...source.constants.keys()]))
        if (key === name || key.startsWith(`${name}.`))
            source.constants.set(key, [...(source.constants.get(key) ?? []), [{ file: source.file }]]);
}
function assign(source, name, line, value) {
    source.constants.set(name, [...(source.constants.get(name) ?? []), value]);
    bind(source, name, line, () => value);
    const [only, more] = value;
    if (only?.text && !more)
        source.names.push({ name: only.text, line, rank: 2 });
}


/***/ })

};
