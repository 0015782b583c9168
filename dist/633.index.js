export const id = 633;
export const ids = [633];
export const modules = {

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

/***/ 91488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ EVENT_STREAM),
  w: () => (/* binding */ readEvents)
});

;// CONCATENATED MODULE: ./node_modules/eventsource-parser/dist/index.js
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data = "", dataLines = 0, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map

// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/mcp/http/events.ts


const EVENT_STREAM = 'text/event-stream';
/** Hands on each event that has data, until the stream ends, breaks, or `onEvent` returns true. */
async function readEvents(body, onEvent) {
    const end = { overflowed: false };
    let isDone = false;
    const parser = createParser({
        maxBufferSize: limits/* LIMITS */.b.messageBytes,
        onError: ({ type }) => void (end.overflowed ||= type === 'max-buffer-size-exceeded'),
        onRetry: (ms) => void (end.retryMs = ms),
        onEvent({ event, data, id }) {
            end.lastId = id ?? end.lastId;
            if (data.trim() && onEvent(event ?? 'message', data))
                isDone = true;
        },
    });
    try {
        for await (const text of body.setEncoding('utf8')) {
            parser.feed(text);
            if (isDone || end.overflowed)
                break;
        }
    }
    catch {
        // A stream that breaks has ended; the caller knows whether that was too early.
    }
    return end;
}


/***/ }),

/***/ 53014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkHosts: () => (/* binding */ checkHosts),
/* harmony export */   knock: () => (/* binding */ knock),
/* harmony export */   listedHost: () => (/* binding */ listedHost)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87206);
/* harmony import */ var _model_http__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90385);
/* harmony import */ var _model_product__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44678);
/* harmony import */ var _greeting__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90229);
/* harmony import */ var _events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91488);
/* harmony import */ var _mirrored__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36223);
/* harmony import */ var _responses__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23553);
// Asks a server under other names and from other origins. Only headers change: every request goes to its own address.







const FOREIGN = 'mcp-steward.invalid';
/** Sends what a new client sends first, and ends the session that it may open. */
async function knock(endpoint, { era, revision }, sending, timeout) {
    const message = era === 'modern'
        ? { jsonrpc: '2.0', id: 1, method: 'server/discover', params: { _meta: (0,_greeting__WEBPACK_IMPORTED_MODULE_1__/* .modernMeta */ .HE)(revision) } }
        : {
            jsonrpc: '2.0',
            id: 1,
            method: 'initialize',
            params: { protocolVersion: revision, capabilities: {}, clientInfo: _model_product__WEBPACK_IMPORTED_MODULE_0__/* .PRODUCT */ .A },
        };
    const headers = { ...(0,_mirrored__WEBPACK_IMPORTED_MODULE_3__/* .mirroredHeaders */ .D)(message, new Map()), ...sending.headers };
    if (endpoint.transport === 'sse')
        return knockOverSse(endpoint, sending, message, timeout);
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
/** The SDKs guard the POST of HTTP+SSE, and let anyone open the stream. */
async function knockOverSse(endpoint, sending, message, timeout) {
    const signal = AbortSignal.timeout(2 * timeout);
    try {
        const stream = await endpoint.send(sending, signal);
        if (stream.status !== 200 || stream.type !== _events__WEBPACK_IMPORTED_MODULE_2__/* .EVENT_STREAM */ .M)
            return await (0,_responses__WEBPACK_IMPORTED_MODULE_4__/* .glanceAt */ .ML)(stream);
        const address = await new Promise((resolve) => void (0,_events__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .w)(stream.body, (_, data) => resolve(data)).then(() => resolve('')));
        const { pathname, search } = new URL(address, stream.url);
        const answer = await endpoint.glance({ ...sending, message, url: Object.assign(new URL(endpoint.url), { pathname, search }) }, timeout);
        stream.body.destroy();
        return address ? answer : { status: 0, type: '', text: 'Its stream named no endpoint.' };
    }
    catch (error) {
        return { status: 0, type: '', text: (0,_model_errors__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error) };
    }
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
    if (!isDeclared && !(0,_model_http__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(url.hostname))
        return publicHost ? cases : [];
    if (listed !== undefined || (0,_model_http__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(url.hostname))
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
    return { subject, isLoopback: (0,_model_http__WEBPACK_IMPORTED_MODULE_6__/* .isLoopback */ .U9)(endpoint.url.hostname), hasAllowList, trials };
}


/***/ }),

/***/ 23553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ glanceAt),
/* harmony export */   MP: () => (/* binding */ describeBody),
/* harmony export */   c3: () => (/* binding */ refusalIn)
/* harmony export */ });
/* harmony import */ var _io_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60742);
/* harmony import */ var _io_timers__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82956);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _parse_replies__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27387);
/* harmony import */ var _parse_text_wording__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60295);
/* harmony import */ var _messages__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73170);
/* harmony import */ var _events__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91488);
// What an HTTP response means when it is not simply the reply that was asked for.








/** These say something about us, or about what stands in front of the server, and nothing about the request. */
const NOT_THE_SERVERS_WORD = [401, 402, 403, 407, 408, 421, 429, 502, 503, 504];
function describeBody(text, type) {
    if (!type.includes('html') && !/^\s*<(?:!doctype|html)/i.test(text))
        return (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .opening */ .zs)(text.trim(), 200);
    const [, title = ''] = /<(?:title|h1)[^>]{0,200}>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
    const [, detail = ''] = /<pre>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
    return `an HTML page${title.trim() && `, "${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .opening */ .zs)(`${title} ${detail}`.replace(/\s+/g, ' ').trim(), 100)}"`}`;
}
/** Reads the opening of a body, or the first event of a stream, and closes it. A body that stalls counts as empty. */
async function glanceAt({ status, type, body }) {
    let text = '';
    const reading = type === _events__WEBPACK_IMPORTED_MODULE_4__/* .EVENT_STREAM */ .M
        ? (0,_events__WEBPACK_IMPORTED_MODULE_4__/* .readEvents */ .w)(body, (_, data) => Boolean((text = data)))
        : (0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .readBody */ .x8)(body, _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.errorBodyBytes).then(({ bytes }) => (text = bytes.toString()));
    await (0,_io_timers__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(_model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.drainMs, reading.catch(() => undefined));
    body.destroy();
    const { error } = (0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .objectOf */ .Xy)((0,_messages__WEBPACK_IMPORTED_MODULE_3__/* .readLine */ .X)(text).message);
    if (!(0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(error) || error.code === undefined)
        return { status, type, text: describeBody(text, type) };
    return { status, type, text: (0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_5__/* .opening */ .zs)((0,_model_json__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(error.message), 200), code: error.code, error };
}
/** A response that is no success, as the reply to its request. */
async function refusalIn(response, asked) {
    const { error, ...glance } = await glanceAt(response);
    const { status, text } = glance;
    if (status >= 400 && !NOT_THE_SERVERS_WORD.includes(status)) {
        return { kind: 'error', status, code: error?.code, message: text, data: error?.data, ms: 0 };
    }
    const moved = response.url.origin === asked.origin
        ? ''
        : ` That was after a redirect to ${(0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .plainUrl */ .kP)(response.url)}, which gets none of your headers.`;
    const location = response.header('location');
    const target = URL.canParse(location, response.url.href) && location
        ? ` It points to ${(0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .plainUrl */ .kP)(new URL(location, response.url))}`
        : '';
    return { kind: 'broken', status, cause: `The server answered ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_2__/* .describeGlance */ .EH)(glance)}${moved}${target}` };
}


/***/ }),

/***/ 98182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}


/***/ })

};
