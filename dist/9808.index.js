export const id = 9808;
export const ids = [9808];
export const modules = {

/***/ 59808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HttpProcess: () => (/* binding */ HttpProcess),
/* harmony export */   portTaken: () => (/* binding */ portTaken)
/* harmony export */ });
/* harmony import */ var _io_ports__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32984);
/* harmony import */ var _io_server_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60577);
/* harmony import */ var _io_timers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82956);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _parse_replies__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27387);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60295);
/* harmony import */ var _stdio__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78442);







const POLL_MS = 25;
const portTaken = ({ host }) => `Something already listens on ${host}, so the server was not started. Stop it, or write {port} for a free port.`;
/** The process behind a URL, where the settings say how to start it. */
class HttpProcess {
    endpoint;
    command;
    server;
    constructor(endpoint, command) {
        this.endpoint = endpoint;
        this.command = command;
    }
    /** Starts it and waits until it listens. Gives the cause if it never does. */
    async start(startupTimeout) {
        const { url } = this.endpoint;
        if (await (0,_io_ports__WEBPACK_IMPORTED_MODULE_0__/* .isListening */ .C)(url))
            return portTaken(url);
        const server = (this.server = (0,_io_server_process__WEBPACK_IMPORTED_MODULE_1__/* .launch */ .q)(this.command));
        this.endpoint.ended = async () => {
            const ending = await (0,_io_timers__WEBPACK_IMPORTED_MODULE_5__/* .within */ .u)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.drainMs, server.ended);
            return ending && 'exit' in ending ? ending.exit : undefined;
        };
        for (const deadline = performance.now() + startupTimeout; performance.now() < deadline;) {
            const ending = await (0,_io_timers__WEBPACK_IMPORTED_MODULE_5__/* .within */ .u)(POLL_MS, server.ended);
            if (ending && 'error' in ending)
                return (0,_stdio__WEBPACK_IMPORTED_MODULE_4__/* .describeLaunchError */ .b)(this.command.command, ending.error);
            if (ending)
                return `The server ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_3__/* .describeExit */ .KE)(ending.exit)} before it listened on ${url.host}. ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_3__/* .describeStderr */ .Ux)(ending.exit.stderr)}`;
            // A server may listen before it is ready, and say so with 503.
            if ((await (0,_io_ports__WEBPACK_IMPORTED_MODULE_0__/* .isListening */ .C)(url)) && (await this.endpoint.glance({}, _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.sessionEndMs)).status !== 503)
                return undefined;
        }
        return `The server did not listen on ${url.host}, or answered only 503, for ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .seconds */ .YA)(startupTimeout)}. ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_3__/* .describeStderr */ .Ux)(server.lastWords())}`;
    }
    async revive(startupTimeout) {
        if (this.server && (await (0,_io_timers__WEBPACK_IMPORTED_MODULE_5__/* .within */ .u)(0, this.server.ended)))
            await this.start(startupTimeout);
    }
    async stop() {
        await this.server?.stop();
    }
}


/***/ })

};
