export const id = 8516;
export const ids = [8516,9808,3014];
export const modules = {

/***/ 96670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j$: () => (/* binding */ HttpError),
  gl: () => (/* binding */ describeNetworkError),
  cv: () => (/* binding */ exchange),
  kP: () => (/* binding */ plainUrl),
  x8: () => (/* binding */ readBody)
});

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
;// CONCATENATED MODULE: ./node_modules/proxy-from-env/index.js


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

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/product.ts
var product = __webpack_require__(44678);
;// CONCATENATED MODULE: ./src/io/http.ts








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
        if (!next || !/^https?:$/.test(next.protocol)) {
            return { status, url, header, body, type: header('content-type').split(';')[0]?.trim().toLowerCase() ?? '' };
        }
        body.destroy();
        if (visited.push(next) > limits/* LIMITS */.b.redirects + 1) {
            const places = [...new Set(visited.map(plainUrl))].join(', ');
            throw new HttpError(`It is a redirect loop: ${limits/* LIMITS */.b.redirects} redirects did not end. They lead through ${places}`);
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
    const proxy = request.direct ? '' : getProxyForUrl(url.href);
    const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) };
    const headers = {
        'user-agent': `${product/* PRODUCT */.A.name}/${product/* PRODUCT */.A.version}`,
        ...request.credentials,
        ...request.headers,
        ...length,
    };
    try {
        const agent = await agentFor(url, proxy);
        const send = url.protocol === 'https:' ? external_node_https_.request : external_node_http_.request;
        // The certificate must fit the address, whatever a Host header claims.
        const address = url.hostname.replace(/^\[|\]$/g, '');
        const identity = {
            servername: (0,external_node_net_.isIP)(address) ? '' : address,
            checkServerIdentity: (_, certificate) => (0,external_node_tls_.checkServerIdentity)(address, certificate),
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
        throw new HttpError(describeNetworkError(error, place), proxy ? undefined : (0,errors/* codeOf */.$N)(error));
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
        agent = isSecure ? new external_node_https_.Agent() : new external_node_http_.Agent();
    else if (isSecure)
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__, 3669, 23))).HttpsProxyAgent(proxy);
    else
        agent = new (await Promise.all(/* import() */[__webpack_require__.e(7171), __webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__, 81970, 23))).HttpProxyAgent(proxy);
    agents.set(protocol + proxy, agent);
    return agent;
}
function describeNetworkError(error, place) {
    const [code = '', message] = [(0,errors/* codeOf */.$N)(error), (0,errors/* messageOf */.bD)(error)];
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

/***/ 68516:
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
// EXTERNAL MODULE: ./src/io/http.ts + 1 modules
var io_http = __webpack_require__(96670);
// EXTERNAL MODULE: ./src/io/timers.ts
var timers = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/parse/text/wording.ts
var wording = __webpack_require__(60295);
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

// EXTERNAL MODULE: ./src/mcp/messages.ts
var messages = __webpack_require__(73170);
;// CONCATENATED MODULE: ./src/mcp/http/responses.ts
// What an HTTP response means when it is not simply the reply that was asked for.








/** These say something about us, or about what stands in front of the server, and nothing about the request. */
const NOT_THE_SERVERS_WORD = [401, 402, 403, 407, 408, 421, 429, 502, 503, 504];
function describeBody(text, type) {
    if (!type.includes('html') && !/^\s*<(?:!doctype|html)/i.test(text))
        return (0,wording/* opening */.zs)(text.trim(), 200);
    const [, title = ''] = /<(?:title|h1)[^>]{0,200}>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
    const [, detail = ''] = /<pre>([^<]{1,300})/i.exec(text.slice(0, 10_000)) ?? [];
    return `an HTML page${title.trim() && `, "${(0,wording/* opening */.zs)(`${title} ${detail}`.replace(/\s+/g, ' ').trim(), 100)}"`}`;
}
/** Reads the opening of a body, or the first event of a stream, and closes it. A body that stalls counts as empty. */
async function glanceAt({ status, type, body }) {
    let text = '';
    const reading = type === EVENT_STREAM
        ? readEvents(body, (_, data) => Boolean((text = data)))
        : (0,io_http/* readBody */.x8)(body, limits/* LIMITS */.b.errorBodyBytes).then(({ bytes }) => (text = bytes.toString()));
    await (0,timers/* within */.u)(limits/* LIMITS */.b.drainMs, reading.catch(() => undefined));
    body.destroy();
    const { error } = (0,json/* objectOf */.Xy)((0,messages/* readLine */.X)(text).message);
    if (!(0,json/* isObject */.Gv)(error) || error.code === undefined)
        return { status, type, text: describeBody(text, type) };
    return { status, type, text: (0,wording/* opening */.zs)((0,json/* textOf */.b6)(error.message), 200), code: error.code, error };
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
        : ` That was after a redirect to ${(0,io_http/* plainUrl */.kP)(response.url)}, which gets none of your headers.`;
    return { kind: 'broken', status, cause: `The server answered ${(0,replies/* describeGlance */.EH)(glance)}${moved}` };
}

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
        const accept = method === 'GET' ? EVENT_STREAM : `application/json, ${EVENT_STREAM}`;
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
            const { status, type, text, code } = await glanceAt(response);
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
        if (response.status !== 200 || response.type !== EVENT_STREAM) {
            const cause = `A GET for HTTP+SSE got ${(0,replies/* describeGlance */.EH)(await glanceAt(response))}`;
            return receiver.lose({ kind: 'broken', status: response.status, cause });
        }
        const { overflowed } = await readEvents(response.body, (event, data) => {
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
            this.receiver.settle(Number(message.id), await refusalIn(response, endpoint.url));
        else
            response.body.destroy();
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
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
        const isStream = status === 200 && type === EVENT_STREAM;
        if (isStream)
            void readEvents(response.body, (event, data) => this.deliver(event, data));
        const answer = isStream ? { status, type, text: '' } : await glanceAt(response);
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
            if (response.status < 200 || response.status > 299)
                return receiver.settle(id, await refusalIn(response, endpoint.url));
            const issued = message.method === 'initialize' && response.header('mcp-session-id');
            if (issued)
                endpoint.seen.sessionIds.push((this.sessionId = endpoint.sessionInUse = issued));
            this.streaming.add(id);
            const instead = await (response.type === EVENT_STREAM
                ? this.readStream(id, response)
                : this.readWhole((0,json/* textOf */.b6)(message.method), response));
            endpoint.seen.replies++;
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
            const said = describeBody(bytes.toString('utf8', 0, limits/* LIMITS */.b.errorBodyBytes), type) || 'an empty body';
            return { kind: 'broken', status, cause: `The server answered HTTP ${status} with no MCP message, but ${said}` };
        }
        if (type !== 'application/json')
            this.endpoint.seen.mistyped ??= { method, type };
        this.receiver.receive(bytes);
        return broken(`The server answered HTTP ${status} with something other than the reply: ${describeBody(bytes.toString('utf8', 0, 1000), type)}`);
    }
    async readStream(id, first) {
        let isOldTransport = false;
        for (let response = first;;) {
            const { overflowed, lastId, retryMs = 0, } = await readEvents(response.body, (event, data) => {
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
            if (response.type !== EVENT_STREAM)
                return broken(`The event stream ended without the reply, and resuming it got HTTP ${(await glanceAt(response)).status}.`);
        }
    }
}

;// CONCATENATED MODULE: ./src/mcp/http/open.ts
// Finds the transport and the era of a server at a URL. Others may be using it, so it starts with `initialize`, and
// sends `server/discover`, which takes some old servers down, only after a sign of the modern era.













function httpSession(target, timeouts) {
    const url = new URL(target.url);
    const endpoint = new Endpoint(target, (0,http/* isLoopback */.U)(url.hostname) ? (0,hosts.listedHost)(url, timeouts.hosts) : undefined);
    const process = target.launch && new http_process.HttpProcess(endpoint, target.launch);
    const dial = (receiver) => new (endpoint.transport === 'sse' ? OldSse : Streamable)(endpoint, receiver, timeouts.timeout);
    const opener = {
        async open(connect) {
            const cause = await process?.start(timeouts.startupTimeout);
            if (cause)
                return { greeting: { method: 'initialize', reply: { kind: 'broken', cause } } };
            return findEra(endpoint, dial, connect, timeouts);
        },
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
/** What `server/discover` gets, if a modern `tools/list` shows that it is safe to ask. Outside the session and its log. */
async function discoverAside(dial, { timeout }) {
    const connection = new mcp_connection/* Connection */.N(dial, new wire_log/* WireLog */.q());
    const reply = await connection.request('tools/list', { _meta: (0,greeting/* modernMeta */.HE)(revisions/* MODERN_REVISION */.qN) }, timeout);
    const discover = isModernSign(reply) ? await (0,greeting/* sendDiscover */.k3)(connection, revisions/* MODERN_REVISION */.qN, timeout) : undefined;
    await connection.stop();
    return discover;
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
            if (await (0,_io_ports__WEBPACK_IMPORTED_MODULE_0__/* .isListening */ .C)(url))
                return undefined;
        }
        return `The server did not listen on ${url.host} within ${(0,_parse_text_wording__WEBPACK_IMPORTED_MODULE_6__/* .seconds */ .YA)(startupTimeout)}. ${(0,_parse_replies__WEBPACK_IMPORTED_MODULE_3__/* .describeStderr */ .Ux)(server.lastWords())}`;
    }
    async stop() {
        await this.server?.stop();
    }
}


/***/ }),

/***/ 90385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isServed),
/* harmony export */   U: () => (/* binding */ isLoopback)
/* harmony export */ });
const isServed = ({ status, code }) => status >= 200 && status < 300 && code === undefined;
const isLoopback = (hostname) => /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/i.test(hostname);


/***/ })

};
