export const id = 672;
export const ids = [672];
export const modules = {

/***/ 40672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports settingsWrites, hostAllowLists */
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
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
            .filter((node) => SERVER_CLASS.test(field(field(node, 'right'), 'function')?.text.replace(/.*\./, '') ?? ''))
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
        const tokens = parse(text, { sourceType: 'unambiguous', errorRecovery: true, tokens: true, plugins })
            .tokens;
        const isTransport = tokens.some(({ value }) => /ServerTransport$|^createMcp\w+$/.test(String(value)));
        const isKnob = ({ type, value }) => type.label === 'name' && (value === 'hostHeaderValidation' || (value === 'allowedHosts' && isTransport));
        return [...new Set(tokens.filter(isKnob).map(({ loc }) => loc.start.line))];
    }
    catch {
        return undefined;
    }
}


/***/ })

};
