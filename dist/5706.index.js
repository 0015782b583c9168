export const id = 5706;
export const ids = [5706];
export const modules = {

/***/ 55706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pullRequests: () => (/* binding */ pullRequests)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76557);
/* harmony import */ var _model_facts__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1374);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);




/** The open pull requests, as of `today`. */
async function pullRequests(place, today) {
    const api = (0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .github */ .M)();
    const now = new Date().toISOString().startsWith(today) ? Date.now() : Date.parse(today);
    const [found, gaps] = [[], []];
    let waiting;
    try {
        const open = await api.paginate(api.rest.pulls.list, { ...place, state: 'open', per_page: 100 });
        waiting = open.slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.pullRequests).map(({ number }) => number);
        if (open.length > waiting.length)
            gaps.push(`Only the newest ${waiting.length} of ${open.length} pull requests were read.`);
    }
    catch (error) {
        return (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .unmeasured */ .Q8)(`The pull requests of ${place.owner}/${place.repo} could not be listed. ${(0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .describeRefusal */ .a2)(error, 'pull-requests: read')}`);
    }
    const count = waiting.length;
    // GitHub works out whether one can be merged only once it is asked.
    for (let round = 0; round < _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.tries && waiting.length > 0; round++) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(round * _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.mergeStateMs);
        const unknown = [];
        for (const number of waiting) {
            try {
                const pull = await pullRequest(api, place, number, now);
                if (pull)
                    found.push(pull);
                else
                    unknown.push(number);
            }
            catch (error) {
                gaps.push(`Pull request ${number} could not be read. ${(0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .describeRefusal */ .a2)(error, 'checks: read')}`);
                if ((0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .isRateLimit */ .a5)(error) || (0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 0)
                    break;
            }
        }
        waiting = unknown;
    }
    gaps.push(...waiting.map((number) => `GitHub had not worked out whether pull request ${number} can be merged.`));
    return count > 0 && found.length === 0
        ? (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .unmeasured */ .Q8)(gaps.join('\n'))
        : (0,_model_facts__WEBPACK_IMPORTED_MODULE_2__/* .measured */ .jh)(found.sort((a, b) => a.number - b.number), gaps);
}
async function pullRequest(api, place, number, now) {
    const { data } = await api.rest.pulls.get({ ...place, pull_number: number });
    const { title, head, mergeable, mergeable_state: state } = data;
    if (state === 'unknown')
        return undefined;
    const isBuildable = state !== 'dirty' && mergeable !== false;
    // A push moves updated_at, while a commit's own date may be far older than its push.
    const idleMinutes = Math.floor((now - Date.parse(data.updated_at)) / 60_000);
    const hasChecks = isBuildable && (await isChecked(api, place, head.sha));
    return { number, title, commit: head.sha, state, isBuildable, hasChecks, idleMinutes };
}
/** CI shows as check runs, workflow runs or commit statuses, and a token may see only some of those. */
async function isChecked({ rest }, place, ref) {
    const page = { ...place, per_page: 1 };
    const ways = [
        () => rest.checks.listForRef({ ...page, ref }),
        () => rest.actions.listWorkflowRunsForRepo({ ...page, head_sha: ref }),
        () => rest.repos.getCombinedStatusForRef({ ...page, ref }),
    ];
    const refusals = [];
    for (const [at, ask] of ways.entries()) {
        try {
            if ((await ask()).data.total_count > 0)
                return true;
        }
        catch (error) {
            if ((0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .isRateLimit */ .a5)(error) || ![403, 404].includes((0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error)))
                throw error;
            refusals[at] = error;
        }
    }
    if (refusals[0] && refusals[1])
        throw refusals[0];
    return false;
}


/***/ }),

/***/ 76557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ github),
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   WG: () => (/* binding */ isPassing),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55054);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44678);
/* harmony import */ var _github_place__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89811);
/* harmony import */ var _retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93974);








/** Of a failed request; 0 where no answer came. */
const statusOf = (error) => Number((0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(error).response).status ?? 0);
const headerOf = (error, name) => (0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(error).response).headers)[name]);
/** How long GitHub wants to be left alone, if a rate limit is why it refused. */
function limitWait(error) {
    if (![403, 429].includes(statusOf(error)))
        return undefined;
    const asked = (0,_retry__WEBPACK_IMPORTED_MODULE_5__/* .waitAsked */ .M)(headerOf(error, 'retry-after'));
    if (asked !== undefined)
        return asked;
    if (headerOf(error, 'x-ratelimit-remaining') === '0')
        return Math.max(0, Number(headerOf(error, 'x-ratelimit-reset')) * 1000 - Date.now()) + 1000;
    return statusOf(error) === 429 || /rate limit/i.test((0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)) ? 60_000 : undefined;
}
const isRateLimit = (error) => limitWait(error) !== undefined;
/** The request may or may not have taken effect. */
const isPassing = (error) => (0,_model_json__WEBPACK_IMPORTED_MODULE_6__/* .objectOf */ .Xy)(error).name === 'HttpError' && (statusOf(error) >= 500 || statusOf(error) === 0);
/** A client that waits out a short rate limit, and repeats what is safe to repeat. */
function github() {
    const api = new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq({
        auth: (0,_github_place__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)(),
        baseUrl: process.env.GITHUB_API_URL?.replace(/\/$/, '') || 'https://api.github.com',
        userAgent: `${_model_product__WEBPACK_IMPORTED_MODULE_3__/* .PRODUCT */ .A.name}/${_model_product__WEBPACK_IMPORTED_MODULE_3__/* .PRODUCT */ .A.version}`,
    });
    api.hook.wrap('request', async (request, options) => {
        for (let tried = 1;; tried++) {
            try {
                options.request = { ...options.request, signal: AbortSignal.timeout(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.apiMs) };
                return await request(options);
            }
            catch (error) {
                const mayRepeat = options.method !== 'POST' && isPassing(error);
                const wait = limitWait(error) ?? (mayRepeat ? _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.retryMs * 2 ** (tried - 1) : Infinity);
                if (tried >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.tries || !(wait <= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.retryAfterMs))
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
            }
        }
    });
    return api;
}
/** A sentence on a failed request. `permission` is the one that it needs, such as "issues: write". */
function describeRefusal(error, permission) {
    const status = statusOf(error);
    const said = (0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)
        .replace(/ - https?:\S+$|\n[^]*/, '')
        .slice(0, 200);
    if (status === 0)
        return `GitHub could not be reached: ${said}.`;
    const advice = isRateLimit(error)
        ? ` Its rate limit is used up.${(0,_github_place__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)() ? '' : ' A GITHUB_TOKEN would raise it.'}`
        : [401, 403, 404].includes(status)
            ? ` It takes a ${(0,_github_place__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)() && status !== 401 ? 'token' : 'valid GITHUB_TOKEN'} with "${permission}".`
            : '';
    return `GitHub answered ${status}${said.startsWith('<') || !said ? '' : ` (${said})`}.${advice}`;
}
/** What `request` gives, or nothing where GitHub knows no such thing. */
const ifFound = (request) => request.then(({ data }) => data, (error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));


/***/ }),

/***/ 60742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cv: () => (/* binding */ exchange),
/* harmony export */   gl: () => (/* binding */ describeNetworkError),
/* harmony export */   j$: () => (/* binding */ HttpError),
/* harmony export */   kP: () => (/* binding */ plainUrl),
/* harmony export */   x8: () => (/* binding */ readBody)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98182);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10817);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44678);








/** No response came. The message is a sentence that names the cause. */
class HttpError extends Error {
    code;
    constructor(message, code) {
        super(message);
        this.code = code;
    }
}
/** A URL with nothing in it that could be a credential's usual place. */
const plainUrl = (url) => url.origin + url.pathname;
/** Sends one request and follows its redirects. Not `fetch`, which ignores a Host header. */
async function exchange(request) {
    let { url, credentials, headers } = request;
    const visited = [url];
    for (;;) {
        const body = await sendOnce({ ...request, url, credentials, headers });
        const header = (name) => String(body.headers[name] ?? '');
        const status = body.statusCode ?? 0;
        const next = [301, 302, 307, 308].includes(status) && URL.canParse(header('location'), url.href) && header('location')
            ? new URL(header('location'), url)
            : undefined;
        if (!next || !/^https?:$/.test(next.protocol) || (request.staysAtOrigin && next.origin !== url.origin)) {
            return { status, url, header, body, type: header('content-type').split(';')[0]?.trim().toLowerCase() ?? '' };
        }
        body.destroy();
        if (visited.push(next) > _model_limits__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.redirects + 1) {
            const places = [...new Set(visited.map(plainUrl))].join(', ');
            throw new HttpError(`It is a redirect loop: ${_model_limits__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.redirects} redirects did not end. They lead through ${places}`);
        }
        // A server that redirects within itself names the host that we claimed, which is not where it is.
        const claimed = headers.host ?? credentials.host;
        if (claimed &&
            URL.canParse(`${next.protocol}//${claimed}`) &&
            next.host === new URL(`${next.protocol}//${claimed}`).host) {
            [next.hostname, next.port] = [url.hostname, url.port];
        }
        if (next.origin !== url.origin) {
            credentials = {};
            headers = Object.fromEntries(Object.entries(headers).filter(([name]) => name !== 'host'));
        }
        url = next;
    }
}
async function sendOnce(request) {
    const { url, method, body, signal } = request;
    const proxy = request.direct ? '' : (0,proxy_from_env__WEBPACK_IMPORTED_MODULE_6__/* .getProxyForUrl */ .T)(url.href);
    const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
    const headers = {
        'user-agent': `${_model_product__WEBPACK_IMPORTED_MODULE_5__/* .PRODUCT */ .A.name}/${_model_product__WEBPACK_IMPORTED_MODULE_5__/* .PRODUCT */ .A.version}`,
        ...request.credentials,
        ...request.headers,
        ...length,
    };
    try {
        const agent = await agentFor(url, proxy);
        const send = url.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_1__.request : node_http__WEBPACK_IMPORTED_MODULE_0__.request;
        // The certificate must fit the address, whatever a Host header claims.
        const address = url.hostname.replace(/^\[|\]$/g, '');
        const identity = {
            servername: (0,node_net__WEBPACK_IMPORTED_MODULE_2__.isIP)(address) ? '' : address,
            checkServerIdentity: (_, certificate) => (0,node_tls__WEBPACK_IMPORTED_MODULE_3__.checkServerIdentity)(address, certificate),
        };
        return await new Promise((resolve, reject) => {
            send(url, { method, headers, agent, signal, ...identity }, (response) => resolve(response.on('error', () => { })))
                .on('error', reject)
                .end(body);
        });
    }
    catch (error) {
        const place = proxy
            ? `${url.host} through the proxy ${URL.canParse(proxy) ? new URL(proxy).host : 'that the environment names'}`
            : url.host;
        throw new HttpError(describeNetworkError(error, place), proxy ? undefined : (0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error));
    }
}
const agents = new Map();
/** Connections are not kept: one that the server closes just as we reuse it would look like its failure. */
async function agentFor({ protocol }, proxy) {
    const isSecure = protocol === 'https:';
    let agent = agents.get(protocol + proxy);
    if (agent)
        return agent;
    if (!proxy)
        agent = isSecure ? new node_https__WEBPACK_IMPORTED_MODULE_1__.Agent() : new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent();
    else if (isSecure)
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 23))).HttpsProxyAgent(proxy);
    else
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 23))).HttpProxyAgent(proxy);
    agents.set(protocol + proxy, agent);
    return agent;
}
function describeNetworkError(error, place) {
    const [code = '', message] = [(0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error), (0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)];
    if (code === 'ECONNREFUSED')
        return `The connection to ${place} was refused (${code}): nothing listens there.`;
    if (/^(?:ENOTFOUND|EAI_)/.test(code))
        return `The name of ${place} could not be resolved (${code}).`;
    if (/CERT|SIGNATURE|ISSUER/.test(code)) {
        const hint = /SELF_SIGNED|ISSUER|SIGNATURE/.test(code)
            ? ' To trust a private authority, set NODE_EXTRA_CA_CERTS.'
            : '';
        return `The TLS handshake with ${place} failed on its certificate: ${message.replace(/;.*/, '')} (${code}).${hint}`;
    }
    if (/wrong version number|packet length too long/.test(message))
        return `The TLS handshake with ${place} failed: it does not speak TLS. Try http://.`;
    if (/^(?:ERR_SSL|ERR_TLS|EPROTO)/.test(code) || message.includes('TLS'))
        return `The TLS handshake with ${place} failed (${code}).`;
    if (/^(?:ECONNRESET|EPIPE)$/.test(code))
        return `${place} closed the connection before its answer was complete (${code}).`;
    if (code.startsWith('HPE_'))
        return `${place} did not answer in HTTP (${code}).`;
    return `${place} could not be reached: ${message || code}.`;
}
/** The body, or as much of it as `most` allows. `isCut` says that there was more. */
async function readBody(body, most) {
    const chunks = [];
    let length = 0;
    for await (const chunk of body) {
        chunks.push(chunk);
        length += chunk.length;
        if (length > most)
            break;
    }
    return { bytes: Buffer.concat(chunks, Math.min(length, most)), isCut: length > most };
}


/***/ }),

/***/ 93974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ waitAsked),
/* harmony export */   Q: () => (/* binding */ exchangePatiently)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60742);



const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const PASSING_FAULTS = /^(?:ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN)$/;
/** A request that is safe to repeat, tried again after a passing fault. Gives the last response, or throws HttpError. */
async function exchangePatiently({ timeout, isStreamed, ...request }) {
    for (let tried = 1;; tried++) {
        const isLast = tried >= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tries;
        const deadline = new AbortController();
        const [{ signal }, timer] = [deadline, setTimeout(() => deadline.abort(), timeout).unref()];
        let wait = _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryMs * 2 ** (tried - 1);
        try {
            const response = await (0,_http__WEBPACK_IMPORTED_MODULE_2__/* .exchange */ .cv)({ method: 'GET', headers: {}, credentials: {}, ...request, signal });
            if (isStreamed)
                clearTimeout(timer);
            wait = waitAsked(response.header('retry-after')) ?? wait;
            if (isLast || !PASSING_STATUSES.includes(response.status) || wait > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryAfterMs)
                return response;
            response.body.destroy();
        }
        catch (error) {
            if (signal.aborted)
                throw new _http__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$(`${request.url.host} did not answer within ${timeout / 1000} s.`);
            if (isLast || !(error instanceof _http__WEBPACK_IMPORTED_MODULE_2__/* .HttpError */ .j$ && PASSING_FAULTS.test(error.code ?? '')))
                throw error;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
    }
}
/** Retry-After is a number of seconds, or a date. */
function waitAsked(header) {
    const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}


/***/ })

};
