export const id = 525;
export const ids = [525];
export const modules = {

/***/ 7323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ OUT_OF_TIME),
/* harmony export */   i: () => (/* binding */ withCpuLimit)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7206);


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

/***/ 2525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validate: () => (/* binding */ validate),
/* harmony export */   warmUp: () => (/* binding */ warmUp)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _cpu_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7323);
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1017);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(295);
/* harmony import */ var _patterns__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8376);









const regExp = Object.assign((source) => (0,_patterns__WEBPACK_IMPORTED_MODULE_3__/* .compilePattern */ .Eb)(source), { code: 'regExp' });
const AJV_OPTIONS = {
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    // 0.07 is a multiple of 0.01, whatever floating point says.
    multipleOfPrecision: 8,
    logger: false,
    code: { optimize: false, regExp },
};
const compiled = new WeakMap();
function compile(schema) {
    // One instance a schema, so that ids in one cannot clash with those in another.
    const ajv = /draft-0\d/.test((0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(schema.$schema)) ? new ajv__WEBPACK_IMPORTED_MODULE_5__.Ajv(AJV_OPTIONS) : new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_6__.Ajv2020(AJV_OPTIONS);
    const check = ajv.compile({ ...schema, $schema: undefined, $async: undefined });
    compiled.set(schema, check);
    return check;
}
/** The first way in which `value` breaks an audited schema, or why that could not be told. Formats are not checked. */
function validate(schema, value) {
    if ((0,_json__WEBPACK_IMPORTED_MODULE_2__/* .wasPruned */ .mn)(value) || (0,_json__WEBPACK_IMPORTED_MODULE_2__/* .wasPruned */ .mn)(schema))
        return { unchecked: 'it is nested too deeply' };
    try {
        const errors = (0,_cpu_limit__WEBPACK_IMPORTED_MODULE_1__/* .withCpuLimit */ .i)(_model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.validationMs, () => {
            const check = compiled.get(schema) ?? compile(schema);
            return check(value) ? [] : (check.errors ?? []);
        });
        if (errors === _cpu_limit__WEBPACK_IMPORTED_MODULE_1__/* .OUT_OF_TIME */ .J)
            return { unchecked: 'validating against the schema takes too long' };
        // For a union, the last error is the one about the union as a whole.
        const error = errors.at(-1);
        if (!error)
            return undefined;
        const extra = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(error.params.additionalProperty ?? error.params.unevaluatedProperty);
        const message = `${error.message ?? 'is not valid'}${extra && `, such as "${extra}"`}`;
        return { pointer: error.instancePath, message, value: (0,_json__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(value, error.instancePath) };
    }
    catch (error) {
        return { unchecked: `the schema does not compile (${(0,_text_wording__WEBPACK_IMPORTED_MODULE_7__/* .opening */ .zs)((0,_model_errors__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error), 100)})` };
    }
}
/** The first compilation is several times slower than the next. */
function warmUp() {
    const items = { type: 'object', properties: { a: { type: 'string' } }, required: ['a'], additionalProperties: false };
    validate({ $schema: 'draft-07', type: 'object', properties: { b: { type: 'array', items } } }, {});
}


/***/ })

};
