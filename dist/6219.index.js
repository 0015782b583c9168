export const id = 6219;
export const ids = [6219,7336];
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
        const outcome = (await Promise.all(/* import() */[__webpack_require__.e(1577), __webpack_require__.e(8815), __webpack_require__.e(1354), __webpack_require__.e(548), __webpack_require__.e(2554), __webpack_require__.e(5123), __webpack_require__.e(3582)]).then(__webpack_require__.bind(__webpack_require__, 32163))).presenter(call)((0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .portfolioIn */ .O0)(saved, file));
        return { ...outcome, exitCode: outcome.problems?.length ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
    }
    if (given.has('output-dir'))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${given.get('output-dir')?.origin} goes with the report of a portfolio.`);
    const report = (0,_parse_saved_report__WEBPACK_IMPORTED_MODULE_4__/* .reportIn */ .kf)(saved, file);
    const format = (given.get('format')?.value ?? 'text');
    const named = (option) => given.get(option);
    const problems = (0,_publish_files__WEBPACK_IMPORTED_MODULE_6__.writeOutputs)(report, [
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('output'), format),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('badge'), 'badge'),
        ...(0,_options_resolve__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .j)(named('sarif-file'), 'sarif'),
    ]);
    const stdout = (0,_report__WEBPACK_IMPORTED_MODULE_7__.render)(report, given.has('output') && format !== 'json' ? 'text' : format, inColour);
    return { stdout, problems, report, exitCode: problems.length > 0 ? _model_report__WEBPACK_IMPORTED_MODULE_2__/* .USAGE_EXIT_CODE */ .J5 : 0 };
}


/***/ })

};
