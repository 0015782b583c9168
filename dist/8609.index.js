export const id = 8609;
export const ids = [8609];
export const modules = {

/***/ 68609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GRADED_FORMATS: () => (/* binding */ GRADED_FORMATS),
/* harmony export */   renderGraded: () => (/* binding */ renderGraded)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65273);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
/* harmony import */ var _markdown_escape__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19717);




const GRADED_FORMATS = ['text', 'json', 'markdown'];
const titleOf = ({ source, subject, name }) => `${source} ${subject}: ${name}`;
/** Each failure, then each cause for which checks went unmeasured, then what was left out. */
function itemsOf({ verdict, reason, checks, leftOut }) {
    const causes = new Map();
    for (const check of checks.filter(({ status }) => status === 'unmeasured'))
        causes.set(check.reason, [...(causes.get(check.reason) ?? []), titleOf(check)]);
    const items = [
        ...(verdict === 'UNREACHABLE' ? [{ title: 'The server did not answer', detail: reason }] : []),
        ...checks
            .filter(({ status }) => status === 'failed')
            .map((check) => ({ title: `Failed: ${titleOf(check)}`, detail: `${check.reason}\n${check.evidence ?? ''}` })),
        ...[...causes].map(([detail, titles]) => ({ title: `Unmeasured: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(titles, 2)}`, detail })),
        ...(leftOut.length > 0
            ? [
                {
                    title: 'Left out',
                    detail: leftOut
                        .slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.entriesPerProbe)
                        .map((each) => `${each.subject}: ${each.reason}`)
                        .join('\n'),
                },
            ]
            : []),
    ];
    const more = items.splice(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.findingsPerRule).length;
    return more > 0 ? [...items, { title: `And ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(more)} more`, detail: 'The JSON report has them all.' }] : items;
}
function summaryOf({ verdict, reason, grader }) {
    return [
        ...(verdict === 'UNREACHABLE' ? [] : [reason]),
        ...(grader
            ? [
                `${grader.provider} took ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(grader.tokens, 'token')}, ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(grader.tokensToday)} today. The breaker is ${grader.breaker}.`,
            ]
            : []),
    ];
}
function renderGraded(report, format) {
    if (format === 'json')
        return (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleJson */ .$m)(report);
    const heading = `${report.tool.name}, ${report.profile} profile: ${report.verdict}`;
    const [summary, items] = [summaryOf(report), itemsOf(report)];
    const lines = format === 'markdown'
        ? [
            `## ${heading}`,
            '',
            (0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(summary.join(' ')),
            ...items.flatMap(({ title, detail }) => ['', `- ${(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(title)}`, '', ...(0,_markdown_escape__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(detail, '  ')]),
        ]
        : [
            heading,
            ...summary,
            ...items.flatMap(({ title, detail }) => [
                '',
                (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(title),
                ...(0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB)(detail).map((line) => `  ${line}`),
            ]),
        ];
    return `${lines.join('\n')}\n`;
}


/***/ })

};
