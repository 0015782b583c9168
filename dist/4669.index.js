export const id = 4669;
export const ids = [4669];
export const modules = {

/***/ 54669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ failureIn),
/* harmony export */   dataOf: () => (/* binding */ dataOf),
/* harmony export */   isOutage: () => (/* binding */ isOutage),
/* harmony export */   j1: () => (/* binding */ isRefusalInWords),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   ry: () => (/* binding */ countIn),
/* harmony export */   vA: () => (/* binding */ asJson),
/* harmony export */   vn: () => (/* binding */ judgeCases)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);
/* harmony import */ var _records__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47129);
/* harmony import */ var _replies__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27387);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60295);
// Reading what a declared call returned.





const OUTAGE = /\bE(?:CONN\w+|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)\b|timed? ?out|Connect(?:ion)?Error|connection (?:\w+ )?(?:refused|reset|error|failed)|fetch failed|name resolution|service not known|rate.?limit|too many requests|unavailable|unreachable|bad gateway|(?:http|status|code|error|fehler)\W{0,12}(?:429|50[0234])\b|nicht (?:erreichbar|verfügbar)|zeitüberschreitung/i;
/** The source answered, and the server could not use the answer; or the case itself is out of date. */
const OWN_FAULT = /\b(?:Key|Type|Value|Attribute|Index|Name|Syntax|Reference|Validation|JSONDecode)Error\b|cannot read propert|validation|invalid (?:arg|param|literal)|-3260[12]\b|(?:http|status|code|error|fehler)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const REFUSED = /(?:http|status(?: code)?)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const ERROR_IN_WORDS = /^\W*(?:error|fehler|erreur|errore|failed|could not|unable)\b/i;
/** All the text of an answer, an error's included. */
function textIn(reply) {
    if (reply.kind !== 'result')
        return reply.kind === 'error' ? `${(0,_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(reply.code)}: ${reply.message}` : '';
    const { content, structuredContent } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(reply.result);
    const blocks = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .arrayOf */ .jk)(content).map((block) => (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).text ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).resource).text));
    return [...blocks, structuredContent === undefined ? '' : JSON.stringify(structuredContent)]
        .filter(Boolean)
        .join('\n')
        .normalize();
}
/** The value that `text` spells, or none. */
function asJson(text) {
    try {
        return [(0,_json__WEBPACK_IMPORTED_MODULE_0__/* .parseBounded */ .nh)(text)];
    }
    catch {
        return [];
    }
}
/** The readings of a result as data: its structured content, then its first text block as JSON. */
function dataOf(result) {
    const { structuredContent } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(result);
    return [...(structuredContent === undefined ? [] : [structuredContent]), ...asJson((0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .firstText */ .ou)(result))];
}
function countIn(result, path) {
    // Python's SDK wraps a list that a tool returns as {"result": […]}.
    const readings = dataOf(result).flatMap((data) => [data, (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(data).result ?? null]);
    return readings.map((data) => (0,_records__WEBPACK_IMPORTED_MODULE_4__/* .recordsIn */ .Q)(data, path)).find(Boolean)?.length;
}
/** The words of a failure, also of one that is reported as an ordinary result, as many servers do. */
function failureIn(reply) {
    const words = textIn(reply).slice(0, 2000);
    const isFlagged = reply.kind === 'result' && Boolean((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(dataOf(reply.result).at(-1)).error);
    return !(0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(reply) || isFlagged || ERROR_IN_WORDS.test(words) ? words : undefined;
}
/** A call that failed for want of its data source shows nothing about the server. */
function isOutage({ isLive, isError }, reply) {
    if (reply.kind === 'timeout')
        return isLive;
    const failure = isError || reply.kind === 'exit' ? undefined : failureIn(reply);
    // Node's fetch reports a source that is down as a TypeError.
    if (failure === undefined || OWN_FAULT.test(failure.replaceAll('TypeError: fetch failed', '')))
        return false;
    return OUTAGE.test(failure) || (isLive && !(0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(reply));
}
/** An ordinary result that says that the source refused the request, such as "Error: HTTP 410". */
const isRefusalInWords = (reply) => REFUSED.test(failureIn(reply) ?? '');
/** A finding is about the tool, so that it lands on the tool's line, and names the case. */
const judgeCases = ({ made, leftOut }, judge) => ({
    examined: made.length,
    leftOut,
    findings: made.flatMap((call) => judge(call).map(({ message, evidence, key = '' }) => ({
        subject: call.tool,
        key: `${call.name} ${key}`,
        message: `The case "${call.name}" ${message}.`,
        evidence: `Arguments: ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(call.arguments)}\n${evidence}`,
    }))),
});


/***/ }),

/***/ 47129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ recordsIn),
/* harmony export */   t: () => (/* binding */ RECORD_PATHS)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87979);

/** Where records usually are, in the order in which they are looked for. */
const RECORD_PATHS = ['result.records', 'features', 'results', 'records', 'entries', 'data', 'items'];
function atPath(root, path) {
    let value = root;
    for (const key of path.split('.').filter(Boolean))
        value = typeof value === 'object' && value !== null ? (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(value, key) : undefined;
    return value;
}
/** The members of the array or object at a dotted path. With no path: a top-level array, or the first of the usual ones. */
function recordsIn(value, path) {
    const found = path === undefined
        ? [value, ...RECORD_PATHS.map((usual) => atPath(value, usual))].find((each) => Array.isArray(each))
        : atPath(value, path);
    return Array.isArray(found) ? found : (0,_model_json__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(found) ? Object.values(found) : undefined;
}


/***/ })

};
