export const id = 7028;
export const ids = [7028];
export const modules = {

/***/ 67028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runOwnChecks: () => (/* binding */ runOwnChecks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ecosystems__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23904);
/* harmony import */ var _io_program__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19784);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1374);
/* harmony import */ var _parse_replies__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27387);





const NO_TESTS = /no tests ran|collected 0 items|No tests? (?:files )?found|^(?:#|ℹ) tests 0$|^Ran 0 tests|^ *0 passing/im;
const NO_PROGRAM = /command not found|: not found$|Missing script:|^\S*python[\d.]*: No module named|Failed to spawn/m;
async function runOwnChecks(project, checks) {
    const [runs, gaps] = [[], []];
    const PATH = (0,_io_program__WEBPACK_IMPORTED_MODULE_2__/* .pathWith */ .q)(_ecosystems__WEBPACK_IMPORTED_MODULE_1__/* .ECOSYSTEMS */ .SQ.flatMap((ecosystem) => ecosystem.binFolders(project)));
    for (const { name, words, env, timeout } of checks) {
        const [command = '', ...args] = words;
        const line = words.join(' ');
        const exit = await (0,_io_program__WEBPACK_IMPORTED_MODULE_2__/* .runProgram */ .m)({
            transport: 'stdio',
            command,
            args,
            cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.root, project.prefix),
            env: { PATH, CI: 'true', NO_COLOR: '1', ...env },
        }, timeout);
        if ('problem' in exit)
            gaps.push(`The check "${name}" could not be run: ${exit.problem}.`);
        else if (exit.code !== 0 && NO_PROGRAM.test(exit.stderr) && exit.stderr.length < 1000)
            gaps.push(`The check "${name}" lacks a program:\n${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(exit.stderr)}`);
        else if ((NO_TESTS.test(exit.stderr) && !/\d+ errors?\b/.test(exit.stderr)) ||
            (exit.code === 5 && line.includes('pytest')))
            gaps.push(`The check "${name}" collected no tests:\n${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(exit.stderr)}`);
        else
            runs.push({
                name,
                command: line,
                failure: exit.code === 0 ? undefined : `${line} ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_4__/* .describeExit */ .KE)(exit)}:\n${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(exit.stderr)}`,
            });
    }
    return (0,_model_facts__WEBPACK_IMPORTED_MODULE_3__/* .measured */ .jh)(runs, gaps);
}


/***/ }),

/***/ 19784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram),
/* harmony export */   q: () => (/* binding */ pathWith)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _server_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60577);
/* harmony import */ var _timers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82956);




/** Runs a program to its end. `stderr` of its exit holds the last of both its streams. */
async function runProgram(target, timeout) {
    const program = (0,_server_process__WEBPACK_IMPORTED_MODULE_1__/* .launch */ .q)(target);
    program.closeInput();
    const ending = await (0,_timers__WEBPACK_IMPORTED_MODULE_2__/* .within */ .u)(timeout, program.ended);
    await program.stop();
    if (!ending)
        return { problem: `it had not ended after ${Math.round(timeout / 1000)} s` };
    if ('exit' in ending)
        return ending.exit;
    return {
        problem: (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(ending.error) === 'ENOENT' ? `${target.command} is not installed` : (0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(ending.error),
    };
}
const pathWith = (folders) => [...folders, process.env.PATH ?? ''].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter);


/***/ })

};
