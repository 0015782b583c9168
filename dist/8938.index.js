export const id = 8938;
export const ids = [8938];
export const modules = {

/***/ 8938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSaved: () => (/* binding */ readSaved),
/* harmony export */   runReport: () => (/* binding */ runReport)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55235);
/* harmony import */ var _options_resolve__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50210);
/* harmony import */ var _parse_saved_report__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21395);
/* harmony import */ var _parse_stored__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38392);
/* harmony import */ var _publish_files__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40172);
/* harmony import */ var _report__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18758);
/* harmony import */ var _command__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53155);










/** Throws a UsageError that says why the file is no JSON. */
async function readSaved(file) {
    if (file !== '-')
        return (0,_parse_stored__WEBPACK_IMPORTED_MODULE_5__.jsonIn)((0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readKept */ .DL)(file), file);
    const bytes = await (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readInput */ .R5)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.keptFileBytes).catch((error) => {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`stdin cannot be read: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    });
    return (0,_parse_stored__WEBPACK_IMPORTED_MODULE_5__.jsonIn)(bytes, 'stdin');
}
/** It exits 0 whatever the verdict, since the audit was the gate. */
async function runReport(call) {
    const { given, operands, inColour } = call;
    const file = (0,_command__WEBPACK_IMPORTED_MODULE_8__/* .onlyFile */ .nv)('report', operands);
    const saved = await readSaved(file);
    if ((0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .isPortfolio */ .dX)(saved)) {
        const outcome = (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(7502), __webpack_require__.e(3228), __webpack_require__.e(2554), __webpack_require__.e(5123), __webpack_require__.e(1201)]).then(__webpack_require__.bind(__webpack_require__, 32163))).presenter(call)((0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .portfolioIn */ .O0)(saved, file));
        return { ...outcome, exitCode: outcome.problems?.length ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
    }
    if (given.has('output-dir'))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${given.get('output-dir')?.origin} goes with the report of a portfolio.`);
    const report = (0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .reportIn */ .kf)(saved, file);
    const format = (given.get('format')?.value ?? 'text');
    const named = (option) => given.get(option);
    const problems = (0,_publish_files__WEBPACK_IMPORTED_MODULE_6__/* .writeOutputs */ .K)(report, [
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('output'), format),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('badge'), 'badge'),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('sarif-file'), 'sarif'),
    ]);
    const stdout = (0,_report__WEBPACK_IMPORTED_MODULE_7__/* .render */ .X)(report, given.has('output') && format !== 'json' ? 'text' : format, inColour);
    return { stdout, problems, report, exitCode: problems.length > 0 ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
}


/***/ })

};
