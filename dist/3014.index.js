export const id = 3014;
export const ids = [3014];
export const modules = {

/***/ 53014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkHosts: () => (/* binding */ checkHosts),
/* harmony export */   knock: () => (/* binding */ knock),
/* harmony export */   listedHost: () => (/* binding */ listedHost)
/* harmony export */ });
/* harmony import */ var _model_http__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90385);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44678);
/* harmony import */ var _greeting__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90229);
/* harmony import */ var _mirrored__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36223);
// Asks a server under other names and from other origins. Only headers change: every request goes to its own address.




const FOREIGN = 'mcp-steward.invalid';
/** Sends what a new client sends first, and ends the session that it may open. */
async function knock(endpoint, { era, revision }, sending, timeout) {
    if (endpoint.transport === 'sse')
        return endpoint.glance(sending, timeout);
    const message = era === 'modern'
        ? { jsonrpc: '2.0', id: 1, method: 'server/discover', params: { _meta: (0,_greeting__WEBPACK_IMPORTED_MODULE_1__/* .modernMeta */ .HE)(revision) } }
        : {
            jsonrpc: '2.0',
            id: 1,
            method: 'initialize',
            params: { protocolVersion: revision, capabilities: {}, clientInfo: _model_product__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A },
        };
    const headers = { ...(0,_mirrored__WEBPACK_IMPORTED_MODULE_2__/* .mirroredHeaders */ .D)(message, new Map()), ...sending.headers };
    let sessionId = '';
    const answer = await endpoint.glance({ ...sending, message, headers }, timeout, (response) => (sessionId = response.status < 300 ? response.header('mcp-session-id') : ''));
    if (sessionId) {
        endpoint.seen.sessionIds.push(sessionId);
        const ending = {
            ...sending,
            method: 'DELETE',
            sessionId,
            headers: { ...sending.headers, 'mcp-protocol-version': revision },
        };
        if (endpoint.isSafeToEnd(sessionId, revision))
            await endpoint.glance(ending, timeout);
    }
    return answer;
}
/** The name on a declared allow-list under which to ask: the server's own address if that is on it. */
function listedHost(url, { allowedHosts }) {
    const hosts = allowedHosts.map((host) => host.replace(/:\*$/, url.port && `:${url.port}`));
    return hosts.find((host) => host === url.host) ?? hosts[0];
}
function casesFor(url, hosts) {
    const { allowedHosts, allowedOrigins, publicHost } = hosts;
    const listed = listedHost(url, hosts);
    const port = url.port && `:${url.port}`;
    const host = listed ?? url.host;
    const origin = allowedOrigins[0]?.replace(/:\*$/, port);
    const isDeclared = listed !== undefined || origin !== undefined;
    const cases = [['own', { host, ...(origin && { origin }) }]];
    if (publicHost)
        cases.push(['public-host', { host: publicHost }]);
    if (!isDeclared && !(0,_model_http__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U)(url.hostname))
        return publicHost ? cases : [];
    if (listed !== undefined || !isDeclared)
        cases.push(['foreign-host', { host: FOREIGN + port }]);
    const name = host.replace(/:\d+$/, '');
    if (listed !== undefined && !allowedHosts.includes(`${name}:*`))
        cases.push(['wrong-port', { host: `${name}:${host.endsWith(':1') ? 2 : 1}` }]);
    return [...cases, ['foreign-origin', { host, origin: `http://${FOREIGN}` }]];
}
async function checkHosts(endpoint, handshake, subject, { hosts, timeout }) {
    const trials = [];
    for (const withCredentials of endpoint.hasCredentials ? [false, true] : [false]) {
        for (const [kind, headers] of casesFor(endpoint.url, hosts)) {
            // A proxy would go by the Host header, and take the request elsewhere.
            const answer = await knock(endpoint, handshake, { headers, anonymous: !withCredentials, direct: true }, timeout);
            const header = kind === 'foreign-origin' ? `Origin: ${headers.origin}` : `Host: ${headers.host}`;
            trials.push({ kind, header, withCredentials, answer });
        }
    }
    const hasAllowList = hosts.allowedHosts.length + hosts.allowedOrigins.length > 0;
    return { subject, isLoopback: (0,_model_http__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U)(endpoint.url.hostname), hasAllowList, trials };
}


/***/ })

};
