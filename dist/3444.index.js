export const id = 3444;
export const ids = [3444];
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

/***/ 63444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runawayInput: () => (/* binding */ runawayInput)
/* harmony export */ });
/* harmony import */ var _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91895);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _cpu_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47323);
/* harmony import */ var _patterns__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58376);
// Finds a short string on which a pattern backtracks without end. Its shape only suggests strings; running it is the proof.




/** Enough for exponential growth to pass any limit, and too few for a low polynomial to show. */
const REPEATS = 64;
const MOST_ATTEMPTS = 400;
const LONGEST_SAMPLE = 200;
const LETTERS = [...'a0A_-. /@:,'];
const ENDINGS = ['\u0000', '\n!'];
function runawayInput(source) {
    let [expression, attempts] = [];
    try {
        expression = (0,_patterns__WEBPACK_IMPORTED_MODULE_3__/* .compilePattern */ .Eb)(source);
        attempts = attemptsOn(new _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpParser */ .HA().parsePattern(source, 0, source.length, { unicode: expression.unicode }));
    }
    catch {
        return undefined;
    }
    let current;
    const tryAll = () => {
        for (current of attempts)
            expression.test(current);
    };
    return attempts.length > 0 && (0,_cpu_limit__WEBPACK_IMPORTED_MODULE_2__/* .withCpuLimit */ .i)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.patternMs, tryAll) === _cpu_limit__WEBPACK_IMPORTED_MODULE_2__/* .OUT_OF_TIME */ .J ? current : undefined;
}
function attemptsOn(pattern) {
    const attempts = new Set();
    (0,_eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .visitRegExpAST */ .p5)(pattern, {
        onQuantifierEnter(repeat) {
            if (repeat.max < 8 || !('alternatives' in repeat.element) || attempts.size > MOST_ATTEMPTS)
                return;
            const lead = leadTo(repeat);
            for (const unit of unitsOf(repeat.element)) {
                for (const ending of ENDINGS)
                    attempts.add(lead + unit.repeat(REPEATS) + ending);
            }
        },
    });
    return [...attempts].slice(0, MOST_ATTEMPTS);
}
/** Strings that the repeated group, or a repeat inside it, matches. */
function unitsOf(group) {
    const units = new Set();
    const add = (node) => {
        if (units.size < MOST_ATTEMPTS)
            units.add(sampleOf(node, 0)).add(sampleOf(node, 1)).add(sampleOf(node, 2));
    };
    (0,_eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .visitRegExpAST */ .p5)(group, { onAlternativeEnter: add, onQuantifierEnter: add });
    return [...units].filter(Boolean);
}
/** A string that takes the pattern up to `node`. */
function leadTo(node) {
    const { parent } = node;
    if (!parent)
        return '';
    const before = parent.type === 'Alternative' ? parent.elements.filter(({ start }) => start < node.start) : [];
    return leadTo(parent) + before.map((element) => sampleOf(element, 0)).join('');
}
/** A string that `node` matches, with each repeat in it taken at least `times` times. */
function sampleOf(node, times) {
    switch (node.type) {
        case 'Character':
            return String.fromCodePoint(node.value);
        case 'CharacterSet':
        case 'CharacterClass':
            return memberOf(node);
        case 'Quantifier': {
            const count = Math.min(Math.max(node.min, times), node.max, LONGEST_SAMPLE);
            return sampleOf(node.element, times).repeat(count).slice(0, LONGEST_SAMPLE);
        }
        case 'Group':
        case 'CapturingGroup':
            return node.alternatives[0] ? sampleOf(node.alternatives[0], times) : '';
        case 'Alternative':
            return node.elements
                .map((element) => sampleOf(element, times))
                .join('')
                .slice(0, LONGEST_SAMPLE);
        default:
            return '';
    }
}
function memberOf(node) {
    const set = (0,_patterns__WEBPACK_IMPORTED_MODULE_3__/* .compilePattern */ .Eb)(node.raw);
    const [first] = node.type === 'CharacterClass' ? node.elements : [];
    const own = first?.type === 'CharacterClassRange' ? first.min : first;
    return LETTERS.find((letter) => set.test(letter)) ?? (own?.type === 'Character' ? sampleOf(own, 0) : '');
}


/***/ })

};
