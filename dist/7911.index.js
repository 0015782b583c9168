export const id = 7911;
export const ids = [7911];
export const modules = {

/***/ 87911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   helpText: () => (/* binding */ helpText),
/* harmony export */   meaningOf: () => (/* binding */ meaningOf),
/* harmony export */   usageOf: () => (/* binding */ usageOf)
/* harmony export */ });
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44678);
/* harmony import */ var _options_table__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92818);
/* harmony import */ var _commands__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31654);



const usageOf = ({ name, placeholder, choices }) => `--${name} ${placeholder ?? (choices ?? []).join('|')}`.trim();
const meaningOf = ({ summary, type, commands }) => `${commands ? `(${commands.join(', ')}) ` : ''}${summary}${type === 'lines' ? ' Repeatable.' : ''}`;
function helpText() {
    const row = (left, right) => left.length > 28 ? `  ${left}\n${' '.repeat(32)}${right}` : `  ${left.padEnd(30)}${right}`;
    return [
        `${_model_product__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A.name} audits an MCP server, and gives a verdict with evidence.`,
        '',
        'Commands',
        ...Object.values(_commands__WEBPACK_IMPORTED_MODULE_2__/* .COMMANDS */ .L).map(({ usage, summary }) => row(usage, summary)),
        '',
        'Options',
        ...(0,_options_table__WEBPACK_IMPORTED_MODULE_1__/* .offeredAs */ .I3)('flag').map((spec) => row(usageOf(spec), meaningOf(spec))),
        ...Object.entries(_options_table__WEBPACK_IMPORTED_MODULE_1__/* .SHORTHANDS */ .jJ).map(([flag, [name, value]]) => row(`--${flag}`, `The same as --${name} ${value}.`)),
        row('--help, --version', '').trimEnd(),
        '',
        'Exit codes',
        '  0 PASS or WARN   1 FAIL or UNREACHABLE   2 wrong options   3 INCOMPLETE   4 MOVED_DURING_RUN',
        '',
        'Example',
        `  ${_model_product__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A.name} --min-score 80 -- node build/server.js`,
        '',
    ].join('\n');
}


/***/ })

};
