export const id = 631;
export const ids = [631];
export const modules = {

/***/ 4631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTools: () => (/* binding */ runTools)
});

// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(3839);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(7206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/parse/json.ts
var json = __webpack_require__(1017);
// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./src/model/json.ts
var model_json = __webpack_require__(7979);
;// CONCATENATED MODULE: ./src/parse/saved-lists.ts




/** Reads a bare array of tools, `{tools}` with any other lists beside it, or a JSON-RPC reply that holds those. */
function savedTarget(value, path) {
    const holder = Array.isArray(value) ? { tools: value } : holderIn((0,model_json/* objectOf */.Xy)(value));
    const { tools } = holder;
    if (!Array.isArray(tools)) {
        const cause = (0,model_json/* isObject */.Gv)(value) && (0,model_json/* isObject */.Gv)(value.error)
            ? 'it is an error reply'
            : 'expected an array of tools, {"tools": […]} or a JSON-RPC reply';
        throw new errors/* UsageError */.eb(`${path} holds no tool list: ${cause}.`);
    }
    const looksLikeTool = (item) => (0,model_json/* isObject */.Gv)(item) &&
        ('inputSchema' in item ||
            (typeof item.name === 'string' && (holder === value || 'description' in item || !Array.isArray(value))));
    if (tools.length > 0 && !tools.some(looksLikeTool))
        throw new errors/* UsageError */.eb(`${path} holds no tool list: no entry of its array is an MCP tool.`);
    const lists = facts/* LIST_KINDS */.ls.flatMap((kind) => listingOf(kind, holder) ?? []);
    if (lists.every(({ items }) => items.length === 0))
        throw new errors/* UsageError */.eb(`${path} holds no tool list: its array is empty.`);
    return { transport: 'file', path, lists, initialize: (0,model_json/* isObject */.Gv)(holder.initialize) ? holder.initialize : undefined };
}
const holderIn = (value) => !('tools' in value) && (0,model_json/* isObject */.Gv)(value.result) ? value.result : value;
function listingOf(kind, holder) {
    const items = holder[kind];
    if (!Array.isArray(items))
        return undefined;
    const isOnePage = kind === 'tools' && typeof holder.nextCursor === 'string' && holder.nextCursor !== '';
    const problem = isOnePage ? { kind: 'one-page' } : undefined;
    return { kind, declared: true, items, pages: [{}], firstPageMs: 0, problem };
}
/** Parses a saved file. One with a message a line, as a captured session has, gives the pages of its tool list. */
function parseSaved(text, path) {
    if (text.trim() === '')
        throw new errors/* UsageError */.eb(`${path} is empty.`);
    try {
        return (0,json/* parseBounded */.nh)(text);
    }
    catch (error) {
        const pages = pagesIn(text);
        if (pages.length > 0)
            return { tools: pages.flatMap(({ tools }) => (0,model_json/* arrayOf */.jk)(tools)), nextCursor: pages.at(-1)?.nextCursor };
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,errors/* messageOf */.bD)(error))?.[1] ?? NaN);
        const place = Number.isNaN(at) ? path : `${path}:${text.slice(0, at).split('\n').length}`;
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,errors/* messageOf */.bD)(error));
        throw new errors/* UsageError */.eb(`${place} is not valid JSON${isCut ? ': it ends too early' : ''}.`);
    }
}
/** Nothing unless every line is a message, or a field of an event stream. */
function pagesIn(text) {
    const lines = text.split(/\r?\n/).filter((line) => !/^(?:\s*$|event:|id:|retry:|:|data:\s*$)/.test(line));
    try {
        const results = lines.map((line) => (0,model_json/* objectOf */.Xy)((0,model_json/* objectOf */.Xy)((0,json/* parseBounded */.nh)(line.replace(/^data:/, ''))).result));
        return results.filter(({ tools }) => Array.isArray(tools));
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: ./src/parse/text/decode.ts
var decode = __webpack_require__(1505);
// EXTERNAL MODULE: ./src/cli/audit.ts
var audit = __webpack_require__(6205);
;// CONCATENATED MODULE: ./src/cli/tools.ts







async function runTools(given, operands) {
    const [file = '-', extra] = operands;
    if (extra !== undefined)
        throw new errors/* UsageError */.eb(`tools takes one file, and "${extra}" is a second.`);
    if (operands.length === 0 && process.stdin.isTTY)
        throw new errors/* UsageError */.eb('tools needs a file, or "-" for stdin.');
    const live = ['stdio', 'http'].find((name) => given.has(name));
    if (live)
        throw new errors/* UsageError */.eb(`tools judges a saved list, so --${live} does not go with it.`);
    const name = file === '-' ? 'stdin' : file;
    let bytes;
    try {
        bytes = file === '-' ? await (0,files/* readInput */.R5)(limits/* LIMITS */.b.listBytes) : (0,files/* readBytes */.io)(file, limits/* LIMITS */.b.listBytes);
        if ((0,json/* hasTooManyContainers */.MN)(bytes))
            throw new Error(`it holds over ${limits/* LIMITS */.b.messageContainers} objects`);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${name} cannot be read: ${(0,files/* causeOf */.rl)(error)}.`);
    }
    return (0,audit/* runAudit */.b)(given, savedTarget(parseSaved((0,decode/* decodeText */.g)(bytes), name), name));
}


/***/ }),

/***/ 1505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** Reads a text file as editors and shells save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
function decodeText(bytes) {
    const [first, second] = bytes;
    const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
    const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
    const encoding = isLittle ? 'utf-16le' : isBig ? 'utf-16be' : (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf-8' : 'windows-1252';
    return new TextDecoder(encoding).decode(bytes).replace(/^\ufeff+/, '');
}


/***/ })

};
