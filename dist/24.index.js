export const id = 24;
export const ids = [24];
export const modules = {

/***/ 20024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pinsIn: () => (/* binding */ pinsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68831);
/* harmony import */ var _ecosystems_sources__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60409);
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33839);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25821);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1374);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87979);
/* harmony import */ var _parse_tags__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45070);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77252);
// Finds the tags of other repositories that a project relies on.









const LINK = /https?:\/\/(?:www\.)?github\.com\/([\w-]+\/[\w.-]+)\/(?:tree|blob)\/([\w.+@-]*\w)/g;
const USES = /^([\w-]+\/[\w.-]+)(?:\/[^@]*)?@([\w./+-]+)$/;
const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
/** These speak of the past, or are not the project's own word. */
const NO_PINS = /(?:^|\/)(?:tests?|__tests__|fixtures?|vendor|third.party|archive|adrs?|blog|audits|\.changeset|(?:change|release).?(?:logs?|notes))\/|(?:^|\/)(?:change|history|news|release|migrat|upgrad|notice|third.party)[^/]*$/i;
async function pinsIn(project, declared) {
    const gaps = [];
    const found = [];
    const take = async (read) => void found.push(...((await (0,_io_project__WEBPACK_IMPORTED_MODULE_4__/* .orGap */ .aS)(gaps, read)) ?? []));
    for (const file of project.own.filter((each) => each.endsWith('.md') && !NO_PINS.test(each)))
        await take(() => linksIn(project, file));
    for (const file of project.files.filter((each) => WORKFLOW.test(each) && !NO_PINS.test(each.replace(/[^/]*$/, ''))))
        await take(() => usesIn(project, file));
    for (const pin of declared)
        await take(() => declaredPin(project, pin));
    const isCommit = ({ tag }) => /^[\da-f]{40}$/.test(tag);
    const commits = [...new Set(found.filter(isCommit).map(({ repository, tag }) => `${repository}@${tag.slice(0, 7)}`))];
    if (found.length + gaps.length === 0)
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .hT)('Nothing is pinned to a tag.');
    const leftOut = commits.map((subject) => ({ subject, reason: 'pinned to a commit' }));
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_5__/* .measured */ .jh)({ found: found.filter((pin) => !isCommit(pin)), leftOut }, gaps);
}
async function linksIn(project, file) {
    const text = project.read(file);
    const tagged = (source) => [...source.matchAll(LINK)].filter(([, , tag = '']) => (0,_parse_tags__WEBPACK_IMPORTED_MODULE_6__/* .isVersionTag */ .JM)(tag));
    if (tagged(text).length === 0)
        return [];
    const { markdownOf } = await Promise.all(/* import() */[__webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(4861)]).then(__webpack_require__.bind(__webpack_require__, 84861));
    // A link in a code block is an example of one.
    return markdownOf(project, file)
        .filter(({ kind }) => kind !== 'code')
        .flatMap(({ text: words, links, spans }) => tagged([words, ...links.map(({ target }) => target)].join(' ')).filter(([link]) => !spans.some((span) => span.isCode && span.text.includes(link))))
        .map(([link, repository = '', tag = '']) => ({ repository, tag, file, line: (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_7__/* .lineOf */ .cA)(text, link) }));
}
async function usesIn(project, file) {
    const text = project.read(file);
    const { jobs, runs } = await (0,_ecosystems_data_files__WEBPACK_IMPORTED_MODULE_1__/* .dataOf */ .q)(file, text, 'YAML');
    return [...Object.values((0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(jobs)), runs]
        .flatMap((job) => [job, ...(0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .arrayOf */ .jk)((0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(job).steps)])
        .flatMap((step) => {
        const [written = '', repository, tag] = USES.exec((0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_8__/* .objectOf */ .Xy)(step).uses)) ?? [];
        return repository && tag ? [{ repository, tag, file, line: (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_7__/* .lineOf */ .cA)(text, written) }] : [];
    });
}
async function declaredPin(project, { repository, tag, file: path = '', constant = '' }) {
    if (tag)
        return [{ repository, tag }];
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(project.root, (0,_io_files__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye)(path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
    const [part, more] = (await (0,_ecosystems_sources__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .vz)(project, file)).constants.get(constant)?.at(-1) ?? [];
    if (!part?.text || more)
        throw new _io_project__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(`${file} has no constant ${constant} that holds a plain string.`);
    return [{ repository, tag: part.text, file, line: part.line }];
}


/***/ }),

/***/ 68831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);
/* harmony import */ var _parse_text_lines__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77252);






const parsed = new Map();
/** A JSON, TOML or YAML file as an object, parsed once. Throws Unreadable. */
function dataOf(file, text, format) {
    const data = parsed.get(text) ?? parse(file, text, format);
    parsed.set(text, data);
    // A portfolio reads hundreds of projects in one process.
    for (const oldest of parsed.keys())
        if (parsed.size > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptParses)
            parsed.delete(oldest);
    data.catch(() => parsed.delete(text));
    return data;
}
async function parse(file, text, format) {
    let value;
    try {
        if (format === 'JSON')
            value = (0,_parse_json__WEBPACK_IMPORTED_MODULE_2__/* .parseBounded */ .nh)(text);
        else if (format === 'TOML')
            value = (await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(text);
        else
            value = (await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19))).parse(text, { logLevel: 'error', uniqueKeys: false });
    }
    catch (error) {
        // A parser's message may quote the text, and so a secret.
        const { line, linePos } = error;
        const position = /position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1];
        const at = line ?? linePos?.[0]?.line ?? (position && (0,_parse_text_lines__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, Number(position)));
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file}${at ? `:${at}` : ''} does not parse as ${format}${/^<{7} /m.test(text) ? ': it holds a merge conflict' : ''}.`);
    }
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(value))
        throw new _io_project__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(`${file} does not parse as ${format}: it holds no object.`);
    return value;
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

/***/ 45070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ds: () => (/* binding */ majorOf),
/* harmony export */   JM: () => (/* binding */ isVersionTag),
/* harmony export */   P5: () => (/* binding */ raised),
/* harmony export */   bb: () => (/* binding */ compareTags),
/* harmony export */   ek: () => (/* binding */ placesOf)
/* harmony export */ });
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60295);

/** `v1.2.0`, `1.2`, `v4` or `books-v1.2.0-rc.1`; not `main`, `1.x` or a commit. */
const VERSION = /^(.*?[-_@/])??(?:v(\d+(?:\.\d+)*)|(\d+(?:\.\d+)+))([-+]?[a-z][\w.-]*|\.(?:post|dev)\d+)?$/i;
function versionOf(tag) {
    const [, series = '', marked, dotted, suffix = ''] = VERSION.exec(tag) ?? [];
    const number = marked ?? dotted;
    return number
        ? { series, parts: number.split('.').map(Number), isEarly: /^-?(?:a|b|rc|pre|next|\.?dev)/i.test(suffix) }
        : undefined;
}
const isVersionTag = (tag) => versionOf(tag) !== undefined;
/** Negative if `a` is older than `b`. A short tag moves, so `v4` is neither older nor newer than `v4.2.1`. */
function compareTags(a, b) {
    const [left, right] = [versionOf(a), versionOf(b)];
    if (!left || left.series !== right?.series)
        return 0;
    const steps = left.parts.slice(0, right.parts.length).map((part, at) => part - (right.parts[at] ?? 0));
    const isSameLength = left.parts.length === right.parts.length;
    return steps.find((step) => step !== 0) ?? (isSameLength ? Number(right.isEarly) - Number(left.isEarly) : 0);
}
/** The pins as they would be at `to`. Nothing if that is no release of the same series, as in a monorepo. */
const raised = (pins, to = '') => pins
    .filter(({ tag }) => isVersionTag(to) && versionOf(tag)?.series === versionOf(to)?.series)
    .map(({ repository, tag, file }) => ({ kind: 'pin', file, what: repository.toLowerCase(), from: tag, to }));
const majorOf = (tag) => versionOf(tag)?.parts[0];
const placesOf = (pins) => (0,_text_wording__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)([...new Set(pins.map(({ file, line }) => (file ? `${file}${line ? `:${line}` : ''}` : 'the settings')))]);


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
