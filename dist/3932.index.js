export const id = 3932;
export const ids = [3932];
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

/***/ 83932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverAuthorization: () => (/* binding */ discoverAuthorization)
/* harmony export */ });
/* harmony import */ var _io_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60742);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87979);
/* harmony import */ var _model_limits__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _messages__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73170);





const WELL_KNOWN = '/.well-known/oauth-protected-resource';
const found = new WeakMap();
/** Follows a 401 to the protected resource metadata, once. A server cannot make us ask any origin but its own. */
function discoverAuthorization(endpoint, timeout) {
    const discovery = found.get(endpoint) ?? discover(endpoint, timeout);
    found.set(endpoint, discovery);
    return discovery;
}
async function discover(endpoint, timeout) {
    const { url, challenge = '' } = endpoint;
    const pointer = /resource_metadata\s*=\s*"?([^",\s]+)/i.exec(challenge)?.[1];
    const result = { challenge, isPointedTo: pointer !== undefined, tried: [] };
    const places = pointer ? [pointer] : [...new Set([WELL_KNOWN + url.pathname.replace(/\/$/, ''), WELL_KNOWN])];
    for (const place of places) {
        try {
            const address = new URL(place, url);
            if (address.origin !== url.origin)
                return { ...result, elsewhere: (0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .plainUrl */ .kP)(address) };
            const sending = { url: address, anonymous: true, headers: { accept: 'application/json' } };
            const { status, body } = await endpoint.send(sending, AbortSignal.timeout(timeout));
            const { message } = (0,_messages__WEBPACK_IMPORTED_MODULE_2__/* .readLine */ .X)((await (0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .readBody */ .x8)(body, _model_limits__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.errorBodyBytes)).bytes.toString());
            if (status === 200 && message && (pointer || 'resource' in message || 'authorization_servers' in message)) {
                return {
                    ...result,
                    metadata: { url: (0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .plainUrl */ .kP)(address), servers: (0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .stringsOf */ .iw)((0,_model_json__WEBPACK_IMPORTED_MODULE_3__/* .objectOf */ .Xy)(message).authorization_servers) },
                };
            }
            result.tried.push(`${(0,_io_http__WEBPACK_IMPORTED_MODULE_0__/* .plainUrl */ .kP)(address)} got HTTP ${status}${status === 200 ? ', but no metadata' : ''}.`);
        }
        catch (error) {
            result.tried.push(`${place}: ${(0,_model_errors__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return result;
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
