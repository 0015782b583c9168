export const id = 4942;
export const ids = [4942];
export const modules = {

/***/ 6756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ repositoryKnown),
/* harmony export */   c: () => (/* binding */ repositoryGiven)
/* harmony export */ });
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89811);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _command__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53155);



/** The one that is named, else the workflow's own, else the checkout's. */
async function repositoryKnown(given, dir = '.') {
    const name = (0,_command__WEBPACK_IMPORTED_MODULE_1__/* .textGiven */ .F$)(given, 'repository');
    const named = (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNamed */ .Sz)(name);
    if (name && !named)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${given.get('repository')?.origin} must be OWNER/NAME, not "${name}".`);
    return named ?? (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNamed */ .Sz)(process.env.GITHUB_REPOSITORY) ?? (0,_io_github_place__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(dir);
}
async function repositoryGiven(given) {
    const place = await repositoryKnown(given);
    if (!place)
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb('No repository is known here. Name it with --repository OWNER/NAME.');
    return place;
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


/***/ }),

/***/ 78129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rb: () => (/* binding */ botToken),
/* harmony export */   T1: () => (/* binding */ allowedUsers),
/* harmony export */   WJ: () => (/* binding */ telegram),
/* harmony export */   _z: () => (/* binding */ sendMessage),
/* harmony export */   mG: () => (/* binding */ announcedChat),
/* harmony export */   uA: () => (/* binding */ TelegramError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60742);





class TelegramError extends Error {
    status;
    constructor(message, status = 0) {
        super(message);
        this.status = status;
    }
}
const botToken = () => process.env.TELEGRAM_BOT_TOKEN?.trim() || undefined;
const allowedUsers = () => (process.env.TELEGRAM_ALLOW_FROM ?? '').split(/[\s,;[\]"']+/).filter(Boolean);
function announcedChat() {
    const chat = process.env.TELEGRAM_ANNOUNCE_TO?.trim() || allowedUsers()[0];
    if (!chat)
        throw new TelegramError('Set TELEGRAM_ANNOUNCE_TO or TELEGRAM_ALLOW_FROM, to say who hears.');
    return chat;
}
/** Calls a method of the Bot API. No error shows the token, which is a part of the URL. */
async function telegram(method, parameters) {
    const token = botToken() ?? '';
    const address = `${process.env.TELEGRAM_API_URL?.replace(/\/$/, '') || 'https://api.telegram.org'}/bot${token}/${method}`;
    if (!/^[\w:-]+$/.test(token))
        throw new TelegramError('TELEGRAM_BOT_TOKEN is not set, or is no token.');
    if (!URL.canParse(address))
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb('TELEGRAM_API_URL is no URL.');
    for (let tried = 1, sent = parameters;; tried++) {
        const { status, reply, cause } = await post(new URL(address), sent);
        if (reply.ok === true)
            return reply.result ?? null;
        const { retry_after: after, migrate_to_chat_id: moved } = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(reply.parameters);
        if (moved)
            sent = { ...sent, chat_id: moved };
        const mayPass = status === 0 || status === 429 || status >= 500;
        const wait = moved ? 0 : after ? Number(after) * 1000 : mayPass ? _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryMs * 2 ** (tried - 1) : Infinity;
        if (tried >= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.tries || !(wait <= _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.retryAfterMs))
            throw new TelegramError(cause.replaceAll(token, '[masked token]'), status);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
    }
}
async function post(url, parameters) {
    let status = 0;
    let reply = {};
    try {
        const headers = { 'content-type': 'application/json' };
        const signal = AbortSignal.timeout(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.apiMs);
        const response = await (0,_http__WEBPACK_IMPORTED_MODULE_2__/* .exchange */ .cv)({
            url,
            method: 'POST',
            headers,
            credentials: {},
            body: JSON.stringify(parameters),
            signal,
        });
        status = response.status;
        reply = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .objectOf */ .Xy)(JSON.parse((await (0,_http__WEBPACK_IMPORTED_MODULE_2__/* .readBody */ .x8)(response.body, _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.messageBytes)).bytes.toString()));
    }
    catch (error) {
        if (status === 0)
            return { status, reply, cause: `Telegram gave no answer. ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}` };
    }
    const said = (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(reply.description).slice(0, 200);
    return { status, reply, cause: `Telegram answered ${status}${said && ` (${said})`}.` };
}
/** `html` is in Telegram's own subset. */
async function sendMessage(chat, html) {
    await telegram('sendMessage', {
        chat_id: chat,
        text: html,
        parse_mode: 'HTML',
        link_preview_options: { is_disabled: true },
    });
}


/***/ }),

/***/ 95276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ ownPosts),
/* harmony export */   LC: () => (/* binding */ fromTheTop),
/* harmony export */   S1: () => (/* binding */ PublishError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76557);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10817);
// What the comment and the issues share: finding our own post, and posting only once.



/** Why a report did not get somewhere, as a sentence. */
class PublishError extends Error {
}
/** Anyone can write our marker, so a post counts only if a bot wrote it, or whoever owns the token. */
async function ownPosts(api, posts, isVouchedFor = () => false) {
    const marked = posts.filter(({ body }) => body?.startsWith('<!-- mcp-steward:'));
    const isTrusted = (post) => !post.user || post.user.type === 'Bot' || isVouchedFor(post);
    if (marked.every(isTrusted))
        return marked;
    // A workflow's own token is no user, and is refused here.
    const self = await api.rest.users.getAuthenticated().then(({ data }) => data.login, (error) => ([403, 404].includes((0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error)) ? undefined : Promise.reject(error)));
    return marked.filter((post) => isTrusted(post) || post.user?.login === self);
}
/** A creation that got no clear answer may have happened. So `work`, which looks before it creates, starts over. */
async function fromTheTop(work) {
    for (let tried = 1;; tried++) {
        try {
            return await work();
        }
        catch (error) {
            const { request } = error;
            if (tried >= _model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.tries || !(0,_io_github__WEBPACK_IMPORTED_MODULE_1__/* .isPassing */ .WG)(error) || request?.method !== 'POST')
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(_model_limits__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.retryMs * 2 ** (tried - 1));
        }
    }
}


/***/ }),

/***/ 34060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ runContext)
/* harmony export */ });
/* harmony import */ var _io_files__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33839);
/* harmony import */ var _io_github_place__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89811);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _parse_stored__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38392);




function runContext() {
    const { GITHUB_EVENT_PATH: path, GITHUB_EVENT_NAME: event = '', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: id, } = process.env;
    const payload = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(path && (0,_parse_stored__WEBPACK_IMPORTED_MODULE_2__.jsonIn)((0,_io_files__WEBPACK_IMPORTED_MODULE_0__/* .readKept */ .DL)(path), path));
    const { number, head, base, user } = (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(payload.pull_request);
    const [from, into] = [head, base].map((side) => (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(side).repo));
    const isFork = from?.full_name ? from.full_name !== (into?.full_name ?? name) : from?.fork !== false;
    return {
        event,
        workflow: process.env.GITHUB_WORKFLOW || 'the canary',
        runUrl: name && id ? `${(0,_io_github_place__WEBPACK_IMPORTED_MODULE_1__/* .serverUrl */ .Vd)()}/${name}/actions/runs/${id}` : undefined,
        pullRequest: typeof number === 'number' ? number : undefined,
        isOutsiders: head !== undefined && (isFork || (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(user).login) === 'dependabot[bot]'),
        inputs: (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(payload.inputs),
    };
}


/***/ }),

/***/ 88291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M4: () => (/* binding */ renderAnnouncement),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qM: () => (/* binding */ asCode)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
/* harmony import */ var _markup__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68132);
/* harmony import */ var _outline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52596);




/** Telegram makes links, mentions and commands of any text that is not set as code. */
const asCode = (text, most = 200) => (0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `<code>${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text, most) || ' '}</code>`;
const link = (url, label) => (0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `<a href="${url}">${label}</a>`;
/** As many of the lines as fit one message, in Telegram's HTML, and then `last`. */
function messageOf(lines, last = []) {
    const ending = last.map(({ source }) => source).join('\n');
    let room = _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.messageChars - ending.length;
    const kept = lines.map(({ source }) => source).filter((line) => (room -= line.length + 1) >= 0);
    return [...kept, ...(kept.length < lines.length ? ['…'] : []), ending].join('\n').trimEnd();
}
/** `events` are what publishing did, such as an issue that it opened. */
function renderAnnouncement(news, place, events, { name, runUrl }) {
    const where = [place, name].filter(Boolean).join(', ');
    const lines = [(0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `<b>mcp-steward: ${(0,_outline__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(news)}</b>${where && (0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) ` ${asCode(where)}`}`];
    if ('unknown' in news)
        lines.push((0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `There is no valid report.\n${asCode(news.unknown, 500)}`);
    else {
        const { report } = news;
        lines.push(asCode(report.reason));
        for (const { severity, rule, count, findings } of (0,_outline__WEBPACK_IMPORTED_MODULE_2__/* .foldsOf */ .k4)(report)) {
            const [first] = findings;
            if (first && (severity === 'error' || severity === 'warning'))
                lines.push((0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `\n<b>${severity}</b> ${asCode(rule)}${count > 1 && `, ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(count, 'time')}`}\n${asCode(`${first.subject}: ${first.message}`)}\n${asCode(`/fix ${first.fingerprint}`)}`);
        }
        for (const { probes, reason } of (0,_outline__WEBPACK_IMPORTED_MODULE_2__/* .gapsOf */ .dc)(report).slice(0, 3))
            lines.push((0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) `\n<b>not measured</b> ${asCode(probes)}\n${asCode(reason, 400)}`);
    }
    const last = [...(events[0] ? [asCode(events.join('\n'), 500)] : []), ...(runUrl ? [link(runUrl, 'The run')] : [])];
    return messageOf(lines, [(0,_markup__WEBPACK_IMPORTED_MODULE_1__/* .markup */ .P) ``, ...last]);
}


/***/ })

};
