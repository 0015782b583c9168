export const id = 1462;
export const ids = [1462,7336,1689];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 50547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runBaseline: () => (/* binding */ runBaseline)
/* harmony export */ });
/* harmony import */ var _engine_audit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93065);
/* harmony import */ var _model_report__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55235);
/* harmony import */ var _model_watch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92178);
/* harmony import */ var _options_resolve__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50210);
/* harmony import */ var _parse_canonical__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71689);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65273);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60295);
/* harmony import */ var _report__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18758);
/* harmony import */ var _report_outline__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52596);
/* harmony import */ var _command__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53155);










/** Entries that this audit could not look for are kept, so that a narrow run loses none. */
async function runBaseline({ given, progress, inColour }) {
    const options = await (0,_options_resolve__WEBPACK_IMPORTED_MODULE_2__/* .resolveOptions */ .$)(given);
    const file = (0,_command__WEBPACK_IMPORTED_MODULE_7__/* .textGiven */ .F$)(given, 'output') ?? options.baselineFile ?? _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_FILE */ .tu;
    const report = await (0,_engine_audit__WEBPACK_IMPORTED_MODULE_0__/* .audit */ .s)({ ...options, listsAll: true }, progress);
    if (report.score === null) {
        return {
            stdout: (0,_report__WEBPACK_IMPORTED_MODULE_5__.render)(report, options.format, inColour),
            exitCode: _model_report__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai[report.verdict === 'FAIL' ? 'INCOMPLETE' : report.verdict],
            problems: ['No baseline was written, since the audit is not complete.'],
        };
    }
    const gone = new Set(report.baseline?.gone);
    const entries = new Map();
    for (const { rule, severity, subject, fingerprint } of [...(options.baseline ?? []), ...report.findings])
        if (!gone.has(fingerprint))
            entries.set(fingerprint, { rule, severity, subject, fingerprint });
    const keyOf = ({ rule, subject, fingerprint }) => `${rule}\n${subject}\n${fingerprint}`;
    const findings = [...entries.values()].sort((a, b) => (0,_parse_canonical__WEBPACK_IMPORTED_MODULE_3__.inOrder)(keyOf(a), keyOf(b)));
    (0,_command__WEBPACK_IMPORTED_MODULE_7__/* .keep */ .aC)(file, (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_4__/* .visibleJson */ .$m)({ schemaVersion: _model_watch__WEBPACK_IMPORTED_MODULE_8__/* .BASELINE_VERSION */ .d0, findings }));
    const tally = { accepted: findings.length, added: report.findings.length, dropped: gone.size };
    const lines = [
        `Wrote ${file}. It accepts ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(tally.accepted, 'finding')}: ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_9__/* .figure */ .vP)(tally.added)} added, ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_9__/* .figure */ .vP)(tally.dropped)} dropped.`,
        ...(0,_report_outline__WEBPACK_IMPORTED_MODULE_6__/* .foldsOf */ .k4)(report).map(({ severity, rule, count }) => `  ${severity.padEnd(9)}${rule}${count > 1 ? `  (${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_9__/* .figure */ .vP)(count)})` : ''}`),
    ];
    return { stdout: (0,_command__WEBPACK_IMPORTED_MODULE_7__/* .told */ .Ev)(given, { file, ...tally }, lines), exitCode: 0 };
}


/***/ }),

/***/ 53155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ told),
/* harmony export */   F$: () => (/* binding */ textGiven),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   nv: () => (/* binding */ onlyFile)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _parse_text_visible__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65273);



const textGiven = (given, name) => given.get(name)?.value.toString().trim();
/** Lines for a person, or one JSON document if that was asked for. */
const told = (given, data, lines) => textGiven(given, 'format') === 'json' ? (0,_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleJson */ .$m)(data) : `${lines.flatMap(_parse_text_visible__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB).join('\n')}\n`;
function onlyFile(command, [file, extra]) {
    if (file === undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} needs the file of a JSON report.`);
    if (extra !== undefined)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${command} takes one file, and "${extra}" is a second.`);
    return file;
}
function keep(file, text) {
    try {
        (0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .writeAtomically */ .vK)(file, text);
    }
    catch (error) {
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file} could not be written: ${(0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl)(error)}.`);
    }
}


/***/ }),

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
