export const id = 9225;
export const ids = [9225];
export const modules = {

/***/ 99225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTools: () => (/* binding */ runTools)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);
/* harmony import */ var _parse_saved_lists__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95336);
/* harmony import */ var _parse_text_decode__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21505);
/* harmony import */ var _audit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46205);







async function runTools(given, operands) {
    const [file = '-', extra] = operands;
    if (extra !== undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`tools takes one file, and "${extra}" is a second.`);
    if (operands.length === 0 && process.stdin.isTTY)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('tools needs a file, or "-" for stdin.');
    const live = ['stdio', 'http'].find((name) => given.has(name));
    if (live)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`tools judges a saved list, so --${live} does not go with it.`);
    const name = file === '-' ? 'stdin' : file;
    let bytes;
    try {
        bytes = file === '-' ? await (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readInput */ .R5)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listBytes) : (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readBytes */ .io)(file, _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listBytes);
        if ((0,_parse_json__WEBPACK_IMPORTED_MODULE_2__/* .hasTooManyContainers */ .MN)(bytes))
            throw new Error(`it holds over ${_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.messageContainers} objects`);
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${name} cannot be read: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    }
    return (0,_audit__WEBPACK_IMPORTED_MODULE_5__/* .runAudit */ .b)(given, (0,_parse_saved_lists__WEBPACK_IMPORTED_MODULE_3__/* .savedTarget */ .l)((0,_parse_saved_lists__WEBPACK_IMPORTED_MODULE_3__/* .parseSaved */ .P)((0,_parse_text_decode__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes), name), name));
}


/***/ }),

/***/ 95336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSaved),
/* harmony export */   l: () => (/* binding */ savedTarget)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41017);




/** Reads a bare array of tools, `{tools}` with any other lists beside it, or a JSON-RPC reply that holds those. */
function savedTarget(value, path) {
    const holder = Array.isArray(value) ? { tools: value } : holderIn((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(value));
    const tools = itemsOf('tools', holder);
    if (!Array.isArray(tools)) {
        const cause = (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) && (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.error)
            ? 'it is an error reply'
            : 'expected an array of tools, {"tools": […]} or a JSON-RPC reply';
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: ${cause}.`);
    }
    const looksLikeTool = (item) => (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(item) &&
        ('inputSchema' in item ||
            (typeof item.name === 'string' && (holder === value || 'description' in item || !Array.isArray(value))));
    if (tools.length > 0 && !tools.some(looksLikeTool))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: no entry of its array is an MCP tool.`);
    const lists = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls.flatMap((kind) => listingOf(kind, holder) ?? []);
    if (lists.every(({ items }) => items.length === 0))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} holds no tool list: its array is empty.`);
    return {
        transport: 'file',
        path,
        lists,
        initialize: (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(holder.initialize)
            ? resultIn(holder.initialize)
            : holder.instructions || holder.serverInfo
                ? holder
                : undefined,
    };
}
const resultIn = (value) => ((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.result) ? value.result : value);
/** A list may be saved bare, or as the result or the reply that held it. */
const itemsOf = (kind, holder) => {
    const saved = holder[kind];
    return (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(saved) ? resultIn(saved)[kind] : saved;
};
const holderIn = (value) => !('tools' in value) && (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value.result) ? value.result : value;
function listingOf(kind, holder) {
    const items = itemsOf(kind, holder);
    if (!Array.isArray(items))
        return undefined;
    const isOnePage = kind === 'tools' && typeof holder.nextCursor === 'string' && holder.nextCursor !== '';
    const problem = isOnePage ? { kind: 'one-page' } : undefined;
    return { kind, declared: true, items, pages: [{}], firstPageMs: 0, problem };
}
/** Parses a saved file. One with a message a line, as a captured session has, gives its greeting and its lists. */
function parseSaved(text, path) {
    if (text.trim() === '')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is empty.`);
    try {
        const value = (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .parseBounded */ .nh)(text);
        const isCapture = Array.isArray(value) && value.length > 0 && value.every((item) => 'jsonrpc' in (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(item));
        return (isCapture ? joined(value) : undefined) ?? value;
    }
    catch (error) {
        const capture = joined(messagesIn(text));
        if (capture)
            return capture;
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1] ?? NaN);
        const place = Number.isNaN(at) ? path : `${path}:${text.slice(0, at).split('\n').length}`;
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${place} is not valid JSON${isCut ? ': it ends too early' : ''}.`);
    }
}
/** Nothing unless every line is a message, or a field of an event stream. */
function messagesIn(text) {
    const lines = text.split(/\r?\n/).filter((line) => !/^(?:\s*$|event:|id:|retry:|:|data:\s*$)/.test(line));
    try {
        return lines.map((line) => (0,_json__WEBPACK_IMPORTED_MODULE_1__/* .parseBounded */ .nh)(line.replace(/^data:/, '')));
    }
    catch {
        return [];
    }
}
/** The greeting and the lists of a captured session. What a second listing repeats counts once. */
function joined(messages) {
    const results = messages.map((message) => (0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(message).result));
    const surface = { initialize: results.find((result) => 'capabilities' in result) };
    for (const kind of _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls) {
        const pages = results.filter((result) => Array.isArray(result[kind]));
        let [items, listed] = [[], new Set()];
        for (const page of pages) {
            items = items.concat((0,_model_json__WEBPACK_IMPORTED_MODULE_2__/* .arrayOf */ .jk)(page[kind]).filter((item) => !listed.has(JSON.stringify(item))));
            if (!page.nextCursor)
                listed = new Set(items.map((item) => JSON.stringify(item)));
        }
        if (pages.length > 0)
            surface[kind] = items;
        if (kind === 'tools')
            surface.nextCursor = pages.at(-1)?.nextCursor;
    }
    return surface.tools ? surface : undefined;
}


/***/ })

};
