export const id = 702;
export const ids = [702,9808];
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

/***/ 36223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ mirroredHeaders)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);
/* harmony import */ var _model_revisions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88747);


const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const headerValue = (text) => /^(?:[!-~](?:[ -~]*[!-~])?)?$/.test(text) && !text.startsWith('=?base64?')
    ? text
    : `=?base64?${Buffer.from(text).toString('base64')}?=`;
/** The headers in which a modern request repeats its body. None for a legacy one. */
function mirroredHeaders({ method, params }, schemas) {
    const { _meta, name, uri, arguments: given } = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(params);
    const revision = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(_meta)[`${_model_revisions__WEBPACK_IMPORTED_MODULE_0__/* .META */ .Ge}protocolVersion`]);
    if (!revision)
        return {};
    const named = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(name ?? uri);
    return {
        'mcp-protocol-version': revision,
        'mcp-method': (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(method),
        ...(/^(?:tools\/call|prompts\/get|resources\/read)$/.test((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(method)) && { 'mcp-name': headerValue(named) }),
        ...(method === 'tools/call' && Object.fromEntries(parameterHeaders(schemas.get(named), given))),
    };
}
function parameterHeaders(schema, given) {
    return Object.entries((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(given)).flatMap(([name, value]) => {
        const property = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .objectOf */ .Xy)(schema).properties), name));
        if ((0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return parameterHeaders(property, value);
        const header = (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(property['x-mcp-header']);
        const isMirrored = HTTP_TOKEN.test(header) && value !== undefined && typeof value !== 'object';
        return isMirrored ? [[`mcp-param-${header.toLowerCase()}`, headerValue(String(value))]] : [];
    });
}


/***/ }),

/***/ 80702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  httpSession: () => (/* binding */ httpSession)
});

// EXTERNAL MODULE: ./src/model/http.ts
var http = __webpack_require__(90385);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/revisions.ts
var revisions = __webpack_require__(88747);
// EXTERNAL MODULE: ./src/parse/replies.ts
var replies = __webpack_require__(27387);
// EXTERNAL MODULE: ./src/mcp/connection.ts
var mcp_connection = __webpack_require__(76058);
// EXTERNAL MODULE: ./src/mcp/greeting.ts
var greeting = __webpack_require__(90229);
// EXTERNAL MODULE: ./src/mcp/session.ts
var session = __webpack_require__(51284);
// EXTERNAL MODULE: ./src/mcp/wire-log.ts
var wire_log = __webpack_require__(77396);
// EXTERNAL MODULE: ./src/io/http.ts
var io_http = __webpack_require__(60742);
// EXTERNAL MODULE: ./src/io/timers.ts
var timers = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/mcp/http/events.ts + 1 modules
var events = __webpack_require__(91488);
// EXTERNAL MODULE: ./src/mcp/http/responses.ts
var responses = __webpack_require__(23553);
;// CONCATENATED MODULE: ./src/mcp/http/endpoint.ts






/** A server at a URL, and what all connections to it share. */
class Endpoint {
    target;
    host;
    url;
    transport = 'http';
    seen = { replies: 0, sessionIds: [] };
    /** By tool name, for the headers that mirror arguments. */
    inputSchemas = new Map();
    /** The WWW-Authenticate header of the first 401. */
    challenge;
    /** A GET has brought the `endpoint` event of HTTP+SSE. */
    hasOldStream = false;
    /** The id of the audit's own session. */
    sessionInUse;
    /** How the process ended, where we started it. */
    ended;
    hasAnswered = false;
    constructor(target, 
    /** The Host header, where the server takes another than its address. */ host) {
        this.target = target;
        this.host = host;
        this.url = new URL(target.url);
    }
    get hasCredentials() {
        return Object.keys(this.target.headers).length > 0;
    }
    async send({ message, method = message ? 'POST' : 'GET', url = this.url, ...rest }, signal) {
        const accept = method === 'GET' ? events/* EVENT_STREAM */.M : `application/json, ${events/* EVENT_STREAM */.M}`;
        const response = await (0,io_http/* exchange */.cv)({
            url,
            method,
            signal,
            direct: rest.direct ?? this.target.launch !== undefined,
            body: message && JSON.stringify(message),
            headers: {
                accept,
                ...(this.host && { host: this.host }),
                ...(message && { 'content-type': 'application/json' }),
                ...rest.headers,
            },
            credentials: {
                ...(!rest.anonymous && this.target.headers),
                ...(rest.sessionId && { 'mcp-session-id': rest.sessionId }),
            },
        });
        this.hasAnswered = true;
        if (response.status === 401)
            this.challenge ??= response.header('www-authenticate');
        return response;
    }
    /** One request outside any connection. It never throws. */
    async glance(sending, timeout, onResponse) {
        const abort = new AbortController();
        const cancel = (0,timers/* afterInput */.p)(timeout, () => abort.abort());
        try {
            const response = await this.send(sending, abort.signal);
            onResponse?.(response);
            const { status, type, text, code } = await (0,responses/* glanceAt */.ML)(response);
            return { status, type, text, code };
        }
        catch (error) {
            return {
                status: 0,
                type: '',
                text: abort.signal.aborted ? `no answer within ${(0,wording/* seconds */.YA)(timeout)}` : (0,errors/* messageOf */.bD)(error),
            };
        }
        finally {
            cancel();
        }
    }
    /** Python's mcp up to 1.9 goes down for all of its clients on a DELETE. Its ids are 32 hex digits. */
    isSafeToEnd(sessionId, revision = '') {
        return revision >= '2025-06-18' || !/^[\da-f]{32}$/.test(sessionId);
    }
    /** What it means that a request threw. A server that has answered, and now refuses connections, has crashed. */
    async failureFrom(error) {
        const exit = await this.ended?.();
        if (exit)
            return { kind: 'exit', exit };
        const cause = error instanceof io_http/* HttpError */.j$ ? error.message : (0,io_http/* describeNetworkError */.gl)(error, this.url.host);
        const isGone = this.hasAnswered && error instanceof io_http/* HttpError */.j$ && error.code === 'ECONNREFUSED';
        return isGone
            ? { kind: 'exit', exit: { code: null, signal: null, stderr: '', gone: cause } }
            : { kind: 'broken', cause };
    }
}

// EXTERNAL MODULE: ./src/mcp/http/hosts.ts
var hosts = __webpack_require__(53014);
// EXTERNAL MODULE: ./src/mcp/http/process.ts
var http_process = __webpack_require__(59808);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/mcp/http/sse.ts





/** HTTP+SSE, the transport of 2024-11-05: replies come on one GET stream, whose first event says where to POST. */
class OldSse {
    endpoint;
    receiver;
    timeout;
    abort = new AbortController();
    /** Where to POST, once it is this message's turn. */
    turn;
    hasEndpoint = false;
    constructor(endpoint, receiver, timeout) {
        this.endpoint = endpoint;
        this.receiver = receiver;
        this.timeout = timeout;
        (0,external_node_events_.setMaxListeners)(0, this.abort.signal);
        this.turn = new Promise((resolve) => void this.listen(resolve).catch((error) => this.fail(error)));
    }
    send(message) {
        const { turn } = this;
        const posted = turn.then((url) => this.post(url, message)).catch((error) => this.fail(error));
        if (message.id === undefined)
            this.turn = turn.then((url) => (0,timers/* within */.u)(this.timeout, posted).then(() => url));
    }
    stateOf() {
        return this.hasEndpoint ? undefined : 'A GET for HTTP+SSE never brought an "endpoint" event.';
    }
    leave() {
        return Promise.resolve(null);
    }
    stop() {
        return Promise.resolve(this.abort.abort());
    }
    async fail(error) {
        if (!this.abort.signal.aborted)
            this.receiver.lose(await this.endpoint.failureFrom(error));
    }
    async listen(onEndpoint) {
        const { endpoint, receiver } = this;
        const response = await endpoint.send({}, this.abort.signal);
        if (response.status !== 200 || response.type !== events/* EVENT_STREAM */.M) {
            const cause = `A GET for HTTP+SSE got ${(0,replies/* describeGlance */.EH)(await (0,responses/* glanceAt */.ML)(response))}`;
            return receiver.lose({ kind: 'broken', status: response.status, cause });
        }
        const { overflowed } = await (0,events/* readEvents */.w)(response.body, (event, data) => {
            if (event === 'message')
                receiver.receive(Buffer.from(data));
            if (event !== 'endpoint' || this.hasEndpoint)
                return;
            this.hasEndpoint = endpoint.hasOldStream = true;
            const url = URL.canParse(data, response.url.href) ? new URL(data, response.url) : undefined;
            if (url?.origin === response.url.origin)
                onEndpoint(url);
            else
                receiver.lose({
                    kind: 'broken',
                    cause: 'Its "endpoint" event names another origin, to which nothing is sent.',
                });
        });
        if (overflowed)
            return receiver.lose({ kind: 'overflow' });
        // Only a new request tells a server that has died from one that closed its stream.
        if (!this.abort.signal.aborted)
            (await endpoint.send({}, this.abort.signal)).body.destroy();
        receiver.lose({ kind: 'broken', cause: 'The server closed its event stream.' });
    }
    async post(url, message) {
        const { endpoint } = this;
        const response = await endpoint.send({ url, message, anonymous: url.origin !== endpoint.url.origin }, this.abort.signal);
        const isRefused = response.status >= 300 && typeof message.id === 'number' && message.method !== undefined;
        if (isRefused)
            this.receiver.settle(Number(message.id), await (0,responses/* refusalIn */.c3)(response, endpoint.url));
        else
            response.body.destroy();
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/mcp/messages.ts
var messages = __webpack_require__(73170);
// EXTERNAL MODULE: ./src/mcp/http/mirrored.ts
var http_mirrored = __webpack_require__(36223);
;// CONCATENATED MODULE: ./src/mcp/http/streamable.ts











const broken = (cause) => ({ kind: 'broken', cause });
/** Streamable HTTP, in either era: one POST for each message. */
class Streamable {
    endpoint;
    receiver;
    timeout;
    abort = new AbortController();
    sessionId;
    revision;
    /** No request may overtake `notifications/initialized`. */
    turn = Promise.resolve();
    streaming = new Set();
    constructor(endpoint, receiver, timeout) {
        this.endpoint = endpoint;
        this.receiver = receiver;
        this.timeout = timeout;
        (0,external_node_events_.setMaxListeners)(0, this.abort.signal);
    }
    agree(revision) {
        if ((0,revisions/* isRevision */.oN)(revision))
            this.revision = revision;
    }
    send(message) {
        const { id, method } = message;
        if (typeof id === 'number' && method !== undefined)
            void this.turn.then(() => this.ask(id, message));
        else if (method === undefined)
            void this.endpoint.glance(this.inSession({ message }), this.timeout);
        else
            this.turn = this.turn.then(() => this.announce(message));
    }
    stateOf(id) {
        return this.streaming.has(id) ? 'Its response began, and never ended or brought the reply.' : undefined;
    }
    /** Ends the session, and looks whether it is really gone. */
    async leave() {
        await this.turn;
        const after = this.inSession({ message: { jsonrpc: '2.0', id: 0, method: 'ping' } });
        if (await this.endSession())
            this.endpoint.seen.afterEnd = await this.endpoint.glance(after, Math.min(this.timeout, limits/* LIMITS */.b.sessionEndMs));
        return null;
    }
    async stop() {
        this.abort.abort();
        await this.endSession();
    }
    async endSession() {
        if (!this.sessionId || !this.endpoint.isSafeToEnd(this.sessionId, this.revision))
            return false;
        const ending = this.inSession({ method: 'DELETE' });
        this.sessionId = undefined;
        const { status } = await this.endpoint.glance(ending, Math.min(this.timeout, limits/* LIMITS */.b.sessionEndMs));
        return status >= 200 && status < 300;
    }
    inSession({ headers, ...sending }) {
        const mirrored = sending.message && (0,http_mirrored/* mirroredHeaders */.D)(sending.message, this.endpoint.inputSchemas);
        return {
            ...sending,
            sessionId: this.sessionId,
            headers: { ...(this.revision && { 'mcp-protocol-version': this.revision }), ...mirrored, ...headers },
        };
    }
    async announce(message) {
        const answer = await this.endpoint.glance(this.inSession({ message }), this.timeout);
        this.endpoint.seen.notification ??= answer;
        // Some servers send no headers until they have something to say.
        await (0,timers/* within */.u)(limits/* LIMITS */.b.drainMs, this.listen());
    }
    /** Opens the stream on which a legacy server announces changes. */
    async listen() {
        const response = await this.endpoint.send(this.inSession({}), this.abort.signal).catch(() => undefined);
        if (!response)
            return;
        const { status, type } = response;
        const isStream = status === 200 && type === events/* EVENT_STREAM */.M;
        if (isStream)
            void (0,events/* readEvents */.w)(response.body, (event, data) => this.deliver(event, data));
        const answer = isStream ? { status, type, text: '' } : await (0,responses/* glanceAt */.ML)(response);
        this.endpoint.seen.stream ??= answer;
    }
    deliver(event, data) {
        if (event === 'message')
            this.receiver.receive(Buffer.from(data));
    }
    async ask(id, message) {
        const { endpoint, receiver } = this;
        try {
            const response = await endpoint.send(this.inSession({ message }), this.abort.signal);
            if (response.status < 200 || response.status > 299) {
                const refusal = await (0,responses/* refusalIn */.c3)(response, endpoint.url);
                const isLost = this.sessionId && refusal.kind === 'error' && refusal.status === 404 && refusal.code !== revisions/* METHOD_NOT_FOUND */.X$;
                // The next request then opens a new session, as a client's would.
                return isLost
                    ? receiver.lose({ kind: 'broken', status: 404, cause: 'The server no longer knew the session (HTTP 404).' })
                    : receiver.settle(id, refusal);
            }
            const issued = message.method === 'initialize' && response.header('mcp-session-id');
            if (issued)
                endpoint.seen.sessionIds.push((this.sessionId = endpoint.sessionInUse = issued));
            this.streaming.add(id);
            const instead = await (response.type === events/* EVENT_STREAM */.M
                ? this.readStream(id, response)
                : this.readWhole((0,json/* textOf */.b6)(message.method), response));
            endpoint.seen.replies++;
            if (instead.kind === 'broken' && receiver.awaits(id))
                endpoint.seen.unanswered ??= { method: (0,json/* textOf */.b6)(message.method), cause: instead.cause };
            receiver.settle(id, instead);
        }
        catch (error) {
            if (this.abort.signal.aborted)
                return;
            const failure = await endpoint.failureFrom(error);
            if (failure.kind === 'exit')
                receiver.lose(failure);
            else
                receiver.settle(id, failure);
        }
    }
    /** Each of these two gives what the request comes to if the response did not hold its reply. */
    async readWhole(method, { status, type, body }) {
        const { bytes, isCut } = await (0,io_http/* readBody */.x8)(body, limits/* LIMITS */.b.messageBytes);
        if (isCut)
            return { kind: 'overflow' };
        if (!/^\s*\{/.test(bytes.toString('utf8', 0, 64)) ||
            (type !== 'application/json' && !(0,messages/* readLine */.X)(bytes.toString()).message?.jsonrpc)) {
            const said = (0,responses/* describeBody */.MP)(bytes.toString('utf8', 0, limits/* LIMITS */.b.errorBodyBytes), type) || 'an empty body';
            return { kind: 'broken', status, cause: `The server answered HTTP ${status} with no MCP message, but ${said}` };
        }
        if (type !== 'application/json')
            this.endpoint.seen.mistyped ??= { method, type };
        this.receiver.receive(bytes);
        return broken(`The server answered HTTP ${status} with something other than the reply: ${(0,responses/* describeBody */.MP)(bytes.toString('utf8', 0, 1000), type)}`);
    }
    async readStream(id, first) {
        let isOldTransport = false;
        for (let response = first;;) {
            const { overflowed, lastId, retryMs = 0, } = await (0,events/* readEvents */.w)(response.body, (event, data) => {
                this.deliver(event, data);
                isOldTransport = event === 'endpoint';
                return isOldTransport || !this.receiver.awaits(id);
            });
            if (overflowed)
                return { kind: 'overflow' };
            if (isOldTransport)
                return {
                    kind: 'error',
                    status: 405,
                    code: undefined,
                    data: undefined,
                    message: 'it opened an HTTP+SSE stream',
                    ms: 0,
                };
            if (!lastId || !this.receiver.awaits(id))
                return broken('The event stream ended without the reply.');
            // A server may close the stream of a long request, and have the client come back for the rest.
            await (0,promises_.setTimeout)(Math.min(Math.max(retryMs, 50), this.timeout), undefined, { signal: this.abort.signal });
            response = await this.endpoint.send(this.inSession({ headers: { 'last-event-id': lastId } }), this.abort.signal);
            if (response.type !== events/* EVENT_STREAM */.M)
                return broken(`The event stream ended without the reply, and resuming it got HTTP ${(await (0,responses/* glanceAt */.ML)(response)).status}.`);
        }
    }
}

;// CONCATENATED MODULE: ./src/mcp/http/open.ts
// Finds the transport and the era of a server at a URL. Others may be using it, so it starts with `initialize`, and
// sends `server/discover`, which takes some old servers down, only after a sign of the modern era.













function httpSession(target, timeouts) {
    const url = new URL(target.url);
    const endpoint = new Endpoint(target, (0,http/* isLoopback */.U9)(url.hostname) ? (0,hosts.listedHost)(url, timeouts.hosts) : undefined);
    const process = target.launch && new http_process.HttpProcess(endpoint, target.launch);
    const dial = (receiver) => new (endpoint.transport === 'sse' ? OldSse : Streamable)(endpoint, receiver, timeouts.timeout);
    const opener = {
        async open(connect) {
            const cause = await process?.start(timeouts.startupTimeout);
            if (cause)
                return { greeting: { method: 'initialize', reply: { kind: 'broken', cause } } };
            return findEra(endpoint, dial, connect, timeouts);
        },
        revive: async () => process?.revive(timeouts.startupTimeout),
        close: async () => process?.stop(),
    };
    return { session: new session/* Session */.N(dial, timeouts, opener), endpoint };
}
async function findEra(endpoint, dial, connect, timeouts) {
    const legacy = await (0,greeting/* greetLegacy */.bZ)(await connect(), timeouts);
    if ('handshake' in legacy)
        return { greeting: legacy, discover: await discoverAside(dial, timeouts) };
    const { reply } = legacy;
    const status = reply.kind === 'error' || reply.kind === 'broken' ? reply.status : undefined;
    // Some servers of the old transport answer any POST with 200 and a page.
    if (reply.kind !== 'error' && status !== 200)
        return { greeting: legacy };
    const refusedAs = (0,greeting/* modernRevisionIn */.Ul)(reply);
    const revision = refusedAs ?? (0,greeting/* modernRevisionIn */.Ul)(await discoverAside(dial, timeouts));
    if (revision)
        return { greeting: await (0,greeting/* greetModern */.lE)(await connect(), revision, timeouts) };
    if (![200, 400, 404, 405].includes(status ?? 0))
        return { greeting: legacy };
    endpoint.transport = 'sse';
    const old = await (0,greeting/* greetLegacy */.bZ)(await connect(), timeouts);
    if ('handshake' in old || endpoint.hasOldStream)
        return { greeting: old };
    endpoint.transport = 'http';
    return { greeting: neither(reply, old.reply) };
}
function neither(posted, got) {
    const said = (reply) => (reply.kind === 'broken' ? reply.cause : (0,replies/* describeReply */.CS)('initialize', reply));
    const hint = posted.kind === 'error' && posted.status === 404 ? '\nCheck the path: most servers listen at /mcp or /sse.' : '';
    const status = got.kind === 'broken' ? got.status : undefined;
    return { method: 'initialize', reply: { kind: 'broken', status, cause: `${said(posted)}\n${said(got)}${hint}` } };
}
/** What `server/discover` gets, if a modern `tools/list` shows that it is safe to ask, or the failure that left that open. Outside the session and its log. */
async function discoverAside(dial, { timeout }) {
    const connection = new mcp_connection/* Connection */.N(dial, new wire_log/* WireLog */.q());
    const reply = await connection.request('tools/list', { _meta: (0,greeting/* modernMeta */.HE)(revisions/* MODERN_REVISION */.qN) }, timeout);
    const discover = isModernSign(reply) ? await (0,greeting/* sendDiscover */.k3)(connection, revisions/* MODERN_REVISION */.qN, timeout) : undefined;
    await connection.stop();
    if (reply.kind === 'timeout' || (reply.kind === 'broken' && (0,http/* isPassing */.WG)(reply.status)))
        return reply;
    return reply.kind === 'result' || (0,greeting/* modernRevisionIn */.Ul)(discover) ? discover : undefined;
}
function isModernSign(reply) {
    if (reply.kind === 'result')
        return (0,json/* objectOf */.Xy)(reply.result).resultType !== undefined;
    if (reply.kind !== 'error' || typeof reply.code !== 'number')
        return false;
    return ((reply.code >= revisions/* UNSUPPORTED_VERSION */.xH && reply.code <= -32020) ||
        (reply.code === revisions/* METHOD_NOT_FOUND */.X$ && reply.status === 404));
}


/***/ }),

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


/***/ })

};
