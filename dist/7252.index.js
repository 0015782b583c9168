export const id = 7252;
export const ids = [7252];
export const modules = {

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
