export const id = 2525;
export const ids = [2525];
export const modules = {

/***/ 47323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ OUT_OF_TIME),
/* harmony export */   i: () => (/* binding */ withCpuLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


const OUT_OF_TIME = Symbol('out of time');
const ATTEMPTS = 4;
let runner;
/** Runs synchronous work on audited input, such as a regular expression, and cuts it off after `ms` of processor time. */
function withCpuLimit(ms, work) {
    runner ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}) };
    runner.context.work = work;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        const before = process.cpuUsage();
        try {
            return runner.script.runInContext(runner.context, { timeout: ms * attempt });
        }
        catch (error) {
            if ((0,_model_errors__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
            // The timeout runs by the clock, and a busy machine may not have let the work run at all.
            if (process.cpuUsage(before).user / 1000 >= ms / 2)
                break;
        }
    }
    return OUT_OF_TIME;
}


/***/ }),

/***/ 52525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60207);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _cpu_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47323);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41017);




/** Keywords and names with which the interpreter may pass a value that Ajv refuses. */
const SUBTLE = /"(?:\$dynamicRef|\$id|multipleOf|not|oneOf|if|pattern|patternProperties|constructor|toString|valueOf|__proto__)"/;
/** Most values fit. An interpreter says so in a tenth of the time that Ajv takes to load and compile. */
function plainlyFits(schema, value) {
    const text = JSON.stringify(schema);
    if (SUBTLE.test(text))
        return false;
    // It gets a copy, since it writes into the schema.
    const fits = () => new _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_3__/* .Validator */ .D(JSON.parse(text), '2020-12').validate(value).valid;
    try {
        return (0,_cpu_limit__WEBPACK_IMPORTED_MODULE_1__/* .withCpuLimit */ .i)(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.validationMs, fits) === true;
    }
    catch {
        return false;
    }
}
/** The first way in which `value` breaks an audited schema, or why that could not be told. Formats are not checked. */
async function validate(schema, value) {
    if ((0,_json__WEBPACK_IMPORTED_MODULE_2__/* .wasPruned */ .mn)(value) || (0,_json__WEBPACK_IMPORTED_MODULE_2__/* .wasPruned */ .mn)(schema))
        return { unchecked: 'it is nested too deeply' };
    return plainlyFits(schema, value) ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(2463), __webpack_require__.e(7428)]).then(__webpack_require__.bind(__webpack_require__, 7428))).validateCompiled(schema, value);
}


/***/ })

};
