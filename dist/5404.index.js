export const id = 5404;
export const ids = [5404];
export const modules = {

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
