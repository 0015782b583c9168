export const id = 8392;
export const ids = [8392];
export const modules = {

/***/ 38392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NewerFormat: () => (/* binding */ NewerFormat),
/* harmony export */   baselineIn: () => (/* binding */ baselineIn),
/* harmony export */   budgetIn: () => (/* binding */ budgetIn),
/* harmony export */   jsonIn: () => (/* binding */ jsonIn),
/* harmony export */   ofKnownVersion: () => (/* binding */ ofKnownVersion),
/* harmony export */   snapshotIn: () => (/* binding */ snapshotIn)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1374);
/* harmony import */ var _model_graded__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33168);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _model_watch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92178);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41017);
/* harmony import */ var _text_decode__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21505);
/* harmony import */ var _text_lines__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77252);
// The files that users keep between runs. A fault in one is a UsageError that names the file.









function jsonIn(bytes, file) {
    const text = (0,_text_decode__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes);
    if (text.trim() === '')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is empty.`);
    try {
        return (0,_json__WEBPACK_IMPORTED_MODULE_3__/* .parseBounded */ .nh)(text);
    }
    catch (error) {
        // The parser's message may quote the text, and so a secret.
        const at = Number(/position (\d+)/.exec((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error))?.[1] ?? NaN);
        const isCut = at >= text.trimEnd().length || /end of JSON|Unterminated/.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
        const cause = /^<{7} /m.test(text) ? ': it holds a merge conflict' : isCut ? ': it ends too early' : '';
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}${Number.isNaN(at) ? '' : `:${(0,_text_lines__WEBPACK_IMPORTED_MODULE_6__/* .lineAt */ .mh)(text, at)}`} is not valid JSON${cause}.`);
    }
}
class NewerFormat extends _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
}
/** Refuses a format that is newer than `known`, which a guess could misread as clean. */
function ofKnownVersion(value, file, noun, known) {
    const version = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(value).schemaVersion;
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(value) || typeof version !== 'number')
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no ${noun}: it has no schemaVersion.`);
    if (version <= known)
        return value;
    throw new NewerFormat(`${file} has schemaVersion ${version}, and this mcp-steward reads up to ${known}. Upgrade it.`);
}
function snapshotIn(bytes, file) {
    const saved = ofKnownVersion(jsonIn(bytes, file), file, 'snapshot', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .SNAPSHOT_VERSION */ .CJ);
    const broken = _model_facts__WEBPACK_IMPORTED_MODULE_0__/* .LIST_KINDS */ .ls.find((kind) => !Array.isArray(saved[kind] ?? (kind === 'tools' ? null : [])));
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no snapshot: its "${broken}" is no array.`);
    return {
        serverInfo: { name: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)(saved.serverInfo).name) },
        protocolVersion: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.protocolVersion),
        instructions: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(saved.instructions),
        tools: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.tools),
        prompts: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.prompts),
        resources: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resources),
        resourceTemplates: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .arrayOf */ .jk)(saved.resourceTemplates),
    };
}
function baselineIn(bytes, file) {
    const { findings } = ofKnownVersion(jsonIn(bytes, file), file, 'baseline', _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_VERSION */ .d0);
    if (!Array.isArray(findings))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no baseline: its "findings" is no array.`);
    return findings.map(_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy).map(({ rule, subject, fingerprint, severity: given }, index) => {
        const severity = _model_report__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.find((each) => each === given);
        if (severity && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule) && (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint))
            return { rule: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(rule), severity, subject: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(subject), fingerprint: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(fingerprint) };
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file}: findings.${index} needs a rule, a severity and a fingerprint.`);
    });
}
function budgetIn(bytes, file) {
    const { day, tokens, failures, openedAt } = ofKnownVersion(jsonIn(bytes, file), file, 'budget file', _model_graded__WEBPACK_IMPORTED_MODULE_1__/* .BUDGET_VERSION */ .x9);
    const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
    const isTime = (value, form) => form.test((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)) && !Number.isNaN(Date.parse((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(value)));
    const [broken] = Object.entries({
        day: isTime(day, /^\d{4}-\d\d-\d\d$/),
        tokens: isCount(tokens),
        failures: isCount(failures),
        openedAt: openedAt === undefined || isTime(openedAt, /^\d{4}-\d\d-\d\d[T ].+(?:Z|[+-]\d\d:?\d\d)$/),
    }).find(([, isSound]) => !isSound) ?? [];
    if (broken)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${file} is no budget file: its "${broken}" is wrong. Delete it to start afresh.`);
    return {
        day: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(day),
        tokens: Number(tokens),
        failures: Number(failures),
        openedAt: (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(openedAt) || undefined,
    };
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
