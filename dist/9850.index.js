export const id = 9850;
export const ids = [9850];
export const modules = {

/***/ 59872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Intake),
  f: () => (/* binding */ pour)
});

// EXTERNAL MODULE: ./src/io/download.ts
var download = __webpack_require__(32933);
// EXTERNAL MODULE: ./src/io/http.ts
var http = __webpack_require__(60742);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/tables/decoder.ts
var decoder = __webpack_require__(63653);
;// CONCATENATED MODULE: ./src/parse/tables/impostors.ts
// What sources send in place of data, often with status 200.
/* eslint-disable no-control-regex */
const SIGNATURES = [
    [/^PK[\x03\x05]/, 'a ZIP archive or a workbook'],
    [/^%PDF-/, 'a PDF document'],
    [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|html|head|body|meta|title|script|h1|div|p>)/i, 'an HTML page'],
    [/^\s*<(?:\?xml|[\w:]+[^<>,;]*>\s*<)/, 'XML or HTML'],
    [/^[^]{0,200}[\x00-\x08]/, 'binary'],
];
/** What a text that should be CSV or JSON is instead, going by its start. */
function impostorIn(head, format) {
    if (format === 'csv' && /^\s*(?:\[\s*)?(?:\{\s*["}]|\]\s*$)/.test(head))
        return 'JSON';
    return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}

// EXTERNAL MODULE: ./src/parse/tables/sink.ts
var sink = __webpack_require__(65238);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
;// CONCATENATED MODULE: ./src/collect/upstream/pour.ts
// One stream of bytes, poured into every reader that wants it.







/** Decodes for one sink, and keeps its fault from the others. */
class Intake {
    sink;
    format;
    decode;
    hasText = false;
    problem;
    constructor(sink, format, encoding) {
        this.sink = sink;
        this.format = format;
        this.decode = (0,decoder/* blockDecoder */.A)(encoding);
    }
    get isFull() {
        return this.sink.isFull;
    }
    get isDone() {
        return this.problem !== undefined || this.sink.isFull;
    }
    write(block) {
        if (this.isDone)
            return;
        this.attempt(() => {
            const text = this.decode(block);
            const impostor = this.hasText ? undefined : impostorIn(text, this.format);
            if (impostor)
                throw new sink/* Unusable */.k(`is ${impostor}, not ${this.format.toUpperCase()}.`);
            this.hasText ||= text.trim() !== '';
            this.sink.write(text);
        });
    }
    /** `stop` is why the bytes ended early, if they did. */
    result(stop) {
        if (!this.hasText)
            this.problem ??= stop ? `could not be read. ${stop.reason}` : 'is empty.';
        if (this.problem !== undefined)
            return { problem: this.problem };
        const result = this.attempt(() => this.sink.end(!stop && !this.isFull));
        return result ?? { problem: stop ? `could not be read to its end. ${stop.reason}` : (this.problem ?? '') };
    }
    attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof sink/* Unusable */.k))
                throw error;
            this.problem = error.message;
            return undefined;
        }
    }
}
/** Says why it stopped before the end, if it did. Blocks have one size, so that no result depends on the network's packets. */
async function pour(source, intakes) {
    const block = limits/* LIMITS */.b.tableHeadBytes;
    let [pending, total] = [Buffer.alloc(0), 0];
    let stop;
    try {
        // A .gz file may be packed once more on its way.
        for await (const chunk of (0,download/* gunzipped */.l)((0,download/* gunzipped */.l)(source))) {
            pending = Buffer.concat([pending, chunk]);
            for (; pending.length >= block; pending = pending.subarray(block), total += block) {
                if (total >= limits/* LIMITS */.b.downloadBytes)
                    return { isFault: false, reason: `No more than ${(0,wording/* size */.Ej)(limits/* LIMITS */.b.downloadBytes)} are read.` };
                for (const intake of intakes)
                    intake.write(pending.subarray(0, block));
            }
            if (intakes.every(({ isDone }) => isDone))
                return undefined;
        }
    }
    catch (error) {
        if (!(error instanceof http/* HttpError */.j$))
            throw error;
        stop = { isFault: true, reason: error.message };
    }
    for (const intake of intakes)
        intake.write(pending);
    return stop;
}


/***/ }),

/***/ 9850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namesReadIn: () => (/* binding */ namesReadIn),
/* harmony export */   repliesTo: () => (/* binding */ repliesTo)
/* harmony export */ });
/* harmony import */ var _io_download__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32933);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60295);
/* harmony import */ var _parse_upstream_document_sink__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91162);
/* harmony import */ var _parse_upstream_record_sinks__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50459);
/* harmony import */ var _pour__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59872);






async function repliesTo({ datasets, coercedDatasets, endpoints }, timeout) {
    const replies = { records: new Map(), documents: new Map() };
    const listeners = [
        ...datasets
            .filter(({ sites }) => sites.length > 0)
            .map((dataset) => ofDataset(dataset, coercedDatasets.includes(dataset), replies)),
        ...endpoints.map((endpoint) => ofEndpoint(endpoint, replies)),
    ];
    const byRequest = new Map();
    for (const listener of listeners) {
        const { method, url, headers, body, obstacle } = listener.request;
        const key = JSON.stringify([method, url, Object.entries(headers).sort(), body, obstacle]);
        byRequest.set(key, [...(byRequest.get(key) ?? []), listener]);
    }
    const waiting = byRequest.values();
    const work = async () => {
        for (const group of waiting)
            await serve(group, timeout);
    };
    await Promise.all(Array.from({ length: _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.sideBySide }, work));
    return replies;
}
async function serve(listeners, timeout) {
    const request = listeners[0]?.request;
    if (!request)
        return;
    const stop = request.obstacle
        ? { isFault: true, reason: request.obstacle }
        : await (0,_pour__WEBPACK_IMPORTED_MODULE_4__/* .pour */ .f)((0,_io_download__WEBPACK_IMPORTED_MODULE_0__/* .download */ .R)(request, timeout), listeners.map(({ intake }) => intake));
    for (const { settle } of listeners)
        settle(stop);
}
const namesReadIn = ({ sites }) => sites.flatMap(({ reads }) => reads.map(({ name }) => name));
function ofDataset(dataset, sortsValues, { records }) {
    const coercions = sortsValues
        ? dataset.sites.flatMap((site) => site.coercions).filter(({ isReworked }) => !isReworked)
        : [];
    const maxRows = dataset.maxRows ?? (sortsValues || dataset.format === 'json' ? _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.datasetRows : _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.namedRows);
    const sink = (0,_parse_upstream_record_sinks__WEBPACK_IMPORTED_MODULE_3__/* .recordSink */ .N)({ ...dataset, maxRows, coercions, names: namesReadIn(dataset) });
    const intake = new _pour__WEBPACK_IMPORTED_MODULE_4__/* .Intake */ .V(sink, dataset.format, dataset.encoding);
    const capped = { isFault: false, reason: `The limit is ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(maxRows, 'record')}; "max_rows" sets another.` };
    const settle = (stop) => {
        const read = intake.result(stop);
        records.set(dataset, 'problem' in read ? read : withStop(read, intake.isFull ? capped : (stop ?? read.stop)));
    };
    return { request: dataset.request, intake, settle };
}
function withStop(records, stop) {
    if (records.count > 0)
        return { ...records, stop };
    return {
        problem: stop
            ? `could not be read to its first record. ${stop.reason}`
            : (records.doubts[0] ?? `has no records (${records.layout}).`),
    };
}
function ofEndpoint(endpoint, { documents }) {
    const intake = new _pour__WEBPACK_IMPORTED_MODULE_4__/* .Intake */ .V((0,_parse_upstream_document_sink__WEBPACK_IMPORTED_MODULE_2__/* .documentSink */ .B)(endpoint.countPath), 'json');
    return { request: endpoint.request, intake, settle: (stop) => documents.set(endpoint, intake.result(stop)) };
}


/***/ }),

/***/ 32933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ download),
/* harmony export */   l: () => (/* binding */ gunzipped)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87206);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10817);
/* harmony import */ var _http__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60742);
/* harmony import */ var _retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93974);
/* harmony import */ var _timers__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82956);








/** The body as it arrives, less its content encoding. Throws HttpError, before the first byte or after any. */
async function* download(request, timeout) {
    const response = await answerTo(request, timeout);
    try {
        if (response.status < 200 || response.status > 299 || response.status === 206)
            throw new _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$(refusal(response));
        const chunks = arriving(response.body, timeout);
        const encoding = response.header('content-encoding').toLowerCase();
        // Gzip is told by its first bytes, since files that end in .gz come with and without this header.
        yield* encoding === 'br' || encoding === 'deflate'
            ? unpacked(chunks, encoding === 'br' ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createBrotliDecompress)() : (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createInflate)())
            : chunks;
    }
    finally {
        response.body.destroy();
    }
}
async function answerTo({ url, method, headers, body, secrets }, timeout) {
    const usual = { accept: '*/*', 'accept-encoding': 'gzip', ...(body && { 'content-type': 'application/json' }) };
    const response = await (0,_retry__WEBPACK_IMPORTED_MODULE_5__/* .exchangePatiently */ .Q)({
        url: new URL(url),
        method: method === 'POST' ? 'POST' : 'GET',
        headers: Object.fromEntries(Object.entries(usual).filter(([name]) => !(name in headers))),
        credentials: headers,
        body,
        staysAtOrigin: secrets.some(({ value }) => body?.includes(JSON.stringify(value).slice(1, -1))),
        timeout,
        isStreamed: true,
    });
    // Portals send "See Other" to point from a dataset to its file.
    const location = response.status === 303 ? response.header('location') : '';
    const other = location && URL.canParse(location, response.url.href) && new URL(location, response.url);
    if (!other || !/^https?:$/.test(other.protocol))
        return response;
    response.body.destroy();
    const credentials = other.origin === new URL(url).origin ? headers : {};
    return (0,_retry__WEBPACK_IMPORTED_MODULE_5__/* .exchangePatiently */ .Q)({ url: other, credentials, timeout, isStreamed: true });
}
function refusal({ status }) {
    const answer = `It answered ${`${status} ${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''}`.trim()}.`;
    if (status === 401 || status === 403)
        return `${answer} A credential goes into "headers", as \${NAME}.`;
    return status >= 300 && status < 400 ? `${answer} That redirect is not followed.` : answer;
}
async function* arriving(body, timeout) {
    const chunks = body[Symbol.asyncIterator]();
    const deadline = performance.now() + _model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.downloadMs;
    for (;;) {
        const next = await (0,_timers__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(timeout, chunks.next()).catch(() => {
            throw new _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$('The download was cut off.');
        });
        if (!next)
            throw new _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$(`The download stalled: nothing came within ${timeout / 1000} s.`);
        if (next.done)
            return;
        if (performance.now() > deadline)
            throw new _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$(`The download took over ${_model_limits__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.downloadMs / 1000} s.`);
        yield next.value;
    }
}
async function* unpacked(chunks, unpacker) {
    try {
        yield* (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)(chunks, unpacker, () => { });
    }
    catch (error) {
        if (error instanceof _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$)
            throw error;
        throw new _http__WEBPACK_IMPORTED_MODULE_4__/* .HttpError */ .j$(`Its compressed data is ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error) === 'Z_BUF_ERROR' ? 'cut off' : 'damaged'}.`);
    }
}
/** The same bytes, unpacked if they are gzip. */
async function* gunzipped(source) {
    const chunks = source[Symbol.asyncIterator]();
    try {
        let head = Buffer.alloc(0);
        for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
            head = Buffer.concat([head, next.value]);
            if (head.length >= 2)
                break;
        }
        async function* whole() {
            yield head;
            yield* { [Symbol.asyncIterator]: () => chunks };
        }
        yield* head[0] === 0x1f && head[1] === 0x8b ? unpacked(whole(), (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createGunzip)()) : whole();
    }
    finally {
        await chunks.return?.();
    }
}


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

/***/ 15156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ ITEM),
/* harmony export */   w: () => (/* binding */ VALUE_KINDS)
/* harmony export */ });
// What is known of the data sources that a project reads, and of the code that reads them.
/** Stands in a path for any item of a list. */
const ITEM = '[]';
const VALUE_KINDS = ['integer', 'fractional', 'empty', 'null literal', 'other text'];


/***/ }),

/***/ 31679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ed: () => (/* binding */ eitherTest),
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   Wj: () => (/* binding */ bothTest),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   _G: () => (/* binding */ vetting),
/* harmony export */   dN: () => (/* binding */ amongTest),
/* harmony export */   im: () => (/* binding */ comparisonTest),
/* harmony export */   j0: () => (/* binding */ NO_TEST),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   vR: () => (/* binding */ negated)
/* harmony export */ });
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
/* harmony import */ var _values__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77372);
// What a condition establishes about the fields that it looks at.


/** As conditions and cells are compared: code often trims and folds a value first. */
const comparable = (value) => value === null ? null : String(value).trim().toLowerCase();
const FALSY = ['', null];
const NO_TEST = { kind: 'test', yes: [], no: [] };
/** The record and the field that a value was read from. */
function placeOf({ root, path, read }) {
    const end = read ? path.findLastIndex((key) => key !== _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .ITEM */ .U) : path.length;
    return { record: (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)({ root, path: path.slice(0, end) }), field: path[end] };
}
function isAbout(check, cell) {
    const { record, field } = placeOf(cell);
    return check.record === record && (check.field === undefined || check.field === field);
}
function amongTest(cells, values) {
    const checks = (isAmong) => cells.map((cell) => ({ ...placeOf(cell), condition: { values, isAmong } }));
    return { kind: 'test', yes: checks(true), no: checks(false) };
}
/** The code asked something about these, and gets the benefit of the doubt on both branches. */
function vetting(data) {
    const checks = data.map(placeOf);
    return { kind: 'test', yes: checks, no: checks };
}
const negated = ({ yes, no }) => ({ kind: 'test', yes: no, no: yes });
const givenTo = (value) => (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('data', value).flatMap(({ given = [] }) => given);
/** A value, used as a condition. */
function testOf(value) {
    const tests = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('test', value);
    if (tests.length === 0) {
        const looked = [...givenTo(value), ...(0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('number', value).map(({ cell }) => cell)];
        tests.push(vetting(looked), negated(amongTest((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(value), FALSY)));
    }
    return { kind: 'test', yes: tests.flatMap(({ yes }) => yes), no: tests.flatMap(({ no }) => no) };
}
function bothTest(left, right) {
    // Where one of two failed, it is not known which. Only a field that both are about has been looked at.
    const no = left.no.flatMap((first) => {
        const second = right.no.find(({ record, field }) => record === first.record && field === first.field);
        if (!second)
            return [];
        const [a, b] = [first.condition, second.condition];
        const condition = a?.isAmong && b?.isAmong ? { isAmong: true, values: [...a.values, ...b.values] } : undefined;
        return [{ ...first, condition }];
    });
    return { kind: 'test', yes: [...left.yes, ...right.yes], no };
}
const eitherTest = (left, right) => negated(bothTest(negated(left), negated(right)));
/** `cell == other`, or with `isList`, `cell in other`. */
function comparisonTest(subject, other, isList) {
    const values = isList ? (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(other) : other;
    const literals = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('literal', values);
    if (givenTo(subject).length > 0)
        return vetting(givenTo(subject));
    if (literals.length > 0 && literals.length === values.length)
        return amongTest((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(subject), literals.map(({ value }) => comparable(value)));
    const isUnseenConstant = (0,_values__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)('data', other).some(({ root }) => root.startsWith('name '));
    return isUnseenConstant ? vetting((0,_values__WEBPACK_IMPORTED_MODULE_0__/* .cellsIn */ .HH)(subject)) : NO_TEST;
}


/***/ }),

/***/ 77372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   HH: () => (/* binding */ cellsIn),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qO: () => (/* binding */ passing),
/* harmony export */   vB: () => (/* binding */ emptyObject)
/* harmony export */ });
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _model_upstream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15156);
// What an expression may be, as far as that can be told without running it.


const only = (kind, value = []) => value.filter((each) => each.kind === kind);
const either = (...values) => [...new Set(values.flat())].slice(0, _model_limits__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.tracedAlternatives);
const listOf = (items) => [{ kind: 'list', items }];
const tupleOf = (...tuple) => [{ kind: 'list', items: either(...tuple), tuple }];
const emptyObject = () => ({ kind: 'object', fields: new Map(), rest: [], spread: [] });
const textsIn = (value = []) => only('literal', value).flatMap((each) => (typeof each.value === 'string' ? each.value : []));
/** The values of fields. */
const cellsIn = (value = []) => only('data', value).filter(({ read }) => read);
const keyOf = ({ root, path }) => JSON.stringify([root, ...path]);
const partOf = ({ root, path, checks }, key, read) => ({
    kind: 'data',
    root,
    path: [...path, key],
    read,
    checks,
    edits: [],
});
const itemsOf = (value = []) => either(...value.map((each) => {
    if (each.kind === 'data')
        return [{ ...partOf(each, _model_upstream__WEBPACK_IMPORTED_MODULE_1__/* .ITEM */ .U, each.read), given: each.given }];
    return each.kind === 'list' ? each.items : each.kind === 'object' ? keysOf([each]) : [];
}));
const keysOf = (value = []) => only('object', value).flatMap(({ fields }) => [...fields.keys()].map((key) => ({ kind: 'literal', value: key })));
/** What a dictionary or a list holds. */
const contentsOf = (value = []) => either(...value.map((each) => (each.kind === 'object' ? either(each.rest, ...each.fields.values()) : itemsOf([each]))));
function addTo(list, items) {
    for (const each of only('list', list))
        Object.assign(each, { items: either(each.items, items), tuple: undefined });
}
/** The same value, known to have passed `checks`. With `depth`, also what it holds. */
function passing(value, checks, depth = 0) {
    if (checks.length === 0)
        return value;
    return value.map((each) => {
        const within = (part) => passing(part, checks, depth - 1);
        if (each.kind === 'data') {
            const added = checks.filter((check) => !each.checks.includes(check));
            return added.length > 0 ? { ...each, checks: [...each.checks, ...added] } : each;
        }
        if (depth > 0 && each.kind === 'list' && each.tuple)
            return { ...each, tuple: each.tuple.map(within) };
        if (depth > 0 && each.kind === 'object') {
            const fields = new Map([...each.fields].map(([name, field]) => [name, within(field)]));
            return { ...each, fields, spread: only('data', within(each.spread)) };
        }
        return each;
    });
}


/***/ }),

/***/ 63653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ blockDecoder),
/* harmony export */   J: () => (/* binding */ encodingNamed)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31748);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(iconv_lite__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65238);



const MARKS = [
    ['fffe0000', 'utf-32le'],
    ['0000feff', 'utf-32be'],
    ['efbbbf', 'utf-8'],
    ['fffe', 'utf-16le'],
    ['feff', 'utf-16be'],
];
/** A Python codec's name as iconv-lite knows it, if it does. */
function encodingNamed(codec) {
    const name = /^(?:utf[-_]?8(?:[-_]sig)?|u8|utf)$/i.test(codec) ? 'utf-8' : codec.replace(/^latin$/i, 'latin1');
    return iconv_lite__WEBPACK_IMPORTED_MODULE_1___default().encodingExists(name) && !/^(?:base64|hex)$/i.test(name) ? name : undefined;
}
function markedAs(head) {
    const marked = MARKS.find(([mark]) => head.toString('hex', 0, 4).startsWith(mark))?.[1];
    if (marked || (head[0] === 0) === (head[1] === 0))
        return marked;
    return head[0] === 0 ? 'utf-16be' : 'utf-16le';
}
/** The block may end inside a character. */
function startsAsUtf8(block) {
    try {
        new TextDecoder('utf-8', { fatal: true }).decode(block, { stream: true });
        return true;
    }
    catch {
        return false;
    }
}
/**
 * Decodes block by block. A byte order mark outranks the declared encoding. With neither, the first block that is not
 * ASCII tells UTF-8 from Windows-1252, which covers Latin-1. Throws Unusable.
 */
function blockDecoder(declared) {
    let decoder;
    let isFirst = true;
    const choose = (block) => {
        const marked = isFirst ? markedAs(block) : undefined;
        if (marked || (declared && declared !== 'utf-8'))
            return marked ?? declared;
        if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(block))
            return undefined;
        if (startsAsUtf8(block))
            return 'utf-8';
        if (declared)
            throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k('is not UTF-8, which the manifest declares. Correct "encoding", or leave it out.');
        return 'windows-1252';
    };
    return (block) => {
        const encoding = decoder ? undefined : choose(block);
        if (encoding)
            decoder = iconv_lite__WEBPACK_IMPORTED_MODULE_1___default().getDecoder(encoding, { stripBOM: false });
        const text = decoder ? decoder.write(block) : block.toString('latin1');
        const start = isFirst ? text.replace(/^\ufeff+/, '') : text;
        isFirst = false;
        return start;
    };
}


/***/ }),

/***/ 75263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ JsonReader)
/* harmony export */ });
/* harmony import */ var _streamparser_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75497);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _text_wording__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60295);
/* harmony import */ var _sink__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65238);




/** Reads a JSON document of any length, and gives what is left of it without those items. */
class JsonReader {
    options;
    isFull = false;
    parser = new _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .JSONParser */ .oj();
    paths;
    rest;
    depth = 0;
    line = 1;
    held = 0;
    constructor(options) {
        this.options = options;
        this.paths = options.paths.map((path) => ({ path, keys: path ? path.split('.') : [] }));
        this.parser.onValue = (element) => this.onValue(element);
        this.parser.onToken = ({ token }) => {
            if (token === _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.LEFT_BRACE || token === _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.LEFT_BRACKET)
                this.depth++;
            else if (token === _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.RIGHT_BRACE || token === _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.RIGHT_BRACKET)
                this.depth--;
            if (this.depth > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth)
                throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k(`is nested deeper than ${_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.jsonDepth} levels.`);
        };
    }
    write(text) {
        this.held += text.length;
        // Line by line, to know where it breaks. The parser's own message quotes the text, which may hold a secret.
        for (let start = 0; start < text.length && !this.isFull;) {
            const end = text.indexOf('\n', start) + 1;
            this.orUnusable(() => this.parser.write(text.slice(start, end || undefined)));
            if (end)
                this.line++;
            start = end || text.length;
        }
        if (this.held > _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.heldJsonBytes)
            throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k(`holds over ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .size */ .Ej)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.heldJsonBytes)} outside a list of records. Declare the path of that list.`);
    }
    end(isWhole) {
        if (!isWhole)
            return undefined;
        if (this.depth > 0)
            throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k('ends before its JSON does. It may be cut off.');
        if (!this.parser.isEnded)
            this.orUnusable(() => this.parser.end());
        return this.rest;
    }
    orUnusable(work) {
        try {
            work();
        }
        catch (error) {
            if (error instanceof _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k)
                throw error;
            const cause = this.rest === undefined ? 'does not parse as JSON' : 'goes on after the end of its JSON';
            throw new _sink__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .k(`${cause}, at line ${(0,_text_wording__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(this.line)}.`);
        }
    }
    onValue({ value, parent, stack }) {
        if (stack.length === 0)
            this.rest = value;
        if (!Array.isArray(parent))
            return;
        const list = this.paths.find(({ keys }) => keys.length === stack.length - 1 && keys.every((key, at) => key === String(stack[at + 1]?.key)));
        if (!list)
            return;
        parent.pop();
        this.held = 0;
        if (!this.isFull)
            this.isFull = !this.options.take(list.path, value);
    }
}


/***/ }),

/***/ 65238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Unusable),
/* harmony export */   l: () => (/* binding */ thenOf)
/* harmony export */ });
/** Nothing can be concluded from a reply or a file. The message goes on from its name: "… is empty." */
class Unusable extends Error {
}
/** The same sink, with `finish` applied to its result. */
const thenOf = (sink, finish) => ({
    write: (text) => sink.write(text),
    get isFull() {
        return sink.isFull;
    },
    end: (isWhole) => finish(sink.end(isWhole)),
});


/***/ }),

/***/ 91162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ documentSink),
/* harmony export */   V: () => (/* binding */ ANY_KEY)
/* harmony export */ });
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87979);
/* harmony import */ var _tables_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75263);
/* harmony import */ var _tables_sink__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65238);
/* harmony import */ var _record_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64393);
/* harmony import */ var _shape__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75299);
// Reads an endpoint's reply, or its fixture, into its paths and types.





/** Stands in a path for any key that is a value itself. */
const ANY_KEY = '*';
/** A number, a date, an id such as Q42 or a UUID, or a URL with a number in it. */
const IS_VALUE = /^(?:-?\d[\d.:/TZ+\- ]*|[A-Z]{1,3}\d{2,}|(?=.*\d)[\da-fA-F-]{16,}|https?:\/\/.*\/\d+)$/;
function documentSink(countPath) {
    const shape = (0,_shape__WEBPACK_IMPORTED_MODULE_2__/* .emptyShape */ .VR)();
    const counts = new Map();
    const collections = new Set();
    const merger = new _shape__WEBPACK_IMPORTED_MODULE_2__/* .Merger */ .n({ nameOf: (key, level) => (collections.has(level) || IS_VALUE.test(key) ? ANY_KEY : key) });
    const lists = new Map();
    const take = (path, item) => {
        const items = lists.get(path) ?? (0,_shape__WEBPACK_IMPORTED_MODULE_2__/* .emptyShape */ .VR)();
        lists.set(path, items);
        counts.set(path, (counts.get(path) ?? 0) + 1);
        merger.merge(items, item);
        return true;
    };
    const shapeAt = (root, path) => (0,_record_paths__WEBPACK_IMPORTED_MODULE_1__/* .keysIn */ .q7)(path).reduce((level, key, depth, keys) => {
        const isIndex = Array.isArray((0,_record_paths__WEBPACK_IMPORTED_MODULE_1__/* .valueAtPath */ .WS)(root, keys.slice(0, depth).join('.')));
        return isIndex ? merger.itemsOf(level) : merger.fieldOf(level, key);
    }, shape);
    // A list that lies on the way to the counted one must stay whole.
    const usual = _record_paths__WEBPACK_IMPORTED_MODULE_1__/* .USUAL_PATHS */ .IO.filter((path) => !countPath || (path !== '' && !`${countPath}.`.startsWith(`${path}.`)));
    const paths = countPath === undefined ? usual : [countPath, ...usual];
    return (0,_tables_sink__WEBPACK_IMPORTED_MODULE_3__/* .thenOf */ .l)(new _tables_json__WEBPACK_IMPORTED_MODULE_0__/* .JsonReader */ .O({ paths, take }), (rest) => {
        if (rest === undefined)
            throw new _tables_sink__WEBPACK_IMPORTED_MODULE_3__/* .Unusable */ .k('was not read to its end.');
        const path = countPath ?? (0,_record_paths__WEBPACK_IMPORTED_MODULE_1__/* .usualPathIn */ .jL)(rest);
        const found = path === undefined ? undefined : (0,_record_paths__WEBPACK_IMPORTED_MODULE_1__/* .valueAtPath */ .WS)(rest, path);
        // The keys of an object that is counted name its members, and are no fields.
        if (path && (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(found))
            collections.add(shapeAt(rest, path));
        for (const [at, items] of lists)
            shapeAt(rest, at).items = items;
        merger.merge(shape, rest);
        if (path === undefined || typeof found !== 'object' || found === null)
            return { shape };
        return { shape, counted: { path, count: (0,_model_json__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(found) ? Object.keys(found).length : (counts.get(path) ?? 0) } };
    });
}


/***/ }),

/***/ 16861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   X: () => (/* binding */ matchIn)
/* harmony export */ });
// Which of the names that a source sends is the one that the code reads.
/** A name without its case, accents and separators. */
const folded = (name) => name
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}\p{Z}\s_.\-/()[\]:]/gu, '') || name;
const NORMALISE = {
    lower: (name) => name.toLowerCase(),
    upper: (name) => name.toUpperCase(),
    casefold: (name) => name.toUpperCase().toLowerCase().replaceAll('ς', 'σ'),
};
/** A normalisation is sure to reach the names of a record, and may or may not reach those nested in it. */
function matchIn(level, name, normalised, isNested) {
    const [wanted, loosely] = [name.trim().normalize(), folded(name)];
    const matches = [...level.fields]
        .filter(([sent]) => folded(sent) === loosely)
        .map(([sent, shape]) => {
        const seen = normalised ? NORMALISE[normalised](sent) : sent;
        const isExact = seen.trim().normalize() === wanted || (isNested && sent === name);
        return { sent, seen, shape, isExact };
    });
    return matches.find(({ isExact }) => isExact) ?? matches[0];
}


/***/ }),

/***/ 64393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dt: () => (/* binding */ pathName),
/* harmony export */   IO: () => (/* binding */ USUAL_PATHS),
/* harmony export */   WS: () => (/* binding */ valueAtPath),
/* harmony export */   jL: () => (/* binding */ usualPathIn),
/* harmony export */   q7: () => (/* binding */ keysIn)
/* harmony export */ });
/* harmony import */ var _json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41017);

/** Where records are looked for if a manifest names no path, in this order. The empty path is the top. */
const USUAL_PATHS = ['', 'result.records', 'features', 'results', 'records', 'entries', 'data', 'items'];
const keysIn = (path) => path.split('.').filter(Boolean);
const valueAtPath = (root, path) => (0,_json__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, keysIn(path).reduce(_json__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH, ''));
const usualPathIn = (root) => USUAL_PATHS.find((path) => Array.isArray(valueAtPath(root, path)));
const pathName = (path) => (path ? `"${path}"` : 'the top');


/***/ }),

/***/ 50459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ recordSink)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(28728);
var papaparse_default = /*#__PURE__*/__webpack_require__.n(papaparse);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/parse/tables/sink.ts
var sink = __webpack_require__(65238);
;// CONCATENATED MODULE: ./src/parse/tables/layout.ts
// Finds the separator and the header of a table, from its first rows.



const DELIMITERS = [',', ';', '\t', '|'];
const nameIn = (cell) => cell
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .trim()
    .normalize();
const filledIn = (cells) => cells.filter((cell) => cell.trim() !== '').length;
const delimiterName = (delimiter) => (delimiter === '\t' ? 'tabs' : `"${delimiter}"`);
/** `isKnown` tells the names that the code reads. They only choose among rows that could each be the header. */
function layoutOf(head, declared, isKnown) {
    const announced = /^"?sep=(.)"?\n/i.exec(head)?.[1];
    const readings = [...new Set([declared ?? announced ?? ',', ...DELIMITERS])]
        .flatMap((delimiter) => readingWith(head, delimiter, isKnown) ?? [])
        .sort(byMerit);
    const [best, second] = readings;
    const chosen = declared === undefined ? best : readings.find(({ delimiter }) => delimiter === declared);
    if (!best)
        throw new sink/* Unusable */.k('has no row that could be a header.');
    if (!chosen || (chosen.names.length === 1 && best.names.length > 1 && chosen.known === 0)) {
        const [said, seen] = [declared ?? '', best.delimiter].map(delimiterName);
        throw new sink/* Unusable */.k(`is separated by ${seen}, and the manifest declares ${said}.`);
    }
    if (declared === undefined && second && best.names.length > 1 && byMerit(best, second) === 0) {
        const both = [best, second].map(({ delimiter }) => delimiterName(delimiter)).join(' or by ');
        throw new sink/* Unusable */.k(`may be separated by ${both}. Declare its "delimiter".`);
    }
    return chosen;
}
const byMerit = (a, b) => b.known - a.known ||
    Number(b.names.length > 1) - Number(a.names.length > 1) ||
    b.fitting - a.fitting ||
    b.names.length - a.names.length;
function readingWith(head, delimiter, isKnown) {
    const rows = papaparse_default().parse(head, { delimiter, newline: '\n', preview: limits/* LIMITS */.b.sampledRows }).data;
    const width = usualWidth(rows.filter((cells) => filledIn(cells) > 0));
    const knownIn = (cells) => new Set(cells.map(nameIn).filter(isKnown)).size;
    // R leaves the column of row names out of the header, and some exports end each row but the header in a separator.
    const candidates = rows
        .map((cells, above) => ({ cells, above, known: knownIn(cells), filled: filledIn(cells) }))
        .filter(({ cells, filled, known }) => filled >= Math.min(width, 2) && cells.length >= width - Math.min(known, 1));
    let [header] = candidates;
    for (const row of candidates.slice(1, limits/* LIMITS */.b.titleRows)) {
        const standsApart = filledIn(rows[row.above - 1] ?? []) === 0;
        if (header && outranks(row, header, standsApart))
            header = row;
    }
    if (!header)
        return undefined;
    const { cells, above, known } = header;
    const fitting = rows.slice(above).filter(({ length }) => length === cells.length).length;
    return { delimiter, above, names: cells.map(nameIn), known, fitting };
}
/** Whether an earlier row that looked like the header was a title. A record can hold a name too, so one is not enough. */
function outranks(row, earlier, standsApart) {
    const isWords = row.cells.every((cell) => !/^\s*-?[\d.,']+\s*$/.test(cell));
    if (row.known > earlier.known)
        return row.known > 1 || (isWords && (standsApart || row.filled > earlier.filled));
    return row.known === earlier.known && isWords && earlier.filled <= row.filled / 2;
}
/** The commonest width. Of two, the greater: titles and footnotes are narrow. */
function usualWidth(rows) {
    const counts = new Map();
    const wide = rows.filter(({ length }) => length > 1);
    const isTable = wide.length > 1 || wide.length * 2 >= rows.length;
    for (const { length } of isTable ? wide : rows)
        counts.set(length, (counts.get(length) ?? 0) + 1);
    return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 1;
}

;// CONCATENATED MODULE: ./src/parse/tables/csv.ts





/** "Source: …", "* provisional", or a sentence. */
const PROSE = /^\s*[*#(©]|:\s|\S\s+\S+\s+\S+\s+\S/;
/** Reads a table as publishers save it, one record at a time. */
class CsvReader {
    options;
    isFull = false;
    pending = '';
    endedInReturn = false;
    table;
    row = 0;
    count = 0;
    notes = 0;
    isAfterBlank = false;
    hasShortRows = false;
    cutRow;
    /** Rows that are footnotes if no record follows them. */
    held = [];
    misfits = { count: 0, first: 0 };
    constructor(options) {
        this.options = options;
    }
    write(text) {
        const rest = this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
        this.endedInReturn = text.endsWith('\r');
        this.pending += rest.replace(/\r+\n|\r/g, '\n');
        if (this.table || this.pending.length >= limits/* LIMITS */.b.tableHeadBytes)
            this.parse(false);
        if (this.pending.length > limits/* LIMITS */.b.rowBytes)
            throw new sink/* Unusable */.k(`has no end to row ${(0,wording/* figure */.vP)(this.row + 1)} within ${(0,wording/* size */.Ej)(limits/* LIMITS */.b.rowBytes)}. A quote may be left open.`);
    }
    end(isWhole) {
        const layout = this.parse(isWhole);
        const { count, notes, held, misfits, cutRow } = this;
        return { ...layout, count, notes: notes + held.length, misfits, cutRow };
    }
    /** Takes the rows that are complete. The last one may still go on, unless `isLast`. */
    parse(isLast) {
        const { layout } = (this.table ??= this.open());
        const parser = new (papaparse_default()).Parser({ delimiter: layout.delimiter, newline: '\n' });
        const { data, errors, meta } = parser.parse(this.pending, 0, !isLast);
        const broken = errors.find(({ row = 0 }) => row < data.length && this.row + row >= layout.above);
        if (broken)
            throw new sink/* Unusable */.k(`has a stray or open quote in row ${(0,wording/* figure */.vP)(this.row + (broken.row ?? 0) + 1)}, so its rows cannot be told apart.`);
        const last = isLast && !this.pending.endsWith('\n') ? data.at(-1) : undefined;
        this.pending = this.pending.slice(meta.cursor);
        for (const cells of data) {
            if (this.isFull)
                break;
            this.sort(cells, layout, cells === last);
        }
        return layout;
    }
    open() {
        const { delimiter, isKnown, open } = this.options;
        const layout = layoutOf(this.pending, delimiter, isKnown);
        return { layout, take: open(layout.names) };
    }
    sort(cells, { above, names }, isUnended) {
        const [row, filled, [first = '']] = [this.row++, filledIn(cells), cells];
        if (filled === 0)
            this.isAfterBlank = true;
        if (filled === 0 || row === above || cells.every((cell, index) => nameIn(cell) === names[index]))
            return;
        const isLone = names.length > 1 && filled === 1 && first.trim() !== '';
        const isShort = cells.length < names.length;
        const readsAsNote = (isLone || isShort) && PROSE.test(first);
        if (row < above || (isShort && (readsAsNote || (isLone && (this.isAfterBlank || !isUnended)))))
            this.notes++;
        else if (isLone && (readsAsNote || this.isAfterBlank) && this.held.length < limits/* LIMITS */.b.titleRows)
            this.held.push(cells);
        else if (isShort && isUnended && !this.hasShortRows)
            this.cutRow = this.row;
        else if (cells.length > names.length && filledIn(cells.slice(names.length)) > 0) {
            this.misfits.count++;
            this.misfits.first ||= this.row;
        }
        else {
            this.hasShortRows ||= isShort;
            this.isAfterBlank = false;
            if (this.held.length > 0)
                for (const record of this.held.splice(0))
                    this.take(record);
            this.take(cells);
        }
    }
    take(cells) {
        this.isFull = this.count >= this.options.maxRows;
        if (this.isFull)
            return;
        this.count++;
        this.table?.take(cells);
    }
}

// EXTERNAL MODULE: ./src/parse/tables/json.ts
var tables_json = __webpack_require__(75263);
// EXTERNAL MODULE: ./src/parse/upstream/names.ts
var upstream_names = __webpack_require__(16861);
// EXTERNAL MODULE: ./src/parse/upstream/record-paths.ts
var record_paths = __webpack_require__(64393);
// EXTERNAL MODULE: ./src/parse/upstream/shape.ts + 1 modules
var upstream_shape = __webpack_require__(75299);
;// CONCATENATED MODULE: ./src/parse/upstream/record-sinks.ts
// Reads a dataset's records, as CSV or as JSON, into one shape with its tallies.









const recordSink = (options) => (options.format === 'csv' ? csvSink : jsonSink)(options);
function csvSink({ id, delimiter, maxRows, names, coercions }) {
    const known = new Set(names.map(upstream_names/* folded */.T));
    const shape = (0,upstream_shape/* emptyShape */.VR)();
    const open = (header) => {
        const columns = new Map(header.map((name, index) => [(0,upstream_names/* folded */.T)(name), index]));
        const counters = header.flatMap((name, index) => {
            const column = (0,upstream_shape/* emptyShape */.VR)();
            if (name)
                shape.fields.set(name, column);
            return (0,upstream_shape/* countersOf */.J4)(column, name, coercions).map(({ add }) => ({ add, index }));
        });
        let record = 0;
        return (cells) => {
            record++;
            const siblings = (name) => cells[columns.get((0,upstream_names/* folded */.T)(name)) ?? -1];
            for (const { add, index } of counters)
                add(cells[index] ?? '', record, siblings);
        };
    };
    const reader = new CsvReader({ delimiter, maxRows, open, isKnown: (name) => known.has((0,upstream_names/* folded */.T)(name)) });
    return (0,sink/* thenOf */.l)(reader, (summary) => tableOf(summary, shape, id));
}
function tableOf({ delimiter, names, count, notes, misfits, cutRow }, shape, id) {
    shape.types.set('object', count);
    for (const column of shape.fields.values())
        column.types.set('string', count);
    const tooWide = `has ${(0,wording/* counted */.hS)(misfits.count, 'row')} with more cells than its header, first row ${(0,wording/* figure */.vP)(misfits.first)}. A separator may lack its quotes, so they were not counted.`;
    return {
        shape,
        count,
        layout: `CSV, separated by ${delimiterName(delimiter)}`,
        stop: cutRow ? { isFault: true, reason: `It ends inside row ${(0,wording/* figure */.vP)(cutRow)}, and may be cut off.` } : undefined,
        doubts: misfits.count > 0 ? [tooWide] : [],
        repeated: names.filter((name, index) => name && names.indexOf(name) < index),
        leftOut: notes > 0 ? [{ subject: `${(0,wording/* counted */.hS)(notes, 'row')} of ${id}`, reason: 'a title or a footnote' }] : [],
    };
}
function jsonSink({ recordPath, maxRows, coercions }) {
    const paths = recordPath === undefined ? record_paths/* USUAL_PATHS */.IO : [recordPath];
    const merger = new upstream_shape/* Merger */.n({ coercions });
    // Which of the usual paths counts is not known until all have had their turn.
    const lists = new Map();
    const take = (path, record) => {
        const list = lists.get(path) ?? { shape: (0,upstream_shape/* emptyShape */.VR)(), count: 0 };
        lists.set(path, list);
        if (list.count >= maxRows)
            return false;
        merger.record = ++list.count;
        merger.merge(list.shape, record);
        return true;
    };
    return (0,sink/* thenOf */.l)(new tables_json/* JsonReader */.O({ paths, take }), (rest) => {
        const path = rest === undefined ? paths.find((each) => lists.has(each)) : (recordPath ?? (0,record_paths/* usualPathIn */.jL)(rest));
        const found = path === undefined ? undefined : (0,record_paths/* valueAtPath */.WS)(rest, path);
        if (path === undefined || (rest !== undefined && (typeof found !== 'object' || found === null)))
            throw new sink/* Unusable */.k(noRecords(rest, recordPath));
        // An object is a record itself, or holds records by their ids.
        if ((0,json/* isObject */.Gv)(found))
            for (const record of Object.values(found).every(json/* isObject */.Gv) ? Object.values(found) : [found])
                take(path, record ?? null);
        const { shape = (0,upstream_shape/* emptyShape */.VR)(), count = 0 } = lists.get(path) ?? {};
        if (count > 0 && shape.fields.size === 0)
            throw new sink/* Unusable */.k(`has no objects with fields at ${(0,record_paths/* pathName */.Dt)(path)}.`);
        return { shape, count, layout: `JSON, at ${(0,record_paths/* pathName */.Dt)(path)}`, doubts: [], repeated: [], leftOut: [] };
    });
}
function noRecords(rest, recordPath) {
    const keys = (0,json/* isObject */.Gv)(rest) ? Object.keys(rest).map((key) => JSON.stringify(key)) : [];
    const top = keys.length > 0 ? ` At its top it has ${(0,wording/* listed */.KE)(keys, 8)}.` : '';
    return recordPath === undefined
        ? `has no list of records in a usual place.${top} Declare a "record_path".`
        : `has no records at ${(0,record_paths/* pathName */.Dt)(recordPath)}.${top}`;
}


/***/ }),

/***/ 75299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ Merger),
  J4: () => (/* binding */ countersOf),
  VR: () => (/* binding */ emptyShape),
  e6: () => (/* binding */ totalOf)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/parse/json.ts
var parse_json = __webpack_require__(41017);
// EXTERNAL MODULE: ./src/parse/tables/sink.ts
var sink = __webpack_require__(65238);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
// EXTERNAL MODULE: ./src/parse/upstream/names.ts
var names = __webpack_require__(16861);
// EXTERNAL MODULE: ./src/parse/flow/checks.ts
var checks = __webpack_require__(31679);
;// CONCATENATED MODULE: ./src/parse/upstream/values.ts
// What kind of value a cell holds, and how it fares in a coercion.



const INTEGER = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}(['’ \u00a0\u202f\u2009,_])\d{3}(?:\1\d{3})*(\.\d+)?$/;
const DECIMAL_COMMA = /^[+-]?(?:\d+|\d{1,3}(?:['’ \u00a0\u202f.]\d{3})+),\d+$/;
const NULL_LITERAL = /^(?:null|none|nil|nan|#?n\/?a|n\.a\.|\\N|undefined)$/i;
/** parseInt and parseFloat are made for these: a number, and then a unit or the rest of a date. */
const LEADING_NUMBER = /^[+-]?\d+(?:\.\d+)?\s?[^\d+]{1,12}$|^\d{4}-\d\d-\d\d/;
function kindOf(value) {
    if (typeof value === 'number')
        return Number.isInteger(value) ? 'integer' : 'fractional';
    if (typeof value !== 'string')
        return value === null ? 'null literal' : 'other text';
    const text = value.trim();
    if (text === '')
        return 'empty';
    if (INTEGER.test(text))
        return 'integer';
    const grouped = GROUPED.exec(text);
    if (grouped)
        return grouped[2] ? 'fractional' : 'integer';
    if (DECIMAL.test(text) || DECIMAL_COMMA.test(text))
        return 'fractional';
    return NULL_LITERAL.test(text) ? 'null literal' : 'other text';
}
function fateOf(value, kind, { coercer, isText }) {
    const text = typeof value === 'string' ? value.trim() : undefined;
    const isRaw = text === undefined && !isText;
    const isParser = coercer === 'parseInt' || coercer === 'parseFloat';
    if (kind === 'integer')
        return 'taken';
    if (kind === 'empty')
        return coercer === 'Number' || coercer === 'BigInt' ? 'altered' : 'refused';
    if (kind === 'null literal')
        return coercer === 'Number' && isRaw ? 'altered' : 'refused';
    if (kind === 'other text') {
        const isFlag = typeof value === 'boolean' && isRaw && !isParser;
        return isFlag || (isParser && LEADING_NUMBER.test(text ?? '')) ? 'taken' : 'refused';
    }
    if (coercer === 'helper')
        return 'taken';
    if (coercer === 'BigInt' || (text !== undefined && !DECIMAL.test(text) && !GROUPED.test(text)))
        return 'refused';
    if (coercer === 'int')
        return isRaw ? 'altered' : 'refused';
    return coercer === 'parseInt' && !/\.0*$/.test(text ?? '') ? 'altered' : 'taken';
}
function meets({ field, values, isAmong }, own, siblings) {
    const value = field === undefined ? own : siblings(field);
    if (value === undefined)
        return true;
    const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : (0,checks/* comparable */.Zm)(value);
    const isFalse = (value === false || value === 0) && values.includes('') && values.includes(null);
    return (isFalse || values.includes(text)) === isAmong;
}
const sampled = () => ({ count: 0, samples: [], first: 0 });
function note(into, value, record) {
    into.count++;
    into.first ||= record;
    if (into.samples.length >= limits/* LIMITS */.b.valueSamples)
        return;
    // Secrets are masked later, and a part of one would not be recognised. So a value is shown whole, or not at all.
    const text = JSON.stringify(value);
    const sample = text.length > limits/* LIMITS */.b.sampleChars ? `(${(0,wording/* counted */.hS)(text.length, 'character')})` : text;
    if (!into.samples.includes(sample))
        into.samples.push(sample);
}
function counterFor(coercion) {
    const kinds = { integer: 0, fractional: 0, empty: 0, 'null literal': 0, 'other text': 0 };
    const tally = { kinds, unguarded: sampled(), guarded: sampled(), altered: sampled(), grouped: sampled() };
    const edits = coercion.edits.map(({ pattern, flags, by }) => ({ pattern: new RegExp(pattern, flags), by }));
    const edited = (text) => edits.reduce((result, { pattern, by }) => result.replace(pattern, () => by), text);
    const add = (sent, record, siblings) => {
        const value = typeof sent === 'string' ? edited(sent) : sent;
        const kind = kindOf(value);
        kinds[kind]++;
        const fate = fateOf(value, kind, coercion);
        if (fate === 'taken') {
            if (typeof value === 'string' && GROUPED.test(value.trim()))
                note(tally.grouped, sent, record);
            return;
        }
        const guard = sent === null ? coercion.guards.null : coercion.guards.text;
        const isReached = coercion.conditions.every((condition) => meets(condition, sent, siblings));
        if (fate === 'refused')
            note(isReached && !guard ? tally.unguarded : tally.guarded, sent, record);
        else if (isReached && !coercion.isVetted)
            note(tally.altered, sent, record);
    };
    return { tally, add };
}

;// CONCATENATED MODULE: ./src/parse/upstream/shape.ts
// Merges JSON values into one shape, so that a million records take the room of one.







const emptyShape = () => ({ types: new Map(), fields: new Map() });
const totalOf = ({ types }) => [...types.values()].reduce((sum, count) => sum + count, 0);
/** Starts the tallies of the field called `name`, for each coercion that may be of it. */
function countersOf(shape, name, coercions) {
    const counters = coercions
        .filter(({ read }) => (0,names/* folded */.T)(read.name) === (0,names/* folded */.T)(name))
        .map((coercion) => [coercion, counterFor(coercion)]);
    if (counters.length > 0)
        shape.tallies = new Map(counters.map(([coercion, { tally }]) => [coercion, tally]));
    return counters.map(([, counter]) => counter);
}
class Merger {
    options;
    /** The record that is being merged, counted from 1. */
    record = 0;
    paths = 0;
    counters = new Map();
    constructor(options) {
        this.options = options;
    }
    merge(shape, value, name = '', parent = {}) {
        const type = (0,parse_json/* typeOf */.QP)(value);
        shape.types.set(type, (shape.types.get(type) ?? 0) + 1);
        for (const { add } of this.counters.get(shape) ?? [])
            add(value, this.record, siblingsIn(parent));
        if (Array.isArray(value))
            for (const item of value)
                this.merge(this.itemsOf(shape, name), item, name, parent);
        else if ((0,json/* isObject */.Gv)(value))
            for (const key of Object.keys(value))
                this.merge(this.fieldOf(shape, key), value[key] ?? null, key, value);
    }
    itemsOf(shape, name = '') {
        return (shape.items ??= this.newShape(name));
    }
    fieldOf(shape, key) {
        const name = this.options.nameOf?.(key, shape) ?? key;
        let field = shape.fields.get(name);
        if (!field)
            shape.fields.set(name, (field = this.newShape(name)));
        return field;
    }
    newShape(name) {
        if (++this.paths > limits/* LIMITS */.b.shapePaths)
            throw new sink/* Unusable */.k(`has over ${(0,wording/* figure */.vP)(limits/* LIMITS */.b.shapePaths)} different paths.`);
        const shape = emptyShape();
        const counters = countersOf(shape, name, this.options.coercions ?? []);
        if (counters.length > 0)
            this.counters.set(shape, counters);
        return shape;
    }
}
const siblingsIn = (record) => (name) => (0,json/* own */.ZV)(record, name) ?? Object.entries(record).find(([key]) => (0,names/* folded */.T)(key) === (0,names/* folded */.T)(name))?.[1] ?? null;


/***/ })

};
