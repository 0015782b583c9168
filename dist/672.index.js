export const id = 672;
export const ids = [672];
export const modules = {

/***/ 40672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hostAllowLists: () => (/* binding */ hostAllowLists),
/* harmony export */   settingsWrites: () => (/* binding */ settingsWrites)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _source__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6904);
// How code configures the SDK. Each function gives the lines, or nothing if the file does not parse.


/** The fields that the settings object of mcp 2 still has. Assigning to any other raises. */
const KEPT_SETTINGS = /^(?:debug|log_level|warn_on_duplicate_\w+|dependencies|lifespan|auth)$/;
const INBOUND_GUARD = /(?:TransportSecuritySettings|TrustedHostMiddleware|add_middleware|Middleware|http_app|run)$/;
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
function inPython(text, parser, find) {
    const tree = parser.parse(text);
    try {
        return tree && !tree.rootNode.hasError ? find(tree.rootNode).map((node) => node.startPosition.row + 1) : undefined;
    }
    finally {
        tree?.delete();
    }
}
const settingsWrites = (_, text, parser) => parser &&
    inPython(text, parser, (root) => {
        const assignments = root.descendantsOfType('assignment');
        const servers = assignments
            .filter((node) => _source__WEBPACK_IMPORTED_MODULE_1__/* .SERVER_CLASS */ .Z0.test(field(field(node, 'right'), 'function')?.text.replace(/.*\./, '') ?? ''))
            .map((node) => field(node, 'left')?.text);
        return assignments.filter((node) => {
            const [, owner = '', name = ''] = /^([\w.]+)\.settings\.(\w+)$/.exec(field(node, 'left')?.text ?? '') ?? [];
            return (name !== '' &&
                !KEPT_SETTINGS.test(name) &&
                (servers.includes(owner) || /(?:^|[._])mcp(?:_server)?$/.test(owner)));
        });
    });
/** A list of hosts that may be fetched from is another thing, so only what is handed to a transport counts. */
function hostAllowLists(file, text, parser) {
    if (parser)
        return inPython(text, parser, (root) => root
            .descendantsOfType('keyword_argument')
            .filter((node) => field(node, 'name')?.text === 'allowed_hosts' &&
            INBOUND_GUARD.test(field(node.parent?.parent, 'function')?.text ?? '')));
    try {
        const plugins = [
            ...(/\.[cm]?tsx?$/.test(file) ? ['typescript'] : []),
            ...(/\.[cm]?ts$/.test(file) ? [] : ['jsx']),
            'decorators-legacy',
        ];
        const tokens = (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { sourceType: 'unambiguous', errorRecovery: true, tokens: true, plugins })
            .tokens;
        const isTransport = tokens.some(({ value }) => /ServerTransport$|^createMcp\w+$/.test(String(value)));
        const isKnob = ({ type, value }) => type.label === 'name' && (value === 'hostHeaderValidation' || (value === 'allowedHosts' && isTransport));
        return [...new Set(tokens.filter(isKnob).map(({ loc }) => loc.start.line))];
    }
    catch {
        return undefined;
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
