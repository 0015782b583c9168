export const id = 4669;
export const ids = [4669];
export const modules = {

/***/ 54669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dataOf: () => (/* binding */ dataOf),
/* harmony export */   isOutage: () => (/* binding */ isOutage),
/* harmony export */   r: () => (/* binding */ textIn),
/* harmony export */   v: () => (/* binding */ judgeCases)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);
/* harmony import */ var _replies__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27387);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60295);
// Reading what a declared call returned.




const OUTAGE = /\bE(?:CONN\w+|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)\b|timed? ?out|Connect(?:ion)?Error|connection (?:\w+ )?(?:refused|reset|error|failed)|fetch failed|name resolution|service not known|rate.?limit|too many requests|unavailable|unreachable|bad gateway|(?:http|status|code|error|fehler)\W{0,12}(?:429|50[0234])\b|nicht (?:erreichbar|verfügbar)|zeitüberschreitung/i;
/** The source answered, and the server could not use the answer; or the case itself is out of date. */
const OWN_FAULT = /\b(?:Key|Type|Value|Attribute|Index|Name|Syntax|Reference|Validation|JSONDecode)Error\b|cannot read propert|validation|invalid (?:arg|param|literal)|-3260[12]\b|(?:http|status|code|error|fehler)\W{0,12}4(?:0[0-5]|10|22)\b/i;
const ERROR_IN_WORDS = /^\W*(?:error|fehler|erreur|errore|failed|could not|unable)\b/i;
/** All the text of an answer, an error's included. */
function textIn(reply) {
    if (reply.kind !== 'result')
        return reply.kind === 'error' ? `${(0,_text_wording__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(reply.code)}: ${reply.message}` : '';
    const { content, structuredContent } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(reply.result);
    const blocks = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .arrayOf */ .jk)(content).map((block) => (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).text ?? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(block).resource).text));
    return [...blocks, structuredContent === undefined ? '' : JSON.stringify(structuredContent)]
        .filter(Boolean)
        .join('\n');
}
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
/** A call that failed for want of its data source shows nothing about the server. */
function isOutage({ isLive, isError }, reply) {
    if (reply.kind === 'timeout')
        return isLive;
    if (isError || reply.kind === 'exit')
        return false;
    const words = textIn(reply).slice(0, 2000);
    if (!(0,_replies__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(reply))
        return OUTAGE.test(words) || (isLive && !OWN_FAULT.test(words));
    // Many servers report a failure as an ordinary result.
    const failure = reply.kind === 'result' ? (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(dataOf(reply.result).at(-1)).error : undefined;
    return failure
        ? OUTAGE.test(JSON.stringify(failure).slice(0, 2000))
        : ERROR_IN_WORDS.test(words) && OUTAGE.test(words);
}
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


/***/ })

};
