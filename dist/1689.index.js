export const id = 1689;
export const ids = [1689];
export const modules = {

/***/ 71689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   canonical: () => (/* binding */ canonical),
/* harmony export */   digestOf: () => (/* binding */ digestOf),
/* harmony export */   inOrder: () => (/* binding */ inOrder),
/* harmony export */   keyOf: () => (/* binding */ keyOf),
/* harmony export */   wordingOf: () => (/* binding */ wordingOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** By code unit, so that the order is the same in every locale. */
const inOrder = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** The same value with its keys sorted, and each string passed through `text`. */
function canonical(value, text = (written) => written) {
    if (typeof value === 'string')
        return text(value);
    if (Array.isArray(value))
        return value.map((item) => canonical(item, text));
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    const entries = Object.entries(value).flatMap(([key, item]) => item === undefined ? [] : [[text(key), canonical(item, text)]]);
    return Object.fromEntries(entries.sort(([a], [b]) => inOrder(a, b)));
}
/** Equal for values that differ only in the order of their keys. */
const keyOf = (value) => (value === undefined ? '' : JSON.stringify(canonical(value)));
/** Equal too for texts that are only wrapped, indented or composed differently. */
const wordingOf = (value) => value === undefined || value === null || value === ''
    ? ''
    : JSON.stringify(canonical(value, (text) => text
        .replace(/[ \t\r\n]+/g, ' ')
        .trim()
        .normalize()));
const digestOf = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 10);


/***/ })

};
