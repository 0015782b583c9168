export const id = 5198;
export const ids = [5198];
export const modules = {

/***/ 61323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ bare),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   oQ: () => (/* binding */ programOf)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
// What the readers of JavaScript and TypeScript share.

const isNode = (value) => typeof value === 'object' && value !== null && 'type' in value;
const childrenOf = (node) => Object.values(node).flat().filter(isNode);
function programOf(file, text) {
    const plugins = ['decorators-legacy'];
    if (/tsx?$/.test(file))
        plugins.push('typescript');
    if (!file.endsWith('ts'))
        plugins.push('jsx');
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { sourceType: 'unambiguous', errorRecovery: true, attachComment: false, plugins }).program;
    }
    catch (error) {
        return { brokenAt: error.loc?.line ?? 1 };
    }
}
/** Without the wrappers that only tell TypeScript something. */
const bare = (node) => /^TS(?:As|Satisfies|NonNull)/.test(node.type) && 'expression' in node && isNode(node.expression)
    ? bare(node.expression)
    : node;
/** What a key or an imported name spells; empty if it is computed. */
function nameOf(node) {
    if (node.type === 'PrivateName')
        return `#${node.id.name}`;
    return node.type === 'Identifier' ? node.name : node.type === 'StringLiteral' ? node.value : '';
}


/***/ }),

/***/ 35198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJavaScript: () => (/* binding */ readJavaScript)
/* harmony export */ });
/* harmony import */ var _javascript_tree__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61323);
/* harmony import */ var _source__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6904);


const lineOf = (node) => node.loc?.start.line ?? 1;
function nameOf(node) {
    if (node?.type === 'Identifier')
        return node.name;
    if (node?.type === 'StringLiteral')
        return node.value;
    return node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression' ? nameOf(node.property) : '';
}
const isCall = (node) => node.type.endsWith('CallExpression');
/** `headers.get('user-agent')` or `headers['user-agent']`, with or without a fallback. */
function readsUserAgent(wrapped) {
    const node = (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
    if (node.type === 'LogicalExpression')
        return readsUserAgent(node.left);
    return node.type !== 'StringLiteral' && nameOf(isCall(node) ? node.arguments[0] : node).toLowerCase() === _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG;
}
function readJavaScript(file, text) {
    const source = (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .emptySource */ .$_)(file);
    const program = (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .programOf */ .oQ)(file, text);
    if ('brokenAt' in program)
        return program;
    const isMcp = /modelcontextprotocol|fastmcp|mcp-framework/.test(text);
    const nodes = [program];
    for (const node of nodes) {
        visit(node, source, isMcp);
        for (const child of (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(node))
            nodes.push(child);
    }
    return source;
}
function textOf(wrapped, file) {
    const node = (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
    const place = { file, line: lineOf(node) };
    if (node.type === 'StringLiteral')
        return [{ ...place, text: node.value }];
    if (node.type === 'Identifier')
        return [{ ...place, name: node.name }];
    if (readsUserAgent(node))
        return [{ ...place, name: _source__WEBPACK_IMPORTED_MODULE_1__/* .INCOMING */ .BG }];
    if (isCall(node) && /user_?agent/i.test(nameOf(node.callee)))
        return [{ ...place, name: nameOf(node.callee) }];
    if (node.type === 'MemberExpression' && node.object.type === 'Identifier')
        return [{ ...place, name: `${node.object.name}.${nameOf(node.property)}` }];
    if (node.type === 'BinaryExpression' && node.operator === '+')
        return [...textOf(node.left, file), ...textOf(node.right, file)];
    // The fallback of a setting is what most users get. That of a version is only for when the real one cannot be read.
    if (node.type === 'LogicalExpression')
        return textOf(node.right, file).filter(({ text = '' }) => !/^v?\d/.test(text));
    if (node.type !== 'TemplateLiteral')
        return [place];
    return node.quasis.flatMap(({ value }, at) => {
        const inserted = node.expressions[at];
        return [...(value.cooked ? [{ ...place, text: value.cooked }] : []), ...(inserted ? textOf(inserted, file) : [])];
    });
}
function membersOf(wrapped) {
    const node = (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(wrapped);
    if ((node.type === 'NewExpression' || node.type === 'CallExpression') && /^(?:Set|freeze)$/.test(nameOf(node.callee)))
        return node.arguments[0] && membersOf(node.arguments[0]);
    const members = node.type === 'ArrayExpression'
        ? node.elements
        : node.type === 'ObjectExpression'
            ? node.properties.map((each) => ('key' in each && !each.computed ? each.key : null))
            : [null];
    const isWritten = members.every((member) => member?.type === 'StringLiteral' || (member && node.type === 'ObjectExpression'));
    return isWritten ? members.map((member) => nameOf(member ?? undefined)) : undefined;
}
function visit(node, source, isMcp) {
    const { file } = source;
    const valueOf = (value) => textOf(value, file).length > 0 ? textOf(value, file) : [{ file, line: lineOf(value) }];
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
        // A pattern that recognises a User-Agent sends none.
        if (node.init.type === 'RegExpLiteral')
            return;
        const [{ name }, init] = [node.id, (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(node.init)];
        (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(source, name, lineOf(node), valueOf(init));
        const members = membersOf(init);
        if (members)
            source.collections.set(name, members);
        for (const property of init.type === 'ObjectExpression' ? init.properties : []) {
            if (property.type === 'ObjectProperty')
                source.constants.set(`${name}.${nameOf(property.key)}`, [valueOf(property.value)]);
        }
    }
    else if ((node.type === 'ObjectProperty' || node.type === 'ClassProperty') && node.value) {
        const { value } = node;
        // `{ userAgent }` in a pattern takes a value, and gives none.
        if (!/Pattern$/.test(value.type) && !(node.type === 'ObjectProperty' && node.shorthand))
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, nameOf(node.key), lineOf(node), () => valueOf(value));
    }
    else if (node.type === 'TSEnumMember' && node.initializer)
        (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .assign */ .kp)(source, nameOf(node.id), lineOf(node), valueOf(node.initializer));
    else if (node.type === 'AssignmentExpression') {
        if (node.left.type === 'Identifier')
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .reassign */ .BS)(source, node.left.name);
        (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, nameOf(node.left), lineOf(node), () => valueOf(node.right));
    }
    else if (node.type === 'FunctionDeclaration' && node.id) {
        const last = node.body.body.at(-1);
        const returned = last?.type === 'ReturnStatement' && last.argument;
        if (returned && _source__WEBPACK_IMPORTED_MODULE_1__/* .USER_AGENT */ ._O.test(node.id.name))
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, node.id.name, lineOf(last), () => valueOf(returned));
    }
    else if (node.type === 'CallExpression' || node.type === 'NewExpression')
        visitCall(node, source, isMcp, valueOf);
}
function visitCall(node, source, isMcp, valueOf) {
    const [callee, [first, second], line] = [nameOf(node.callee), node.arguments, lineOf(node)];
    if (first?.type === 'StringLiteral') {
        if (second && /^user-agent$/i.test(first.value))
            (0,_source__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(source, first.value, line, () => valueOf(second));
        if (/tool|prompt|resource/i.test(callee) && !/^(?:call|get|has|is|find|read|remove|log)/.test(callee))
            source.names.push({ name: first.value, line: lineOf(first), rank: 0 });
    }
    const isServer = node.callee.type === 'Super'
        ? isMcp
        : node.type === 'NewExpression' && _source__WEBPACK_IMPORTED_MODULE_1__/* .SERVER_CLASS */ .Z0.test(callee) && (isMcp || callee !== 'Server');
    if (!isServer || !first)
        return;
    const info = (0,_javascript_tree__WEBPACK_IMPORTED_MODULE_0__/* .bare */ .$B)(first);
    const version = info.type === 'ObjectExpression'
        ? info.properties.find((each) => each.type === 'ObjectProperty' && nameOf(each.key) === 'version')
        : undefined;
    const place = { file: source.file, line };
    if (version?.type === 'ObjectProperty')
        source.sites.push({ ...place, kind: 'constructor', value: valueOf(version.value) });
    else if (info.type === 'Identifier')
        source.sites.push({ ...place, kind: 'constructor', value: [{ ...place, name: `${info.name}.version` }] });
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
