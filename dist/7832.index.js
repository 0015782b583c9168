export const id = 7832;
export const ids = [7832,5404];
export const modules = {

/***/ 32984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isListening),
/* harmony export */   o: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

function freePort() {
    return new Promise((resolve, reject) => {
        const server = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.createServer)().on('error', reject);
        server.listen(0, '127.0.0.1', () => {
            const { port } = server.address();
            server.close(() => resolve(port));
        });
    });
}
function isListening({ hostname, port, protocol }) {
    return new Promise((resolve) => {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({
            host: hostname.replace(/^\[|\]$/g, ''),
            port: Number(port) || (protocol === 'https:' ? 443 : 80),
        });
        const settle = (isOpen) => () => {
            socket.destroy();
            resolve(isOpen);
        };
        socket.once('connect', settle(true)).on('error', settle(false)).setTimeout(1000, settle(false));
    });
}


/***/ }),

/***/ 90385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SM: () => (/* binding */ isServed),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   WG: () => (/* binding */ isPassing)
/* harmony export */ });
const isServed = ({ status, code }) => status >= 200 && status < 300 && code === undefined;
const isLoopback = (hostname) => /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/i.test(hostname);
/** It says nothing lasting about the server. */
const isPassing = (status) => [0, 408, 429, 502, 503, 504].includes(status ?? -1);


/***/ }),

/***/ 27832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bootEntries: () => (/* binding */ bootEntries)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_ports__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32984);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_http__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90385);
/* harmony import */ var _http_target__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5404);
/* harmony import */ var _secrets__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34051);
/* harmony import */ var _target__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9725);







/** The settings' ways to start the server, with a free port in place of each `{port}`. */
async function bootEntries({ boot, file }, shared) {
    const [entries, secrets] = [[], []];
    for (const setting of boot) {
        const { transport, origin } = setting;
        const port = String(await (0,_io_ports__WEBPACK_IMPORTED_MODULE_1__/* .freePort */ .o)());
        const filled = (text) => text.replaceAll('{port}', port);
        const env = (0,_target__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p)([...shared.env, { value: setting.env.map(filled), origin: `${origin}.env` }]);
        const launch = (0,_target__WEBPACK_IMPORTED_MODULE_3__/* .stdioTarget */ .L)({ value: setting.command.map(filled), origin, base: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file) }, shared.dir, env);
        const http = setting.url === undefined
            ? undefined
            : (0,_http_target__WEBPACK_IMPORTED_MODULE_2__.httpTarget)({ value: filled(setting.url), origin: `${origin}.url` }, shared.headers);
        check(setting, http?.target.url);
        const twins = entries.filter((entry) => entry.transport === transport).length;
        entries.push({
            transport,
            subject: `boot over ${transport}${twins > 0 ? ` (${twins + 1})` : ''}`,
            target: http ? { ...http.target, launch } : launch,
        });
        secrets.push(...Object.entries(env).flatMap(([name, text]) => (0,_secrets__WEBPACK_IMPORTED_MODULE_4__/* .secretsInValue */ .Au)(name, text).filter(({ credential }) => credential || !setting.env.some((line) => line.startsWith(`${name}=`)))), ...(0,_secrets__WEBPACK_IMPORTED_MODULE_4__/* .secretsInArguments */ .T_)(launch.args), ...(http?.secrets ?? []));
    }
    return { entries, secrets };
}
function check({ transport, origin }, url) {
    if (transport === 'stdio' && url)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin} is over stdio, and takes no "url".`);
    if (transport !== 'stdio' && !url)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin} needs a "url": where the server will listen.`);
    if (url && !(0,_model_http__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(new URL(url).hostname))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${origin}.url must be on this machine, such as http://127.0.0.1:{port}/mcp.`);
}


/***/ }),

/***/ 5404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   httpTarget: () => (/* binding */ httpTarget),
/* harmony export */   urlOf: () => (/* binding */ urlOf)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _secrets__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34051);



/** `${NAME}` stands for a variable, so that no credential has to be written in a file or on a command line. */
const expanded = (text, origin) => text.replace(/\$\{(\w+)\}/g, (_, name) => {
    const value = process.env[name];
    if (!value)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin} uses \${${name}}, which is not set.`);
    return value;
});
/** No message shows the line or the URL: either may hold a secret. */
function headersOf(entries) {
    const pairs = entries.flatMap(({ value, origin }) => value.map((line) => {
        const [, name = '', text = ''] = /^\s*([^:]*?)\s*:(.*)$/s.exec(expanded(line, origin)) ?? [];
        try {
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderName)(name);
        }
        catch {
            throw new _model_errors__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin} must be "Name: value".`);
        }
        try {
            (0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderValue)(name, text.trim());
        }
        catch {
            throw new _model_errors__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin}: the value of ${name} holds a character that no header may have.`);
        }
        return [name.toLowerCase(), text.trim()];
    }));
    return Object.fromEntries(pairs);
}
function urlOf({ value, origin }) {
    const text = expanded(value.trim(), origin);
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${origin} must be a URL that starts with http:// or https://.`);
    return new URL(text);
}
const decoded = (text) => new URLSearchParams(`v=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v') ?? text;
function httpTarget(entry, headerEntries) {
    const url = urlOf(entry);
    const inUrl = [...(0,_secrets__WEBPACK_IMPORTED_MODULE_2__/* .secretsInUrls */ .Ft)(url.href), ...(0,_secrets__WEBPACK_IMPORTED_MODULE_2__/* .secretsInUrls */ .Ft)(decoded(url.href))];
    const login = url.username || url.password ? `${decoded(url.username)}:${decoded(url.password)}` : '';
    const headers = {
        ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
        ...headersOf(headerEntries),
    };
    url.username = url.password = url.hash = '';
    // Some services put the key in the path, or in a parameter of any name.
    const keys = url.pathname
        .split('/')
        .filter((part) => part.length >= 16 && /\d.*\d|[a-z][A-Z].*[a-z][A-Z]/.test(part));
    const secrets = [
        ...inUrl,
        ...[entry.value, ...headerEntries.flatMap(({ value }) => value)].flatMap((text) => [...text.matchAll(/\$\{(\w+)\}/g)].flatMap(([, name = '']) => (0,_secrets__WEBPACK_IMPORTED_MODULE_2__/* .secretsInValue */ .Au)(name, process.env[name] ?? ''))),
        ...[...url.searchParams].flatMap(([name, value]) => (0,_secrets__WEBPACK_IMPORTED_MODULE_2__/* .secretsInValue */ .Au)(name, value)),
        ...keys.map((value) => ({ name: 'path', value, credential: false })),
        ...Object.entries(headers).flatMap(([name, value]) => secretsInHeader(name, value)),
    ];
    return { target: { transport: 'http', url: url.href, headers }, secrets };
}
/** The whole value, and the token behind a scheme or in a cookie. */
const secretsInHeader = (name, value) => [value, ...(value.match(/(?<=^\w+ )\S+$|(?<=(?:^|; ?)[\w-]+=)[^;=][^;]{5,}/g) ?? [])].flatMap((part) => (0,_secrets__WEBPACK_IMPORTED_MODULE_2__/* .secretsInValue */ .Au)(name, part));


/***/ })

};
