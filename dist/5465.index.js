export const id = 5465;
export const ids = [5465];
export const modules = {

/***/ 3064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ asSettings),
/* harmony export */   n: () => (/* binding */ inProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_project__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25821);
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** A manifest that cannot be read is a mistake in the settings, and no gap. */
async function asSettings(work) {
    try {
        return await work();
    }
    catch (error) {
        throw error instanceof _io_project__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO ? new _model_errors__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(error.message) : error;
    }
}
/** A path that a manifest gives, from the repository's root. */
const inProject = ({ prefix }, path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path.replaceAll('\\', '/'));


/***/ }),

/***/ 75465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  endpointsOf: () => (/* binding */ endpointsOf)
});

// EXTERNAL MODULE: ./src/model/facts.ts
var facts = __webpack_require__(1374);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: ./src/parse/text/lines.ts
var lines = __webpack_require__(77252);
// EXTERNAL MODULE: ./src/parse/upstream/manifest-entry.ts
var manifest_entry = __webpack_require__(29473);
// EXTERNAL MODULE: ./src/parse/upstream/request.ts + 1 modules
var request = __webpack_require__(39558);
;// CONCATENATED MODULE: ./src/parse/upstream/endpoint-manifest.ts






/** Reads a live_probe.manifest.json. Throws UsageError. */
function endpointsIn(file, text, environment) {
    const errors = [];
    const tree = (0,main.parseTree)(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error || !tree)
        throw new model_errors/* UsageError */.eb(`${file}:${(0,lines/* lineAt */.mh)(text, error?.offset ?? 0)} does not parse as JSON.`);
    const list = tree.type === 'array' ? tree : (0,main.findNodeAtLocation)(tree, ['probes']);
    if (list?.type !== 'array' || !list.children?.length)
        throw new model_errors/* UsageError */.eb(`${file}:${(0,lines/* lineAt */.mh)(text, (list ?? tree).offset)}: the manifest needs a list of "probes", with at least one.`);
    const entries = list.children.flatMap((node) => {
        const value = (0,main.getNodeValue)(node);
        const entry = new manifest_entry/* Entry */.HK((0,json/* isObject */.Gv)(value) ? value : {}, { file, line: (0,lines/* lineAt */.mh)(text, node.offset) }, 'this probe');
        if (!(0,json/* isObject */.Gv)(value))
            return entry.fail('is no object');
        const keys = Object.keys(value);
        return keys.length > 0 && keys.every((key) => key.startsWith('_')) ? [] : entry;
    });
    (0,manifest_entry/* refuseRepeats */.Zf)(entries, 'name');
    return entries.map((entry) => ({
        name: entry.required('name'),
        place: entry.place,
        request: (0,request/* requestOf */.f)(entry, environment, entry.text('method')?.trim().toUpperCase(), entry.value('body')),
        fixture: entry.required('fixture'),
        minCount: entry.count('min_count', 0),
        countPath: entry.text('count_path')?.split('.').filter(Boolean).join('.'),
    }));
}

// EXTERNAL MODULE: ./src/collect/manifests.ts
var manifests = __webpack_require__(3064);
;// CONCATENATED MODULE: ./src/collect/upstream/endpoints.ts



const MANIFEST = 'live_probe.manifest.json';
async function endpointsOf(project, variables) {
    const file = [MANIFEST, `scripts/${MANIFEST}`]
        .map((path) => (0,manifests/* inProject */.n)(project, path))
        .find((path) => project.has(path));
    if (!file)
        return (0,facts/* skipped */.hT)(`There is no ${MANIFEST}.`);
    return (0,facts/* measured */.jh)(await (0,manifests/* asSettings */.E)(() => endpointsIn(file, project.read(file), variables)));
}


/***/ }),

/***/ 77252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ escapedForRegExp),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
/** The line of the first `needle` from `from` on, counted from 1. */
function lineOf(text, needle, from = 0) {
    const at = typeof needle === 'string' ? text.indexOf(needle, from) : text.slice(from).search(needle) + from;
    return at < from ? undefined : lineAt(text, at);
}
function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
const escapedForRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ }),

/***/ 29473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ Entry),
/* harmony export */   Zf: () => (/* binding */ refuseRepeats),
/* harmony export */   tI: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var _model_errors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87979);


/** One table or object of a manifest. A value of the wrong kind is a UsageError, which never quotes it. */
class Entry {
    values;
    place;
    what;
    constructor(values, place, what) {
        this.values = values;
        this.place = place;
        this.what = what;
    }
    fail(problem) {
        const { file, line } = this.place;
        throw new _model_errors__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${file}${line ? `:${line}` : ''}: ${this.what} ${problem}.`);
    }
    value(key) {
        return (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(this.values, key) ?? undefined;
    }
    checked(key, kind, fits) {
        const value = this.value(key);
        return value === undefined || fits(value) ? value : this.fail(`needs ${kind} for "${key}"`);
    }
    /** An empty text is as good as none. */
    text(key) {
        return this.checked(key, 'a text', (value) => typeof value === 'string') || undefined;
    }
    required(key) {
        return this.text(key)?.trim() || this.fail(`has no "${key}"`);
    }
    choice(key, choices) {
        const given = this.text(key)?.trim().toLowerCase();
        const wanted = choices.map((choice) => `"${choice}"`).join(' or ');
        return given === undefined
            ? undefined
            : (choices.find((choice) => choice === given) ?? this.fail(`needs ${wanted} for "${key}"`));
    }
    count(key, least) {
        const fits = (value) => /^\d+$/.test(typeof value === 'string' ? value : JSON.stringify(value)) && Number(value) >= least;
        const value = this.checked(key, `a whole number from ${least}`, fits);
        return value === undefined ? undefined : Number(value);
    }
    flag(key) {
        return this.checked(key, 'true or false', (value) => typeof value === 'boolean') ?? false;
    }
    texts(key) {
        const fits = (value) => Array.isArray(value) && value.every((each) => typeof each === 'string');
        return this.checked(key, 'a list of texts', fits) ?? [];
    }
    textsByName(key) {
        const fits = (value) => (0,_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.values(value).every((each) => typeof each === 'string');
        return this.checked(key, 'names with a text each', fits) ?? {};
    }
    objects(key, kind) {
        return this.checked(key, kind, (value) => Array.isArray(value) && value.every(_model_json__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)) ?? [];
    }
}
/** The `[[name]]` tables of a TOML table, each with its line in `text`. */
function tablesOf(parent, name, text) {
    const { file, line: after = 0 } = parent.place;
    const lines = text
        .split('\n')
        .flatMap((line, index) => (index >= after && line.replace(/\s/g, '').startsWith(`[[${name}]]`) ? index + 1 : []));
    return parent
        .objects(name.replace(/.*\./, ''), `[[${name}]] tables`)
        .map((table, index) => new Entry(table, { file, line: lines[index] ?? parent.place.line }, `this [[${name}]]`));
}
/** Findings are told apart by these names. */
function refuseRepeats(entries, key) {
    const seen = new Set();
    for (const entry of entries) {
        if (seen.has(entry.required(key)))
            entry.fail(`has the same "${key}" as an earlier one`);
        seen.add(entry.required(key));
    }
}


/***/ }),

/***/ 39558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ requestOf)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(87979);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./src/parse/upstream/secrets.ts
// What of a request no report may show. A source may echo it in a name or a value, in a spelling of its own.

/** A shorter value turns up in honest text by chance. */
const SHORTEST = 4;
const NAMES_CREDENTIAL = /token|secret|passw|key$|auth$|^sig|appid/i;
const loginOf = ({ username, password }) => username || password ? `${(0,external_node_querystring_.unescape)(username)}:${(0,external_node_querystring_.unescape)(password)}` : '';
/** Its login and its credentials. Of a URL that a variable holds, also the parts that an error may name alone. */
function secretsOfUrl(url, template) {
    const variable = /^\$\{(\w+)\}/.exec(template)?.[1];
    const isUnwritten = (value) => variable !== undefined && value.length >= 8 && !template.includes(value);
    const query = [...url.searchParams].filter(([name, value]) => NAMES_CREDENTIAL.test(name) || isUnwritten(value));
    const parts = [url.host, ...url.pathname.split('/')].filter(isUnwritten).map((part) => [variable, part]);
    return [['password', (0,external_node_querystring_.unescape)(url.password || url.username)], ...query, ...parts].map(([name = '', value = '']) => ({
        name,
        value,
        credential: false,
    }));
}
/** The part of its base64 that is the same whatever stands around it, for each of the three alignments. */
function inBase64(bytes) {
    return [0, 1, 2].flatMap((shift) => {
        const whole = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
        const core = whole.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
        return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
    });
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
function spelledOut(secret) {
    const { value } = secret;
    if (value.length < SHORTEST)
        return [];
    const bytes = Buffer.from(value);
    const escaped = [encodeURIComponent(value), encodeURI(value), new URLSearchParams({ v: value }).toString().slice(2)];
    const texts = [
        value,
        ...escaped.flatMap((text) => [text, text.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())]),
        value.replaceAll('+', ' '),
        value.replaceAll('/', '\\/'),
        value.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign),
        bytes.toString('latin1'),
        bytes.toString('hex'),
    ];
    const spellings = [...texts.flatMap((text) => [text, text.toLowerCase(), text.toUpperCase()]), ...inBase64(bytes)];
    return [...new Set(spellings)].map((spelling) => ({ ...secret, value: spelling }));
}

;// CONCATENATED MODULE: ./src/parse/upstream/request.ts
// The request of a manifest's entry. `${NAME}` in its URL, headers or body stands for an environment variable.


const VARIABLE = /\$\{(\w+)\}/g;
/** A manifest comes with the audited repository, which must not be able to send the job's own credentials away. */
const OF_THE_JOB = /^(?:GITHUB_TOKEN|GH_TOKEN|ACTIONS_\w+|INPUT_\w+)$/i;
const PLAIN_HEADER = /^(?:accept(?:-\w+)?|content-type|user-agent|host|origin|referer|prefer|[\w-]*version)$/;
function requestOf(entry, environment, method = 'GET', body) {
    const [template, declared] = [entry.required('url'), entry.textsByName('headers')];
    if (!/^(?:https?:\/\/|\$\{)/i.test(template))
        entry.fail('needs a "url" that starts with http:// or https://');
    if (Object.keys(declared).some((name) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name)))
        entry.fail('has a header whose name no header may have');
    const names = [...JSON.stringify([template, declared, body]).matchAll(VARIABLE)].map(([, name = '']) => name);
    const valueOf = (name) => (!OF_THE_JOB.test(name) && Object.hasOwn(environment, name) && environment[name]?.trim()) || '';
    const filled = (text) => text.replace(VARIABLE, (_, name) => valueOf(name));
    // In a query or a login, a value is data, whatever characters it holds.
    const address = template.replace(VARIABLE, (_, name, at) => template.slice(0, at).includes('?') ||
        /^[^/]*\/\/[^/]*\0[^/]*@/.test(`${template.slice(0, at)}\0${template.slice(at)}`)
        ? encodeURIComponent(valueOf(name))
        : valueOf(name));
    const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
    if (!url && names.length === 0)
        entry.fail('has a "url" that is not valid');
    const headers = Object.fromEntries(Object.entries(declared).map(([name, text]) => [name.toLowerCase(), filled(text).trim()]));
    const login = url && loginOf(url);
    if (login)
        headers.authorization ??= `Basic ${Buffer.from(login).toString('base64')}`;
    const secrets = [
        ...names.map((name) => ({ name, value: valueOf(name), credential: false })),
        ...Object.entries(headers)
            .filter(([name]) => !PLAIN_HEADER.test(name))
            .map(([name, value]) => ({ name, value: value.replace(/^(?:Bearer|Basic|Token) /i, ''), credential: false })),
        ...(url ? secretsOfUrl(url, template) : []),
    ];
    if (url)
        url.username = url.password = url.hash = '';
    return {
        shown: template.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//'),
        url: url?.href ?? '',
        method,
        headers,
        body: body === undefined ? undefined : JSON.stringify(filledJson(body, filled)),
        obstacle: variableObstacle(names.filter((name) => !valueOf(name))) ?? otherObstacle(url, method, headers),
        secrets: secrets.flatMap(spelledOut),
    };
}
function filledJson(value, filled) {
    if (typeof value === 'string')
        return filled(value);
    if (Array.isArray(value))
        return value.map((item) => filledJson(item, filled));
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filledJson(item ?? null, filled)]));
}
function variableObstacle([name]) {
    if (name === undefined)
        return undefined;
    return OF_THE_JOB.test(name)
        ? `It uses \${${name}}, which belongs to the job and is never sent. Pass a credential under a name of its own.`
        : `It uses \${${name}}, which is not set.`;
}
function otherObstacle(url, method, headers) {
    if (!url)
        return 'With its variables filled in, it is no http:// or https:// URL.';
    if (method !== 'GET' && method !== 'POST')
        return `An audit sends only GET and POST, and no ${method}.`;
    const broken = Object.entries(headers).find(([, value]) => /[^\t\x20-\x7e\x80-\xff]/.test(value));
    return broken && `The value of ${broken[0]} holds a character that no header may have.`;
}


/***/ })

};
