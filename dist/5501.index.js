export const id = 5501;
export const ids = [5501];
export const modules = {

/***/ 75501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   placesOf: () => (/* binding */ placesOf)
/* harmony export */ });
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60409);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77252);


/** The line that most surely defines each of these tools, prompts and resources. */
async function placesOf(project, names) {
    const hint = new RegExp([...names].map(_parse_text_lines__WEBPACK_IMPORTED_MODULE_1__/* .escapedForRegExp */ .IL).join('|'));
    // Under tools/, a folder such as docs/ or scripts/ is named after what its tools deal with.
    const underTools = project.own.filter((file) => /\btools\/.*\.(?:py|[cm]?[jt]s)$/.test(file) && !_ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__/* .TEST */ .ds.test(file));
    const candidates = (await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__/* .sourcesWith */ .lg)(project, [...new Set([...(0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_0__/* .productFiles */ .Lk)(project), ...underTools])], hint, []))
        .flatMap(({ file, names: defined }) => defined.filter(({ name }) => names.has(name)).map((each) => ({ ...each, file })))
        .sort((a, b) => a.rank - b.rank);
    return new Map(candidates.reverse().map(({ name, file, line }) => [name, { file, line }]));
}


/***/ }),

/***/ 60409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ds: () => (/* binding */ TEST),
  Lk: () => (/* binding */ productFiles),
  tq: () => (/* binding */ sharedPythonParser),
  vz: () => (/* binding */ sourceOf),
  lg: () => (/* binding */ sourcesWith)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/io/project.ts
var io_project = __webpack_require__(25821);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/files.ts
var files = __webpack_require__(33839);
;// CONCATENATED MODULE: ./src/io/vendor.ts



/** Files that do not survive bundling, and so are copied to dist/vendor/. By name, the package folder of each. */
const VENDORED = {
    'web-tree-sitter.js': 'web-tree-sitter',
    'web-tree-sitter.wasm': 'web-tree-sitter',
    'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm',
};
/** In the bundle, or where npm put it when the source is run. */
function vendored(name) {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    const places = [['vendor'], ['..', '..', 'node_modules', VENDORED[name]]].map((parts) => (0,external_node_path_.join)(here, ...parts, name));
    return places.find(files/* exists */.t2) ?? name;
}

;// CONCATENATED MODULE: ./src/ecosystems/sources.ts





const CODE = /\.(?:py|[cm]?[jt]sx?)$/;
const NOT_THE_PRODUCT = /(?:^|\/)(?:tests?|__tests__|__mocks__|e2e|spec|fixtures?|examples?|samples?|demos?|docs?|scripts|benchmarks?|evals?|templates?|dist|build|_?vendor(?:ed)?|third[_-]party|reference|\.[^/]+)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._-](?:test|spec|min|config|d)\.\w+$/;
/** A test, in any language. */
const TEST = /(?:^|\/)(?:tests?|__tests__|e2e)\/|(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;
/** The code that the project ships: no tests, examples, scripts or build output. */
const productFiles = ({ own, prefix }) => own.filter((file) => CODE.test(file) && !NOT_THE_PRODUCT.test(file.slice(prefix.length)));
let pythonParser;
async function loadPythonParser() {
    // Optimising the grammar takes V8 longer than parsing a project does.
    (0,external_node_v8_.setFlagsFromString)('--liftoff-only');
    const { Parser, Language } = (await import(
    /* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(vendored('web-tree-sitter.js')).href));
    await Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)(vendored('web-tree-sitter.wasm')) });
    return new Parser().setLanguage(await Language.load((0,external_node_fs_.readFileSync)(vendored('tree-sitter-python.wasm'))));
}
const sharedPythonParser = () => (pythonParser ??= loadPythonParser());
async function parse(project, file) {
    const text = project.read(file);
    const source = file.endsWith('.py')
        ? (await __webpack_require__.e(/* import() */ 9359).then(__webpack_require__.bind(__webpack_require__, 79359))).readPython(file, text, await sharedPythonParser())
        : (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(5198)]).then(__webpack_require__.bind(__webpack_require__, 35198))).readJavaScript(file, text);
    if ('brokenAt' in source)
        throw new io_project/* Unreadable */.IO(`${file}:${source.brokenAt} does not parse.`);
    return source;
}
const parsed = new WeakMap();
/** Parses a file once. Throws Unreadable. */
function sourceOf(project, file) {
    const cache = parsed.get(project) ?? new Map();
    const source = cache.get(file) ?? parse(project, file);
    parsed.set(project, cache.set(file, source));
    return source;
}
/** The files in which `hint` occurs, parsed. The hint only spares the parser; it decides nothing. */
async function sourcesWith(project, files, hint, gaps) {
    const sources = [];
    for (const file of files) {
        const source = await (0,io_project/* orGap */.aS)(gaps, () => (hint.test(project.read(file)) ? sourceOf(project, file) : undefined));
        if (source)
            sources.push(source);
    }
    return sources;
}


/***/ }),

/***/ 77252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ escapedForRegExp),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/** The line of the first `needle` from `from` on, counted from 1. */
function lineOf(text, needle, from = 0) {
    const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
    return at < from ? undefined : lineAt(text, at);
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
const escapedForRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ })

};
