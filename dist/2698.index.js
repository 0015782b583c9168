export const id = 2698;
export const ids = [2698];
export const modules = {

/***/ 52698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** Each loads its own code, so that an audit pays for none of it. */
const LOADERS = {
    snapshot: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(1354), __webpack_require__.e(3742), __webpack_require__.e(1432)]).then(__webpack_require__.bind(__webpack_require__, 44827))).runSnapshot,
    baseline: async () => (await Promise.all(/* import() */[__webpack_require__.e(8758), __webpack_require__.e(1462)]).then(__webpack_require__.bind(__webpack_require__, 50547))).runBaseline,
    fix: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(7031), __webpack_require__.e(9702), __webpack_require__.e(1613), __webpack_require__.e(1354), __webpack_require__.e(8758), __webpack_require__.e(548), __webpack_require__.e(3742), __webpack_require__.e(1072), __webpack_require__.e(5498), __webpack_require__.e(8626)]).then(__webpack_require__.bind(__webpack_require__, 25246))).runFix,
    propose: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(7031), __webpack_require__.e(4119), __webpack_require__.e(9702), __webpack_require__.e(1399), __webpack_require__.e(4186), __webpack_require__.e(1613), __webpack_require__.e(1354), __webpack_require__.e(8758), __webpack_require__.e(548), __webpack_require__.e(3742), __webpack_require__.e(2252), __webpack_require__.e(2554), __webpack_require__.e(1072), __webpack_require__.e(4942), __webpack_require__.e(5498), __webpack_require__.e(5969)]).then(__webpack_require__.bind(__webpack_require__, 95969))).runPropose,
    graded: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(1354), __webpack_require__.e(3742), __webpack_require__.e(513), __webpack_require__.e(1976)]).then(__webpack_require__.bind(__webpack_require__, 20235))).runGraded,
    portfolio: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(1354), __webpack_require__.e(8758), __webpack_require__.e(548), __webpack_require__.e(2252), __webpack_require__.e(2554), __webpack_require__.e(5123), __webpack_require__.e(1201)]).then(__webpack_require__.bind(__webpack_require__, 32163))).runPortfolio,
    merge: async () => (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(1354), __webpack_require__.e(8758), __webpack_require__.e(548), __webpack_require__.e(2252), __webpack_require__.e(2554), __webpack_require__.e(5123), __webpack_require__.e(1201)]).then(__webpack_require__.bind(__webpack_require__, 32163))).runMerge,
    report: async () => (await Promise.all(/* import() */[__webpack_require__.e(8758), __webpack_require__.e(2252), __webpack_require__.e(6219)]).then(__webpack_require__.bind(__webpack_require__, 8938))).runReport,
    publish: async () => (await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(1399), __webpack_require__.e(4186), __webpack_require__.e(8758), __webpack_require__.e(2252), __webpack_require__.e(4942), __webpack_require__.e(6675)]).then(__webpack_require__.bind(__webpack_require__, 36675))).runPublish,
    intake: async () => (await Promise.all(/* import() */[__webpack_require__.e(4119), __webpack_require__.e(1399), __webpack_require__.e(4942), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 35833))).runIntake,
    init: async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(244), __webpack_require__.e(4227), __webpack_require__.e(3014)]).then(__webpack_require__.bind(__webpack_require__, 33014))).runInit,
};
async function run(command, call) {
    const load = LOADERS[command];
    if (!load)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`There is no command "${command}".`);
    if (call.operands.length > 0 && (command === 'init' || command === 'intake'))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${command} takes only options, and "${call.operands[0]}" is none.`);
    return (await load())(call);
}


/***/ })

};
